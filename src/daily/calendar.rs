//! A month of days, each with a mark for what was solved on it.

use leptos::{ev, prelude::*};
use tilework_engine::Day;
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

use crate::{
    route::Route,
    text::{self, t},
    ui::{Button, Look, Services, icon, live},
};

/// How one game's puzzle of a day stands.
pub struct Mark {
    /// The game's code and the standing, as CSS classes.
    pub class: String,
    pub words: String,
}

/// The month is in the address, so that Back from a puzzle returns to it.
#[component]
pub fn Calendar(
    marks: Callback<Day, Vec<Mark>>,
    #[prop(into)] on_choose: Callback<(Day,)>,
) -> impl IntoView {
    let Services { router, today, .. } = expect_context();
    let month = Memo::new(move |_| {
        let named = match router.route() {
            Route::Daily(month) => format!("{month}-01").parse().ok(),
            _ => None,
        };
        let is_earlier = |it: &Day| Some(*it) < today.day().add_months(0);
        named.filter(is_earlier).unwrap_or(today.day())
    });
    let turn = move |label: String, icon: icon::Icon, months| {
        let target = move || {
            month
                .get()
                .add_months(months)
                .filter(|&it| it <= today.day())
        };
        let on_press = move || _ = target().map(|day| router.replace(month_route(day)));
        view! { <Button label look=Look::Bare icon disabled=move || target().is_none() on_press /> }
    };
    let cell = move |day: Option<Day>| {
        match day {
        None => view! { <td /> }.into_any(),
        Some(day) => {
            view! { <td>{day_button(day, today.day(), day == month.get(), marks.run(day), on_choose)}</td> }.into_any()
        }
    }
    };
    let table = live(move || {
        let weeks = weeks(month.get());
        // A month's second week is always whole.
        let names = weeks[1].iter().flatten().map(|&day| {
            let [letter, name] = text::weekday(day);
            view! { <th scope="col" aria-label=name>{letter}</th> }
        });
        let week =
            |days: &Vec<_>| view! { <tr>{days.iter().copied().map(cell).collect_view()}</tr> };
        view! {
            <table aria-label=text::month(month.get()) on:keydown=|event| _ = step_focus(&event)>
                <thead><tr>{names.collect_view()}</tr></thead>
                <tbody>{weeks.iter().map(week).collect_view()}</tbody>
            </table>
        }
        .into_any()
    });
    view! {
        <div class="pager">
            {turn(t!("daily.previous-month"), icon::PREVIOUS, -1)}
            <h3 aria-live="polite">{move || text::month(month.get())}</h3>
            {turn(t!("daily.next-month"), icon::NEXT, 1)}
        </div>
        {table}
    }
}

fn day_button(
    day: Day,
    today: Day,
    is_tab_stop: bool,
    marks: Vec<Mark>,
    on_choose: Callback<(Day,)>,
) -> AnyView {
    let mut words = vec![text::day_in_words(day)];
    words.extend(marks.iter().map(|mark| mark.words.clone()));
    view! {
        <button
            type="button"
            class="day"
            value=day.day_of_month().to_string()
            tabindex=if is_tab_stop { "0" } else { "-1" }
            aria-label=text::list(&words)
            aria-current=(day == today).then_some("date")
            disabled={day > today}
            on:click=move |_| on_choose.run((day,))
        >
            {day.day_of_month().to_string()}
            <span>{marks.into_iter().map(|mark| view! { <i class=mark.class /> }).collect_view()}</span>
        </button>
    }
    .into_any()
}

/// The month is one stop for Tab, and the arrows go from day to day.
fn step_focus(event: &ev::KeyboardEvent) -> Option<()> {
    let onward = if text::is_right_to_left() { -1 } else { 1 };
    let step = match event.key().as_str() {
        "ArrowLeft" => -onward,
        "ArrowRight" => onward,
        "ArrowUp" => -7,
        "ArrowDown" => 7,
        _ => return None,
    };
    event.prevent_default();
    let day = event_target::<Element>(event);
    let number = day.get_attribute("value")?.parse::<i32>().ok()? + step;
    let next = day
        .closest("table")
        .ok()??
        .query_selector(&format!("[value='{number}']"));
    next.ok()??.unchecked_into::<HtmlElement>().focus().ok()
}

/// The days of this one's month, in rows of seven.
fn weeks(of: Day) -> Vec<Vec<Option<Day>>> {
    let first = of.days_of_month().next().unwrap_or(of);
    let blanks = (first.weekday() + 7 - text::first_weekday()) % 7;
    let mut days = vec![None; blanks as usize];
    days.extend(of.days_of_month().map(Some));
    days.resize(days.len().next_multiple_of(7), None);
    days.chunks(7).map(<[_]>::to_vec).collect()
}

pub fn month_route(day: Day) -> Route {
    let date = day.to_string();
    Route::Daily(date.rsplit_once('-').map_or("", |it| it.0).to_owned())
}
