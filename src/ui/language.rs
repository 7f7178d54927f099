//! The language of the page, and the control that changes it.
//!
//! A message is plain text, not a signal. So a change of language draws every view afresh, over the
//! same state.

use leptos::{html, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use super::{fields::Select, notices::Notices};
use crate::{
    platform::{language, lasting::Lasting, setting::Setting},
    text::{self, t},
};

#[derive(Clone, Copy)]
pub struct Language {
    /// The code of the one on show. A memo that holds words and outlasts its views must track it.
    pub shown: Lasting<RwSignal<String>>,
    /// `None` follows the browser.
    setting: Setting<Option<String>>,
    /// It was chosen in this tab's Settings, which must be open again once all is drawn afresh.
    is_being_chosen: StoredValue<bool>,
}

impl Language {
    pub fn new(setting: Setting<Option<String>>, notices: Notices) -> Self {
        let shown = Lasting::signal(language::current());
        let is_being_chosen = StoredValue::new(false);
        let request = |code: &Option<String>, _: Option<&_>, _| language::request(code.clone());
        Effect::watch(move || setting.get(), request, false);
        language::on_answer(move |is_met| {
            notices.retract(&t!("language.not-loaded"));
            text::follow_language();
            match language::current() {
                code if code == shown.get() => is_being_chosen.set_value(false),
                code => shown.set(code),
            }
            if !is_met {
                notices.warn(t!("language.not-loaded"));
            }
        });
        Self {
            shown,
            setting,
            is_being_chosen,
        }
    }

    pub fn is_being_chosen(self) -> bool {
        self.is_being_chosen.get_value()
    }
}

/// The browser's, and then every language by its own name.
pub fn language_options() -> Vec<(String, String)> {
    [
        vec![(String::new(), t!("language.of-browser"))],
        language::all(),
    ]
    .concat()
}

#[component]
pub fn LanguageField() -> impl IntoView {
    let Language {
        setting,
        is_being_chosen,
        ..
    } = expect_context();
    let choose = move |code: String| {
        is_being_chosen.set_value(true);
        setting.set(Some(code).filter(|it| !it.is_empty()));
    };
    let field = NodeRef::<html::Div>::new();
    if std::mem::take(&mut *is_being_chosen.write_value()) {
        // By the next frame the sheet is open, and can take the focus.
        request_animation_frame(move || _ = focus_list(field));
    }
    let drawn_in = language::current();
    let is_translated = drawn_in != "en";
    // A sheet that is closed before the language comes stays closed.
    on_cleanup(move || {
        if language::current() == drawn_in {
            is_being_chosen.set_value(false);
        }
    });
    view! {
        <div node_ref=field>
            <Select
                label=t!("settings.language")
                options=language_options()
                value=move || setting.get().unwrap_or_default()
                on_choose=choose
            />
        </div>
        {is_translated.then(|| view! { <p class="hint-text">{t!("language.note")}</p> })}
    }
}

fn focus_list(field: NodeRef<html::Div>) -> Option<()> {
    let list = field
        .try_get_untracked()??
        .query_selector("select")
        .ok()??;
    list.unchecked_into::<HtmlElement>().focus().ok()
}
