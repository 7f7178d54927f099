//! Brings both games to the page of daily puzzles.

use leptos::prelude::*;

use crate::{
    daily::{Daily, DailyGame, DailyPage},
    paint::PaintResult,
    slide::SlideResult,
    ui::{Draw, Services, icon, lazy},
};

lazy!(pub daily_page in sheets: Draw = || {
    let Services { today, .. } = expect_context();
    let games = vec![
        DailyGame::new("of-slide", icon::GRID, Daily::<SlideResult>::new(today)),
        DailyGame::new("of-paint", icon::DROP, Daily::<PaintResult>::new(today)),
    ];
    view! { <DailyPage games /> }.into_any()
});
