//! The pages of statistics and replays.

mod bests_list;
mod overview;
mod replay;

pub(super) use bests_list::BestsList;
pub use overview::Overview;
pub use replay::ReplayPage;
