//! What is dropped or pasted onto the page.

use js_sys::{Function, JsString, Reflect};
use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, File};

use super::{files, page};

pub enum Transfer {
    Files(Vec<File>),
    Text(PastedText),
}

/// Text that stays with the browser until it is known to be wanted, since it may be huge.
pub struct PastedText(JsString);

impl PastedText {
    /// Enough to tell what it is.
    const START: u32 = 1 << 16;

    pub fn of(event: &ev::ClipboardEvent) -> Option<Self> {
        // web-sys's own method would copy it.
        let data = event.clipboard_data()?;
        let get_data: Function = Reflect::get(&data, &"getData".into())
            .ok()?
            .unchecked_into();
        let text = get_data.call1(&data, &"text/plain".into()).ok()?;
        text.dyn_into().ok().map(Self)
    }

    /// In units of UTF-16, and so no more than its bytes.
    pub fn length(&self) -> usize {
        self.0.length() as usize
    }

    pub fn start(&self) -> String {
        self.0.slice(0, Self::START).into()
    }

    pub fn whole(&self) -> String {
        (&self.0).into()
    }
}

/// Hands over each drop and paste. The signal says whether files are being held over the page.
pub fn listen(receive: impl Fn(Transfer) + Clone + 'static) -> Memo<bool> {
    let is_held = RwSignal::new(false);
    let hold = move |event: ev::DragEvent| {
        if carries_files(&event) {
            event.prevent_default();
            is_held.set(true);
        }
    };
    page::listen(ev::dragenter, hold);
    page::listen(ev::dragover, hold);
    // It also comes between one element and the next, and then names the next.
    page::listen(ev::dragleave, move |event| {
        is_held.set(event.related_target().is_some() && carries_files(&event));
    });
    let receive_drop = receive.clone();
    page::listen(ev::drop, move |event| {
        is_held.set(false);
        if carries_files(&event) {
            event.prevent_default();
            let dropped = event.data_transfer().and_then(|data| data.files());
            receive_drop(Transfer::Files(files::listed(dropped)));
        }
    });
    page::listen(ev::paste, move |event| {
        if let Some(transfer) = pasted(&event) {
            event.prevent_default();
            receive(transfer);
        }
    });
    Memo::new(move |_| is_held.get())
}

fn carries_files(event: &ev::DragEvent) -> bool {
    let data = event.data_transfer();
    data.is_some_and(|data| data.types().includes(&"Files".into(), 0))
}

fn pasted(event: &ev::ClipboardEvent) -> Option<Transfer> {
    let data = event.clipboard_data().filter(|_| !is_for_field(event))?;
    let text = PastedText::of(event)?;
    let files = files::listed(data.files());
    // Cells copied from a spreadsheet come with a picture of themselves.
    if !files.is_empty() && !text.0.includes("\t", 0) {
        return Some(Transfer::Files(files));
    }
    (text.0.trim().length() > 0).then_some(Transfer::Text(text))
}

fn is_for_field(event: &ev::ClipboardEvent) -> bool {
    let target = event.target();
    let target = target.and_then(|target| target.dyn_into::<Element>().ok());
    target.is_some_and(|target| target.matches(":read-write") == Ok(true))
}
