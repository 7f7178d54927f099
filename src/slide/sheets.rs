//! The dialogs of the Slide page. What is in them is fetched on first use.

use leptos::prelude::*;
use tilework_engine::play::Intent;

use super::{
    assist::PasteForm, help::Help, menu::Menu, new_game::NewGame, open_sheets::Sheet,
    positions::Positions, settings_sheet::SettingsSheet, state::Slide, stats::BestsList,
    unfinished, win_card::WinDetails,
};
use crate::{
    game::{HoldClock, UnfinishedGames},
    pictures::Gallery,
    text::Message,
    ui::{Dialog, Draw, Lazy, When, lazy},
};

/// The text of a solution. It outlives its sheet, which a stray tap can close.
#[derive(Clone, Copy)]
struct Pasted(RwSignal<String>);

#[component]
pub fn Sheets() -> impl IntoView {
    let Slide { games, sheets, .. } = expect_context();
    provide_context(Pasted(RwSignal::default()));
    on_cleanup(move || sheets.close_all());
    let dialog = |(sheet, title): (Sheet, Message)| {
        view! {
            <Dialog title=title.text() open=sheets.signal(sheet) large=sheet == Sheet::NewGame>
                {provide_context(sheet)}
                <When holds=sheet != Sheet::Menu>
                    <HoldClock games />
                </When>
                <Lazy load=content />
            </Dialog>
        }
        .into_any()
    };
    Vec::from(Sheet::ALL.map(dialog))
}

lazy!(pub content in sheets: Draw = || {
    let Slide { games, .. } = expect_context();
    match expect_context() {
        Sheet::Menu => Menu().into_any(),
        Sheet::NewGame => NewGame().into_any(),
        Sheet::Help => Help().into_any(),
        Sheet::Settings => SettingsSheet().into_any(),
        Sheet::Unfinished => {
            let on_choose = move |id| games.send(Intent::Resume(id));
            view! { <UnfinishedGames games summary=unfinished::summary on_choose /> }.into_any()
        }
        Sheet::Paste => view! { <PasteForm text={expect_context::<Pasted>().0} /> }.into_any(),
        Sheet::Positions => Positions().into_any(),
        Sheet::Pictures => Gallery().into_any(),
        Sheet::Bests => BestsList().into_any(),
        Sheet::WinDetails => WinDetails().into_any(),
    }
});
