//! A line of a menu: an icon, a name, and what it does.

use leptos::prelude::*;

use super::{
    dialog::EnclosingDialog,
    icon::{Glyph, Icon},
};

/// A sheet that holds it closes first, so that the board shows after whatever it leads to.
#[component]
pub fn MenuItem(
    label: String,
    detail: String,
    icon: Icon,
    #[prop(optional, into)] disabled: Signal<bool>,
    #[prop(into)] on_press: Callback<()>,
) -> impl IntoView {
    let sheet = use_context::<EnclosingDialog>();
    let press = move |_| {
        if let Some(EnclosingDialog(open)) = sheet {
            open.set(false);
        }
        on_press.run(());
    };
    let description = detail.clone();
    view! {
        <button
            type="button"
            class="button menu-item"
            aria-description=description
            disabled=move || disabled.get()
            on:click=press
        >
            <Glyph icon />
            <span>{label} <small aria-hidden="true">{detail}</small></span>
        </button>
    }
}
