//! The page's language, which `web/language.js` chooses and fetches.

use js_sys::{Array, Reflect};
use leptos::prelude::{document, window};
use serde::Deserialize;
use wasm_bindgen::JsCast;

use super::page;

/// A translation's patterns, which stay with the script until each is needed.
pub struct Catalogue(Array);

impl Catalogue {
    /// `None` for English.
    pub fn in_use() -> Option<Self> {
        let words = Reflect::get(&window(), &"tileworkWords".into()).ok()?;
        words.dyn_into().ok().map(Self)
    }

    pub fn pattern(&self, place: usize) -> Option<String> {
        self.0.get(place as u32).as_string()
    }
}

/// The code and the own name of each language that the site has.
pub fn all() -> Vec<(String, String)> {
    #[derive(Deserialize)]
    struct Listed {
        code: String,
        name: String,
    }
    let tag = document().query_selector("meta[name=tilework-languages]");
    let json = tag
        .ok()
        .flatten()
        .and_then(|it| it.get_attribute("content"));
    let listed: Vec<Listed> = serde_json::from_str(&json.unwrap_or_default()).unwrap_or_default();
    listed.into_iter().map(|it| (it.code, it.name)).collect()
}

/// The code of the language that the page is in.
pub fn current() -> String {
    page::root_attribute("lang").unwrap_or_default()
}

/// Asks for a language, or with `None` for the browser's.
pub fn request(code: Option<String>) {
    page::tell_boot_script("tilework:language", &code.into());
}

/// Runs when a request is answered, with whether it was met. If it was not, the page is in English.
pub fn on_answer(handler: impl Fn(bool) + Copy + 'static) {
    page::intercept("tilework:translated", Box::new(move |_| handler(true)));
    page::intercept("tilework:not-translated", Box::new(move |_| handler(false)));
}
