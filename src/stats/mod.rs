//! Slide's results: where they are kept, their statistics and their replays.

mod overview;
mod replay;
mod results;
pub mod store;
mod widgets;

use leptos::prelude::*;

use crate::platform::address::Router;
pub use replay::replay_route;
pub use results::Results;

#[component]
pub fn StatsPage() -> impl IntoView {
    let router: Router = expect_context();
    let address =
        Memo::new(move |_| Some(router.address()).filter(|address| address.path == replay::PATH));
    move || match address.get() {
        Some(address) => view! { <replay::ReplayPage address /> }.into_any(),
        None => view! { <overview::Overview /> }.into_any(),
    }
}
