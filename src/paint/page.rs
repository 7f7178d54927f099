//! Paint's pages: the board with its counters and its toolbar around it, and the map of levels.

use leptos::prelude::*;

use super::{
    assist::{Assistant, prove_par},
    board::PlayBoard,
    commands::{COMMANDS, Page},
    counters::{Counters, Title},
    designer::designer_page,
    ending::EndingSheet,
    help::HelpButton,
    level_map::LevelMap,
    settings_sheet::SettingsButton,
    state::{Paint, Phase},
    status::Status,
    theme::Themed,
    toolbar::{Toolbar, Tools},
    waiting::Waiting,
};
use crate::{
    game::{Confetti, GameLayout, Keymap},
    route::Route,
    ui::{Draw, Lazy, When, lazy, provide_once},
};

lazy!(pub paint_page in paint: Draw = || PaintPage().into_any());

#[component]
fn PaintPage() -> impl IntoView {
    let Paint {
        settings, services, ..
    } = provide_once(Paint::new);
    // Every level has a route of its own, and they share one screen.
    let screen = Memo::new(move |_| match services.router.route() {
        route @ (Route::PaintLevels | Route::PaintDesigner) => route,
        _ => Route::Paint,
    });
    view! {
        <Themed settings>
            {move || match screen.get() {
                Route::PaintLevels => view! { <LevelMap /> }.into_any(),
                Route::PaintDesigner => view! { <Lazy load=designer_page /> }.into_any(),
                _ => view! { <PlayScreen /> }.into_any(),
            }}
        </Themed>
    }
}

#[component]
fn PlayScreen() -> impl IntoView {
    let paint: Paint = expect_context();
    paint.follow_address();
    prove_par(paint);
    let (assistant, grid, help_open) =
        (Assistant::new(paint), NodeRef::new(), RwSignal::new(false));
    provide_context(assistant);
    let keymap = Keymap::listen(
        paint.settings.keys,
        COMMANDS,
        Page {
            paint,
            assistant,
            grid,
            help_open,
        },
    );
    on_cleanup(move || {
        paint.generator.cancel();
        paint.selection.selected.set(None);
        paint.just_moved.set(false);
    });

    let is_waiting = move || paint.phase.get() == Phase::Waiting;
    let is_record = move || paint.result().is_perfect();
    let stage = move || {
        view! {
            <div class="easel">
                <When holds=move || !is_waiting() otherwise=Waiting>
                    <PlayBoard grid />
                </When>
                <Confetti games=paint.games is_record />
            </div>
            <Toolbar />
        }
    };
    view! {
        <GameLayout
            class=Signal::derive(move || if is_waiting() { "unready" } else { "" })
            corner=move || view! { <HelpButton open=help_open keymap /> <SettingsButton /> }
            report=|| view! { <div class="game-score"><Title /> <Counters /></div> <Status /> }
            stage
            extras=Tools
        />
        <EndingSheet />
    }
}
