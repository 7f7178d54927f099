//! What a game is played for, beyond its bests: a day's streak, or another player's result.

use leptos::prelude::*;

use super::{challenge::ChallengeLine, daily::SlideResult, state::Slide};
use crate::{
    daily::DailyStatus,
    ui::{Draw, lazy},
};

lazy!(pub stakes in sheets: Draw = || Stakes().into_any());

#[component]
pub fn Stakes() -> impl IntoView {
    let slide: Slide = expect_context();
    let (Slide { games, daily, .. }, on_today) = (slide, move || slide.open_daily());
    view! {
        <ChallengeLine />
        <DailyStatus games daily result_of=SlideResult::of on_today />
    }
}
