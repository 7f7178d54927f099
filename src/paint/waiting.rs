//! What stands in for the board while a level is being made.

use leptos::prelude::*;

use super::{board::Illustration, state::Paint};
use crate::{
    text::t,
    ui::{Button, Look, When},
};

#[component]
pub fn Waiting() -> impl IntoView {
    let paint: Paint = expect_context();
    let has_failed = move || paint.generator.has_failed();
    let again = move || paint.generator.retry();
    let mixing = || view! { <p class="hint-text">{t!("paint.mixing")}</p> };
    view! {
        <div class="waiting" class:failed=has_failed>
            <Illustration text="1 3 B  0 0 I R  0 1 I Y  0 2 I B" />
            <When holds=has_failed otherwise=mixing>
                <Button label=t!("action.try-again") look=Look::Primary on_press=again />
            </When>
        </div>
    }
}
