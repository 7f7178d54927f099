//! A button, in each of the app's looks.

use leptos::prelude::*;

use super::icon::{Glyph, Icon};

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Look {
    #[default]
    Plain,
    /// The one thing to do next.
    Primary,
    /// An icon over a small label, for rows beside a board.
    Tool,
    /// The icon alone; the label is its name and its tooltip.
    Bare,
    /// Reads as a link within a sentence.
    Inline,
}

#[component]
pub fn Button(
    #[prop(into)] label: Signal<String>,
    #[prop(into)] on_press: Callback<()>,
    #[prop(optional)] look: Look,
    #[prop(optional, into)] icon: Option<Signal<Icon>>,
    #[prop(optional, into)] disabled: Option<Signal<bool>>,
    /// Makes it a toggle.
    #[prop(optional, into)]
    pressed: Option<Signal<bool>>,
    /// A double tap presses it once, since twice would delete or save a second thing.
    #[prop(optional)]
    once: bool,
) -> impl IntoView {
    let class = match look {
        Look::Plain => "button",
        Look::Primary => "button primary",
        Look::Tool => "button tool",
        Look::Bare => "button bare",
        Look::Inline => "button inline",
    };
    view! {
        <button
            type="button"
            class=class
            data-once=once
            title=move || (look == Look::Bare).then(|| label.get())
            disabled=move || disabled.get().unwrap_or(false)
            aria-pressed=move || pressed.get().map(|pressed| pressed.to_string())
            on:click=move |_| on_press.run(())
        >
            {icon.map(|icon| view! { <Glyph icon /> })}
            <span>{move || label.get()}</span>
        </button>
    }
}
