//! Turns the pages of a list that has its newest first.

use leptos::prelude::*;

use super::button::Button;
use crate::text::t;

/// Pages count from 0.
#[component]
pub fn Pager(
    #[prop(into)] page: Signal<usize>,
    #[prop(into)] last_page: Signal<usize>,
    #[prop(into)] turn_to: Callback<(usize,)>,
) -> impl IntoView {
    let turn = move |label: String, target: Signal<usize>| {
        let stays = move || target.get() == page.get();
        view! { <Button label disabled=stays on_press=move || turn_to.run((target.get(),)) /> }
    };
    view! {
        <div class="pager">
            {turn(t!("pager.newer"), Signal::derive(move || page.get().saturating_sub(1)))}
            <p class="hint-text" aria-live="polite">
                {move || t!("pager.page", page = page.get() + 1, pages = last_page.get() + 1)}
            </p>
            {turn(t!("pager.older"), Signal::derive(move || last_page.get().min(page.get() + 1)))}
        </div>
    }
}
