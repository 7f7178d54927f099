//! The daily puzzles of both games: the solved days, the streaks, a result to share, and the calendar.

mod calendar;
mod date;
mod page;
mod solved;
mod status;

pub use calendar::month_route;
pub use date::day_in_link;
pub use page::{DailyGame, DailyPage};
pub use solved::{Daily, DailyResult, SolvedDay};
pub use status::{DailyStatus, title};
