//! What is said beside a daily puzzle, before and after its win.

use leptos::prelude::*;
use tilework_engine::{Day, play::Phase};

use super::solved::{Daily, DailyResult};
use crate::{
    game::{Games, StoredGame},
    route::Route,
    text::{self, Words, t},
    ui::{Button, Look, Notices, When},
};

/// Nothing, unless a daily puzzle is on the board.
#[component]
pub fn DailyStatus<G: StoredGame, R: DailyResult>(
    games: Games<G>,
    daily: Daily<R>,
    /// What a won game would be recorded as.
    result_of: fn(&G) -> R,
    #[prop(into)] on_today: Callback<()>,
    /// For a card that has its own way there.
    #[prop(optional)]
    omits_calendar: bool,
) -> impl IntoView {
    let notices: Notices = expect_context();
    let day = Memo::new(move |_| games.game(G::day));
    let solved = move || daily.result(day.get()?);
    let is_today = move || day.get() == Some(daily.today.day());
    let is_on_time = Memo::new(move |_| games.session(|it| it.is_on_time(daily.today.time())));
    let caption = move || {
        let Some(day) = day.get() else {
            return String::new();
        };
        let standing = match solved() {
            Some(solved) if solved.is_late() => t!("daily.solved-late"),
            None if !is_on_time.get() => t!("daily.too-late"),
            // The streak is broken only once this game is out of time.
            None if day < daily.today.day() => t!("daily.grace"),
            _ => t!("daily.streak", days = daily.streak()),
        };
        text::sentences(&[title(day), standing])
    };
    let first_result = move || {
        let result = solved()?.words();
        let is_this_win =
            games.phase.get() == Phase::Won && games.game(result_of).words() == result;
        let words = t!("daily.stands", today = is_today(), result);
        (!is_this_win).then(|| view! { <p>{words}</p> })
    };
    let share = move || _ = day.get().map(|day| daily.share(day, notices));
    view! {
        <When holds=move || day.read().is_some()>
            <div class="daily-result">
                <p>{caption}</p>
                {first_result}
                <When holds=move || solved().is_some()>
                    <Button label=t!("daily.share") look=Look::Inline on_press=share />
                </When>
                <When holds=move || !is_today()>
                    <Button label=t!("daily.play-today") look=Look::Inline on_press=on_today />
                </When>
                <When holds=move || !omits_calendar && solved().is_some() && is_today()>
                    <a class="button inline" href=Route::Daily(String::new()).to_string()>{t!("daily.calendar")}</a>
                </When>
            </div>
        </When>
    }
}

pub fn title(day: Day) -> String {
    t!("daily.title", day = text::day(day))
}
