//! The date that a link to a daily puzzle names.

use tilework_engine::Day;

use crate::{
    platform::time,
    route::Route,
    text::{self, t},
    ui::Services,
};

/// Today if it names none. A date that can't be played leads to the calendar, with the reason.
pub fn day_in_link(date: &str, services: Services) -> Option<Day> {
    let today = services.today.refresh().day;
    let reason = match date.parse() {
        _ if date.is_empty() => return Some(today),
        // A friend in another time zone may be a day ahead.
        Ok(day) if day <= time::latest_day() => return Some(day),
        Ok(day) => t!("daily.not-yet", day = text::day(day)),
        Err(_) => t!("daily.not-a-date"),
    };
    services.notices.tell(reason);
    services.router.replace(Route::Daily(String::new()));
    None
}
