//! The two rows of buttons by the board.

use leptos::prelude::*;
use tilework_engine::history::Action;

use super::{
    Paint,
    assist::{Aid, Helper},
    attempt::Origin,
    endless::EndlessOptions,
    route,
};
use crate::ui::{
    Button, Look,
    icon::{self, Icon},
};

/// What acts on the game.
#[component]
pub fn Controls() -> impl IntoView {
    let paint: Paint = expect_context();
    let helper: Helper = expect_context();
    let aid = move |label: &'static str, icon: Icon, aid| {
        let disabled = move || !helper.is_available();
        view! { <Button label look=Look::Tool icon disabled on_press=move || helper.ask(aid) /> }
    };
    view! {
        <div class="controls">
            <Button
                label="Undo"
                look=Look::Tool
                icon=icon::UNDO
                disabled=move || !paint.can_undo()
                on_press=move || paint.undo()
            />
            <Button
                label="Redo"
                look=Look::Tool
                icon=icon::REDO
                disabled=move || !paint.with(|attempt| attempt.history.can_redo())
                on_press=move || paint.act(Action::Redo)
            />
            <Button
                label="Restart"
                look=Look::Tool
                icon=icon::RESTART
                on_press=move || paint.restart()
            />
            {aid("Hint", icon::HINT, Aid::Hint)}
            {aid("Solution", icon::WAND, Aid::Solution)}
        </div>
    }
}

/// The ways to other levels.
#[component]
pub fn Tools() -> impl IntoView {
    let paint: Paint = expect_context();
    let back = move || {
        let is_own = paint.origin() == Origin::Designer;
        is_own.then(|| view! { <Button label="Edit this level" on_press=move || paint.next() /> })
    };
    let is_endless = Memo::new(move |_| paint.origin() == Origin::Endless);
    view! {
        {back}
        <div class="tools">
            <Way label="Levels" icon=icon::LEVELS route=route::LEVELS />
            <Modes />
        </div>
        {move || is_endless.get().then(|| view! { <EndlessOptions /> })}
    }
}

/// The ways to play beyond the shipped levels, offered by the board and by the list.
#[component]
pub fn Modes() -> impl IntoView {
    view! {
        <Way label="Daily" icon=icon::CALENDAR route=route::DAILY />
        <Way label="Endless" icon=icon::ENDLESS route=route::ENDLESS />
        <Way label="Design" icon=icon::DESIGN route=route::DESIGN />
    }
}

#[component]
fn Way(label: &'static str, icon: Icon, route: &'static str) -> impl IntoView {
    let Paint { router, .. } = expect_context();
    view! { <Button label look=Look::Tool icon on_press=move || router.go(route) /> }
}
