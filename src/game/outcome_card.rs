//! The card at the end of a game.

use leptos::prelude::*;

use crate::{
    text::t,
    ui::{Button, Look, icon},
};

/// On a short screen it lies over controls, so there it can be put away.
#[component]
pub fn OutcomeCard(
    #[prop(optional, into)] is_record: Signal<bool>,
    children: Children,
) -> impl IntoView {
    let is_closed = RwSignal::new(false);
    let class = move || match (is_closed.get(), is_record.get()) {
        (true, _) => "outcome-closed",
        (false, true) => "outcome record",
        (false, false) => "outcome",
    };
    view! {
        <section class=class aria-label=t!("game.result")>
            {children()}
            <Button
                label=t!("game.close-result")
                look=Look::Bare
                icon=icon::CLOSE
                on_press=move || is_closed.set(true)
            />
        </section>
    }
}
