//! Handing text to other apps.

use js_sys::{Array, Reflect};
use leptos::prelude::window;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, ShareData};

/// Puts the text on the clipboard, and returns whether the browser allowed it.
pub async fn copy(text: &str) -> bool {
    navigator_has("clipboard")
        && JsFuture::from(window().navigator().clipboard().write_text(text))
            .await
            .is_ok()
}

/// Opens the system's share sheet, and returns whether there was one.
pub async fn open_sheet(text: &str, link: &str) -> bool {
    let data = ShareData::new();
    data.set_url(link);
    if !text.is_empty() {
        data.set_text(text);
    }
    share(&data).await
}

/// Fewer sheets take a file than take a link.
pub fn takes_file(file: &File) -> bool {
    navigator_has("canShare") && window().navigator().can_share_with_data(&data_of(file))
}

pub async fn open_sheet_with_file(text: &str, file: &File) -> bool {
    let data = data_of(file);
    data.set_text(text);
    share(&data).await
}

fn data_of(file: &File) -> ShareData {
    let data = ShareData::new();
    let _ = Reflect::set(&data, &"files".into(), &Array::of1(file));
    data
}

async fn share(data: &ShareData) -> bool {
    if !navigator_has("share") {
        return false;
    }
    match JsFuture::from(window().navigator().share_with_data(data)).await {
        Ok(_) => true,
        // The player closed the sheet.
        Err(error) => Reflect::get(&error, &"name".into()).is_ok_and(|name| name == "AbortError"),
    }
}

/// Both need HTTPS, and desktop browsers may have no share sheet at all.
fn navigator_has(feature: &str) -> bool {
    Reflect::get(&window().navigator(), &feature.into()).is_ok_and(|value| value.is_truthy())
}
