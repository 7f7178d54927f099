//! Paint's page of Stats: the campaign, Endless and the daily puzzles.

use leptos::prelude::*;
use tilework_engine::paint::{Difficulty, EndlessLog, Shipped, chapters, shipped_levels};

use super::{daily::PaintResult, stars::Stars, wording};
use crate::{
    daily::Daily,
    platform::stored::Stored,
    route::Route,
    text::t,
    ui::{
        Choice, Services, live,
        report::{Row, card, note, table, text},
    },
};

#[component]
pub fn PaintStats() -> impl IntoView {
    let Services { today, .. } = expect_context();
    let (stars, log, daily) = (Stars::new(), Stored::new(), Daily::new(today));
    let part = |title, content, route: Route, onward: String| {
        let link = view! { <a class="button inline" href=route.to_string()>{onward}</a> };
        card(title, vec![content, link.into_any()].into_any())
    };
    let endless = live(move || endless(&log.get("").unwrap_or_default()));
    view! {
        <div class="stats of-paint">
            <h2 class="visually-hidden">{t!("stats.title")}</h2>
            {part(t!("levels.title"), live(move || campaign(stars)), Route::PaintLevels, t!("paint.all-levels"))}
            {part(t!("paint.endless"), endless, Route::PaintEndless, t!("ending.endless"))}
            {part(t!("stats.dailies"), live(move || dailies(daily)), Route::Daily(String::new()), t!("daily.calendar"))}
        </div>
    }
}

fn campaign(stars: Stars) -> AnyView {
    let row = |name: String, levels: Vec<&Shipped>| {
        let tally = stars.tally(levels);
        Vec::from(
            [
                name,
                t!("count.of", number = tally.solved, total = tally.levels),
                t!("count.of", number = tally.stars, total = tally.max_stars()),
            ]
            .map(text),
        )
    };
    let chapters = chapters().iter().enumerate();
    let rows = chapters.map(|(place, it)| row(wording::chapter(place), it.levels.iter().collect()));
    let total = row(t!("stats.in-all"), shipped_levels().collect());
    let challenges = stars.tally(shipped_levels().filter(|level| level.is_challenge()));
    let headings = [t!("stats.chapter"), t!("stats.solved"), t!("stats.stars")];
    vec![
        table(&headings, rows.chain([total]).collect()),
        note(t!(
            "stats.challenges",
            solved = challenges.solved,
            total = challenges.levels
        )),
    ]
    .into_any()
}

fn endless(log: &EndlessLog) -> AnyView {
    let row = |difficulty: Difficulty| {
        let counts = log.wins(difficulty).map(|count| count.to_string());
        let cells = [difficulty.label()]
            .into_iter()
            .chain(counts.into_iter().rev());
        cells.map(text).collect()
    };
    let [three, two, one] = [3, 2, 1].map(wording::stars);
    table(
        &[t!("stats.levels-won"), three, two, one],
        Difficulty::all().map(row).collect(),
    )
}

fn dailies(daily: Daily<PaintResult>) -> AnyView {
    let (on_time, late) = daily.counts();
    let row = |(name, days): (String, usize)| -> Row { vec![text(name), text(days.to_string())] };
    let rows = [
        (t!("daily.current-streak"), daily.streak()),
        (t!("daily.best-streak"), daily.best_streak()),
        (t!("daily.on-time"), on_time),
        (t!("daily.late"), late),
    ];
    table(
        &[t!("stats.measure"), t!("stats.days")],
        rows.map(row).into(),
    )
}
