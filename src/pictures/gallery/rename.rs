//! The form that gives a picture another name.

use leptos::{ev, prelude::*};
use web_sys::HtmlInputElement;

use crate::{
    pictures::{
        editing::Amendment,
        library::Pictures,
        naming::{self, MAX_NAME_CHARS},
        user_picture::UserPicture,
    },
    text::t,
};

#[component]
pub(super) fn Rename(own: UserPicture, open: RwSignal<bool>) -> impl IntoView {
    let pictures: Pictures = expect_context();
    let old_name = own.name().to_owned();
    let typed = StoredValue::new(old_name.clone());
    let fault = RwSignal::new(String::new());
    let save = move |event: ev::SubmitEvent| {
        event.prevent_default();
        let Some(name) = naming::tidied(&typed.read_value()) else {
            return fault.set(t!("rename.blank"));
        };
        if pictures
            .named(&name)
            .is_some_and(|other| other.id != own.id)
        {
            return fault.set(t!("rename.taken", name));
        }
        pictures.amend(own.clone(), Amendment::Name(name));
        open.set(false);
    };
    let select_all = |event: ev::FocusEvent| event_target::<HtmlInputElement>(&event).select();
    view! {
        <form class="menu" on:submit=save>
            <div class="field">
                <label for="picture-name">{t!("field.name")}</label>
                <input
                    id="picture-name"
                    value=old_name
                    maxlength=MAX_NAME_CHARS.to_string()
                    autocomplete="off"
                    autofocus
                    on:focus=select_all
                    on:input=move |event| typed.set_value(event_target_value(&event))
                />
            </div>
            <p class="error-text" role="alert">{move || fault.get()}</p>
            <div class="button-row">
                <button class="button primary">{t!("action.save")}</button>
            </div>
        </form>
    }
}
