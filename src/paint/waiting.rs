//! What stands in for the board while a level is being made.

use leptos::prelude::*;

use super::{Paint, board::Illustration};
use crate::ui::{Button, Look};

#[component]
pub fn Waiting() -> impl IntoView {
    let paint: Paint = expect_context();
    let has_failed = move || {
        paint
            .order
            .read()
            .as_ref()
            .is_some_and(|order| order.job.is_none())
    };
    let again = move || paint.generate(paint.origin());
    let words = move || match has_failed() {
        true => view! { <Button label="Try again" look=Look::Primary on_press=again /> }.into_any(),
        false => view! { <p class="hint-text">"Mixing the paint…"</p> }.into_any(),
    };
    view! {
        <div class="waiting" class:failed=has_failed>
            <Illustration text="1 3 B  0 0 I R  0 1 I Y  0 2 I B" />
            {words}
        </div>
    }
}
