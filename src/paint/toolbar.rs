//! The five buttons under the board, and the ways to other levels.

use leptos::prelude::*;
use tilework_engine::{
    history::Action,
    play::{Intent, PaintOrigin},
};

use super::{
    assist::{AssistKind, Assistant},
    embed::embed_sheet,
    endless::EndlessOptions,
    state::Paint,
    unfinished,
};
use crate::{
    game::{UndoButton, UnfinishedGames},
    route::Route,
    text::{Message, msg, t},
    ui::{
        Button, Dialog, Lazy, Look, MenuItem, Router, When,
        icon::{self, Icon},
    },
};

/// A name, what it is, an icon, and where it is.
type NavButton = (Message, Message, Icon, Route);

const LEVELS: NavButton = (
    msg!("levels.title"),
    msg!("paint.menu.levels"),
    icon::LEVELS,
    Route::PaintLevels,
);

#[rustfmt::skip]
const MODES: [NavButton; 3] = [
    (msg!("daily.puzzle"), msg!("menu.daily"), icon::CALENDAR, Route::PaintDaily(String::new())),
    (msg!("paint.endless"), msg!("paint.menu.endless"), icon::ENDLESS, Route::PaintEndless),
    (msg!("paint.design"), msg!("paint.menu.design"), icon::DESIGN, Route::PaintDesigner),
];

/// What acts on the game.
#[component]
pub fn Toolbar() -> impl IntoView {
    let Paint { games, .. } = expect_context();
    let assistant: Assistant = expect_context();
    let ask = move |label: String, icon: Icon, kind| {
        let disabled = move || !assistant.is_available();
        view! { <Button label look=Look::Tool icon disabled once=true on_press=move || assistant.ask(kind) /> }
    };
    view! {
        <div class="controls">
            <UndoButton games />
            <Button
                label=t!("action.redo")
                look=Look::Tool
                icon=icon::REDO
                disabled=move || !games.current(|attempt| attempt.allows(Action::Redo))
                on_press=move || games.send(Intent::Redo)
            />
            <Button
                label=t!("action.restart")
                look=Look::Tool
                icon=icon::RESTART
                on_press=move || games.send(Intent::Restart)
            />
            {ask(t!("action.hint"), icon::HINT, AssistKind::Hint)}
            {ask(t!("playback.title"), icon::WAND, AssistKind::Solution)}
        </div>
    }
}

/// The ways to other levels. The stylesheet shows them all beside the board, or else behind More.
#[component]
pub fn Tools() -> impl IntoView {
    let paint: Paint = expect_context();
    let (more_open, unfinished_open) = (RwSignal::new(false), RwSignal::new(false));
    let embed_open = RwSignal::new(false);
    let more = move || {
        view! {
            <When holds=move || paint.origin() == PaintOrigin::Endless>
                <EndlessOptions />
            </When>
            <div class="menu-items">
                <Modes />
                <MenuItem
                    label=t!("unfinished.short")
                    detail=t!("menu.unfinished")
                    icon=icon::UNFINISHED
                    on_press=move || unfinished_open.set(true)
                />
                <MenuItem
                    label=t!("embed.title")
                    detail=t!("menu.embed")
                    icon=icon::EMBED
                    on_press=move || embed_open.set(true)
                />
            </div>
        }
    };
    view! {
        <div class="pickers">
            <When holds=move || paint.origin() == PaintOrigin::Designer otherwise=|| link(LEVELS)>
                <MenuItem
                    label=t!("paint.edit")
                    detail=t!("paint.back-to-designer")
                    icon=icon::DESIGN
                    on_press=move || paint.next()
                />
            </When>
            <div class="when-narrow">
                <MenuItem
                    label=t!("action.more")
                    detail=t!("paint.menu.more")
                    icon=icon::MORE
                    on_press=move || more_open.set(true)
                />
            </div>
            <div class="when-wide">{more()}</div>
        </div>
        <Dialog title=t!("action.more") open=more_open>
            {more()}
        </Dialog>
        <Dialog title=t!("embed.title") open=embed_open large=true>
            <Lazy load=embed_sheet />
        </Dialog>
        <Dialog title=t!("unfinished.title") open=unfinished_open>
            <UnfinishedGames
                games=paint.games
                summary=unfinished::summary
                on_choose=move |id| paint.resume(id)
            />
        </Dialog>
    }
}

/// The ways to play beyond the shipped levels, offered by the board and by the map.
#[component]
pub fn Modes() -> impl IntoView {
    Vec::from(MODES.map(link))
}

fn link((label, detail, icon, route): NavButton) -> AnyView {
    let router: Router = expect_context();
    let on_press = move || router.go(route.clone());
    view! { <MenuItem label=label.text() detail=detail.text() icon on_press /> }.into_any()
}
