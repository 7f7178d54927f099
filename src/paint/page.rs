//! Paint's pages: the board with its counters and controls around it, and the list of levels.

use leptos::{html, prelude::*};

use super::{
    Paint,
    assist::{Helper, prove_par},
    board::PlayBoard,
    help::HelpButton,
    level_list::LevelList,
    report::{Counters, Title},
    route,
    settings_sheet::SettingsButton,
    state::Phase,
    status::Status,
    theme::Themed,
    toolbar::{Controls, Tools},
    waiting::Waiting,
};
use crate::{
    parts::{self, later},
    platform::{
        address::{Address, Router},
        page,
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Screen {
    Play,
    Levels,
    Design,
}

impl Screen {
    fn at(address: &Address) -> Self {
        match address.path.as_str() {
            route::LEVELS => Self::Levels,
            route::DESIGN => Self::Design,
            _ => Self::Play,
        }
    }
}

#[component]
pub fn PaintPage() -> impl IntoView {
    let router: Router = expect_context();
    let screen = Memo::new(move |_| Screen::at(&router.address()));
    view! {
        <Themed>
            {move || match screen.get() {
                Screen::Play => view! { <PlayScreen /> }.into_any(),
                Screen::Levels => view! { <LevelList /> }.into_any(),
                Screen::Design => later(parts::designer),
            }}
        </Themed>
    }
}

#[component]
fn PlayScreen() -> impl IntoView {
    let paint: Paint = expect_context();
    let help_open = RwSignal::new(false);
    let grid = NodeRef::<html::Div>::new();
    paint.router.on_address(move |address| {
        if address.page() == "paint" && Screen::at(address) == Screen::Play {
            paint.follow(address);
            page::scroll_to_top();
        }
    });
    let helper = Helper::new(paint);
    provide_context(helper);
    prove_par(paint);
    paint.settings.keymap.listen(move |command| {
        if let Some(grid) = grid.get().filter(|_| command.uses_cursor()) {
            let _ = grid.focus();
        }
        command.run(paint, helper, help_open);
    });
    on_cleanup(move || untrack(|| paint.leave()));

    let is_waiting = Memo::new(move |_| paint.phase.get() == Phase::Waiting);
    let stage = move || match is_waiting.get() {
        true => view! { <Waiting /> }.into_any(),
        false => view! { <PlayBoard grid /> }.into_any(),
    };
    view! {
        <div class="game" class:unready=is_waiting>
            <div class="game-corner">
                <HelpButton open=help_open />
                <SettingsButton />
            </div>
            <div class="game-report">
                <Title />
                <Counters />
                <Status />
            </div>
            <div class="game-stage">
                <div class="easel">{stage}</div>
                <Controls />
            </div>
            <div class="game-extras">
                <Tools />
            </div>
        </div>
    }
}
