//! The two rows of buttons by the board.

use leptos::prelude::*;
use tilework_engine::play::PaintOrigin;

use super::{
    assist::{AssistKind, Assistant},
    endless::EndlessOptions,
    state::Paint,
    unfinished,
};
use crate::{
    game::{HistoryButtons, RestartButton, UnfinishedGames},
    route::Route,
    text::t,
    ui::{
        Button, Dialog, Look, Router,
        icon::{self, Icon},
    },
};

/// What acts on the game.
#[component]
pub fn Toolbar() -> impl IntoView {
    let Paint { games, .. } = expect_context();
    let assistant: Assistant = expect_context();
    let ask = move |label: String, icon: Icon, kind| {
        let disabled = move || !assistant.is_available();
        view! { <Button label look=Look::Tool icon disabled on_press=move || assistant.ask(kind) /> }
    };
    view! {
        <div class="controls">
            <HistoryButtons games />
            <RestartButton games />
            {ask(t!("action.hint"), icon::HINT, AssistKind::Hint)}
            {ask(t!("playback.title"), icon::WAND, AssistKind::Solution)}
        </div>
    }
}

/// The ways to other levels.
#[component]
pub fn Tools() -> impl IntoView {
    let paint: Paint = expect_context();
    let open = RwSignal::new(false);
    view! {
        <Show when=move || paint.origin() == PaintOrigin::Designer>
            <Button label=t!("paint.edit") on_press=move || paint.next() />
        </Show>
        <div class="tools">
            <NavButton label=t!("levels.title") icon=icon::LEVELS route=Route::PaintLevels />
            <Modes />
            <Button
                label=t!("unfinished.short")
                look=Look::Tool
                icon=icon::UNFINISHED
                on_press=move || open.set(true)
            />
        </div>
        <Dialog title=t!("unfinished.title") open>
            <UnfinishedGames
                games=paint.games
                summary=unfinished::summary
                on_choose=move |id| paint.resume(id)
            />
        </Dialog>
        <Show when=move || paint.origin() == PaintOrigin::Endless>
            <EndlessOptions />
        </Show>
    }
}

/// The ways to play beyond the shipped levels, offered by the board and by the list.
#[component]
pub fn Modes() -> impl IntoView {
    view! {
        <NavButton label=t!("paint.daily") icon=icon::CALENDAR route=Route::PaintDaily />
        <NavButton label=t!("paint.endless") icon=icon::ENDLESS route=Route::PaintEndless />
        <NavButton label=t!("paint.design") icon=icon::DESIGN route=Route::PaintDesigner />
    }
}

#[component]
fn NavButton(label: String, icon: Icon, route: Route) -> impl IntoView {
    let router: Router = expect_context();
    view! { <Button label look=Look::Tool icon on_press=move || router.go(route.clone()) /> }
}
