//! The dialogs of the Slide page. What is in them is fetched on first use.

use leptos::prelude::*;
use tilework_engine::{
    play::{Game, Intent, Phase},
    slide::{Category, Difficulty, Mode, Size},
};

use super::{
    assist::PasteForm,
    challenge,
    help::Help,
    menu::Menu,
    new_game::NewGame,
    open_sheets::Sheet,
    positions::{Positions, Readings},
    send::{SendSheet, embed_sheet},
    sessions_sheet::sessions_sheet,
    settings_sheet::SettingsSheet,
    speed,
    state::Slide,
    stats::BestsList,
    unfinished,
    win_card::WinDetails,
};
use crate::{
    game::{HoldClock, UnfinishedGames},
    pictures::{Gallery, SendPicture},
    text::{Message, t},
    ui::{Button, Dialog, Draw, Lazy, Look, When, lazy},
};

/// The id of the picture that the gallery has handed to the Send sheet.
#[derive(Clone, Copy)]
struct ToSend(StoredValue<Option<String>>);

#[component]
pub fn Sheets() -> impl IntoView {
    let Slide {
        games,
        sheets,
        services,
        ..
    } = expect_context();
    if services.language.is_being_chosen() {
        sheets.open(Sheet::Settings);
    }
    provide_context(ToSend(StoredValue::default()));
    on_cleanup(move || sheets.close_all());
    let dialog = |(sheet, title): (Sheet, Message)| {
        view! {
            <Dialog title=title.text() open=sheets.signal(sheet) large=matches!(sheet, Sheet::NewGame | Sheet::Send | Sheet::Embed)>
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
    let (slide @ Slide { games, sheets, .. }, ToSend(to_send)) = (expect_context(), expect_context());
    match expect_context() {
        Sheet::Menu => Menu().into_any(),
        Sheet::NewGame => NewGame().into_any(),
        Sheet::Help => Help().into_any(),
        Sheet::Settings => SettingsSheet().into_any(),
        Sheet::Unfinished => {
            let on_choose = move |id| games.send(Intent::Resume(id));
            view! { <UnfinishedGames games summary=unfinished::summary on_choose /> }.into_any()
        }
        Sheet::Paste => view! { <PasteForm text=sheets.solution /> }.into_any(),
        Sheet::Readings => Readings().into_any(),
        Sheet::Positions => Positions().into_any(),
        Sheet::Pictures => {
            provide_context(SendPicture(Callback::new(move |id| {
                to_send.set_value(Some(id));
                sheets.open(Sheet::Send);
            })));
            Gallery().into_any()
        }
        Sheet::Send => send_sheet(slide, to_send.write_value().take()),
        Sheet::Embed => view! { <Lazy load=embed_sheet /> }.into_any(),
        Sheet::Bests => BestsList().into_any(),
        Sheet::Sessions => view! { <Lazy load=sessions_sheet /> }.into_any(),
        Sheet::Solves => view! { <Lazy load=speed::sheet /> }.into_any(),
        Sheet::Average => view! { <Lazy load=speed::average_sheet /> }.into_any(),
        Sheet::WinDetails => WinDetails().into_any(),
    }
});

fn send_sheet(slide: Slide, chosen: Option<String>) -> AnyView {
    let on_show = slide.picture.get();
    let is_won = slide.games.game(|it| it.is_won() && it.day().is_none());
    let offers_result =
        chosen.is_none() && is_won && on_show.as_ref().is_some_and(|it| it.is_own());
    let insists = chosen.is_some() || offers_result;
    let picture = chosen.or(on_show.map(|it| it.id)).unwrap_or_default();
    // Somebody who has not played yet is given a start that suits a newcomer.
    let category = match slide.games.phase.get() {
        Phase::Idle => Category {
            size: Size::new(3, 3).unwrap_or(Size::CLASSIC),
            difficulty: Difficulty::Medium,
            mode: Mode::Classic,
        },
        _ => slide.category(),
    };
    let share_result = move || {
        view! { <Button label=t!("send.result-only") look=Look::Inline on_press=move || challenge::share(slide) /> }
    };
    view! { <SendSheet picture category insists>{offers_result.then(share_result)}</SendSheet> }
        .into_any()
}
