//! What the Speed preset puts beside the board: the latest solves, their averages and the session.

mod average;
mod lines;
mod practice;
mod tables;

use leptos::prelude::*;

use super::state::Slide;
use crate::ui::{Draw, Fetch, Lazy, When, lazy, live, provide_once};
use practice::Practice;

/// A card for a wide window, while the preset is on.
pub fn in_speed(load: fn() -> Fetch<Draw>) -> AnyView {
    let Slide { settings, .. } = expect_context();
    view! { <When holds=move || settings.speed.get()><div class="when-wide"><Lazy load /></div></When> }.into_any()
}

lazy!(pub averages in stats: Draw = || card(tables::averages));
lazy!(pub solves in stats: Draw = || card(tables::solves));
lazy!(pub sheet in stats: Draw = || vec![card(tables::averages), card(tables::solves)].into_any());
lazy!(pub average_sheet in stats: Draw = || average::sheet(provide_once(Practice::new)));
lazy!(pub session_picker in stats: Draw = || lines::session_picker(provide_once(Practice::new)));
lazy!(pub strip in stats: Draw = || lines::strip(provide_once(Practice::new)));
lazy!(pub win_line in stats: Draw = || lines::win(expect_context()));

fn card(draw: fn(Practice) -> AnyView) -> AnyView {
    let practice = provide_once(Practice::new);
    live(move || draw(practice))
}
