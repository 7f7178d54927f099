//! The page of both games' daily puzzles: today's, the streaks, and the calendar.

use std::sync::Arc;

use leptos::{html, prelude::*};
use tilework_engine::Day;

use super::{
    calendar::{Calendar, Mark},
    solved::{Daily, DailyResult, SolvedDay},
};
use crate::{
    route::Route,
    text::{self, Words, t},
    ui::{
        Button, Modal, Notices, Services,
        icon::{Glyph, Icon},
        live,
    },
};

/// One game's part in the page.
#[derive(Clone)]
pub struct DailyGame {
    class: &'static str,
    icon: Icon,
    days: Arc<dyn Days>,
}

/// A [`Daily`] without the type of its results, so that the page can list both games'.
trait Days: Send + Sync {
    fn name(&self) -> String;
    fn link(&self, day: Day) -> String;
    /// The result in words, and whether it was late.
    fn result(&self, day: Day) -> Option<(String, bool)>;
    /// The current and the best.
    fn streaks(&self) -> [usize; 2];
    fn share(&self, day: Day, notices: Notices);
}

impl<R: DailyResult> Days for Daily<R> {
    fn name(&self) -> String {
        R::GAME.text()
    }

    fn link(&self, day: Day) -> String {
        R::ROUTE(day.to_string()).to_string()
    }

    fn result(&self, day: Day) -> Option<(String, bool)> {
        Daily::result(*self, day).map(|it: SolvedDay<R>| (it.words(), it.is_late()))
    }

    fn streaks(&self) -> [usize; 2] {
        [self.streak(), self.best_streak()]
    }

    fn share(&self, day: Day, notices: Notices) {
        Daily::share(*self, day, notices);
    }
}

impl DailyGame {
    pub fn new<R: DailyResult>(class: &'static str, icon: Icon, daily: Daily<R>) -> Self {
        let days = Arc::new(daily);
        Self { class, icon, days }
    }

    fn mark(&self, day: Day) -> Mark {
        let standing = match self.days.result(day) {
            None => "unsolved",
            Some((_, true)) => "late",
            Some((_, false)) => "solved",
        };
        Mark {
            class: format!("day-mark {} {standing}", self.class),
            words: t!("daily.mark", game = self.days.name(), standing),
        }
    }

    fn card(&self, day: Day, with_streaks: bool, notices: Notices) -> AnyView {
        let (days, result) = (Arc::clone(&self.days), self.days.result(day));
        let (class, action) = match result {
            Some(_) => ("button", t!("slide.play-again")),
            None => ("button primary", t!("action.play")),
        };
        let share = result.is_some().then(|| {
            view! { <Button label=t!("daily.share") on_press=move || days.share(day, notices) /> }
        });
        let standing = match result {
            None => t!("daily.unsolved"),
            Some((words, true)) => text::sentences(&[words, t!("daily.solved-late")]),
            Some((words, false)) => words,
        };
        let streaks = with_streaks.then(|| {
            let [current, best] = self.days.streaks().map(|days| days.to_string());
            view! {
                <dl>
                    <div><dt>{t!("daily.current-streak")}</dt><dd>{current}</dd></div>
                    <div><dt>{t!("daily.best-streak")}</dt><dd>{best}</dd></div>
                </dl>
            }
        });
        view! {
            <section class=format!("daily-card {}", self.class) aria-label=self.days.name()>
                <Glyph icon=self.icon />
                <div><h3>{self.days.name()}</h3><p>{standing}</p></div>
                {streaks}
                <div class="button-row"><a class=class href=self.days.link(day) aria-description=self.days.name()>{action}</a> {share}</div>
            </section>
        }
        .into_any()
    }
}

#[component]
pub fn DailyPage(games: Vec<DailyGame>) -> impl IntoView {
    let Services {
        today,
        notices,
        router,
        ..
    } = expect_context();
    // On a phone, a month that the address names would be below today's puzzles.
    let calendar = NodeRef::<html::Section>::new();
    if untrack(|| router.route()) != Route::Daily(String::new()) {
        calendar.on_load(|calendar| request_animation_frame(move || calendar.scroll_into_view()));
    }
    let today = Memo::new(move |_| today.day());
    let legend = games.iter().map(|game| {
        view! { <li><i class=format!("day-mark {} solved", game.class) />{game.days.name()}</li> }
    });
    let (legend, games) = (legend.collect_view(), StoredValue::new(games));
    let cards = move |day: Day, with_streaks| {
        let card = |game: &DailyGame| game.card(day, with_streaks, notices);
        Vec::from_iter(games.read_value().iter().map(card)).into_any()
    };
    let marks = move |day| games.read_value().iter().map(|it| it.mark(day)).collect();
    let chosen = RwSignal::new(None::<Day>);
    let title = move || chosen.get().map(text::day_in_words).unwrap_or_default();
    view! {
        <div class="daily-page">
            <header>
                <h2>{t!("daily.today")}</h2>
                <p class="hint-text">{move || text::day_in_words(today.get())}</p>
            </header>
            <div class="daily-cards">{live(move || cards(today.get(), true))}</div>
            <section class="calendar" node_ref=calendar aria-label=t!("daily.calendar")>
                <Calendar marks=Callback::new(marks) on_choose=move |day| chosen.set(Some(day)) />
                <ul class="legend-of-days">
                    {legend}
                    <li><i class="day-mark late" />{t!("daily.late")}</li>
                </ul>
                <p class="hint-text">{t!("daily.advice")}</p>
            </section>
        </div>
        <Modal title open=move || chosen.read().is_some() on_close=move || chosen.set(None)>
            {live(move || chosen.get().map(|day| cards(day, false)).into_any())}
        </Modal>
    }
}
