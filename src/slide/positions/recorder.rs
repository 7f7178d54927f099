//! The Record and Recall buttons. The stylesheet shows them by the board or else in the menu.

use leptos::prelude::*;

use crate::{
    slide::state::Slide,
    text::t,
    ui::{Button, Look, icon},
};

#[component]
pub fn Recorder(
    #[prop(optional)] look: Look,
    /// The menu that they are in, which closes to show the board.
    #[prop(optional)]
    menu_open: RwSignal<bool>,
) -> impl IntoView {
    let slide: Slide = expect_context();
    let press = move |action: fn(Slide)| {
        move || {
            action(slide);
            menu_open.set(false);
        }
    };
    let is_empty = move || slide.settings.recorded.get().is_none();
    view! {
        <div class="recorder">
            <Button
                label=t!("positions.record")
                look
                icon=icon::BOOKMARK
                on_press=press(Slide::record)
            />
            <Button
                label=t!("positions.recall")
                look
                icon=icon::RECALL
                disabled=is_empty
                on_press=press(Slide::recall)
            />
        </div>
    }
}
