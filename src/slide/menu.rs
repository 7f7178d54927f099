//! The sheet that holds what the first page has no room for.

use leptos::prelude::*;
use tilework_engine::{
    history::Action,
    play::{Intent, Place},
};

use super::{
    assist::{AssistCommand, AssistKind, LazyAssistant},
    open_sheets::Sheet,
    state::Slide,
};
use crate::{
    text::{Message, msg, t},
    ui::{
        MenuItem,
        icon::{self, Icon},
    },
};

/// What an item acts on.
#[derive(Clone, Copy)]
struct Page {
    slide: Slide,
    assistant: LazyAssistant,
}

/// A name, what it does, an icon, whether it can be done now, and the doing.
type Item = (Message, Message, Icon, fn(Page) -> bool, fn(Page));

#[rustfmt::skip]
const THIS_GAME: &[Item] = &[
    (msg!("action.restart"), msg!("menu.restart"), icon::RESTART, always, |it| it.slide.games.send(Intent::Restart)),
    (msg!("action.redo"), msg!("menu.redo"), icon::REDO, can_redo, |it| it.slide.games.send(Intent::Redo)),
    (msg!("slide.teach"), msg!("menu.teach"), icon::TEACH, can_help, |it| it.assistant.run(AssistCommand::Teach)),
    (msg!("slide.solve"), msg!("menu.solve"), icon::WAND, can_help, |it| it.assistant.ask(AssistKind::Solution)),
];

#[rustfmt::skip]
const OTHER_GAMES: &[Item] = &[
    (msg!("daily.puzzle"), msg!("menu.daily"), icon::CALENDAR, always, |it| it.slide.open_daily()),
    (msg!("pictures.title"), msg!("menu.pictures"), icon::PICTURE, always, |it| it.slide.sheets.open(Sheet::Pictures)),
    (msg!("unfinished.title"), msg!("menu.unfinished"), icon::UNFINISHED, always, |it| it.slide.sheets.open(Sheet::Unfinished)),
    (msg!("bests.title"), msg!("menu.bests"), icon::TROPHY, always, |it| it.slide.sheets.open(Sheet::Bests)),
    (msg!("slide.free-play"), msg!("menu.free-play"), icon::LEVELS, is_away, |it| it.slide.open_free_play()),
    (msg!("slide.take-back"), msg!("menu.take-back"), icon::UNDO, has_replaced, |it| it.slide.games.send(Intent::TakeBack)),
];

#[rustfmt::skip]
const FOR_OTHERS: &[Item] = &[
    (msg!("send.title"), msg!("menu.send"), icon::SEND, always, |it| it.slide.sheets.open(Sheet::Send)),
    (msg!("embed.title"), msg!("menu.embed"), icon::EMBED, always, |it| it.slide.sheets.open(Sheet::Embed)),
];

#[rustfmt::skip]
const PRACTICE: &[Item] = &[
    (msg!("positions.record"), msg!("menu.record"), icon::BOOKMARK, always, |it| it.slide.record()),
    (msg!("positions.recall"), msg!("menu.recall"), icon::RECALL, has_recorded, |it| it.slide.recall()),
    (msg!("positions.title"), msg!("menu.positions"), icon::FOLDER, always, |it| it.slide.sheets.open(Sheet::Positions)),
    (msg!("paste.title"), msg!("menu.paste"), icon::PLAY, always, |it| it.slide.sheets.open(Sheet::Paste)),
    (msg!("slide.reset"), msg!("menu.reset"), icon::GRID, always, |it| it.slide.reset()),
];

#[component]
pub fn Menu() -> impl IntoView {
    let page = Page {
        slide: expect_context(),
        assistant: expect_context(),
    };
    let item = |&(label, detail, icon, is_enabled, run): &Item| {
        let (disabled, on_press) = (move || !is_enabled(page), move || run(page));
        view! { <MenuItem label=label.text() detail=detail.text() icon disabled on_press /> }
    };
    let group = |title: String, items: &[Item]| {
        view! {
            <h3>{title}</h3>
            <div class="menu-items">{items.iter().map(item).collect_view()}</div>
        }
    };
    vec![
        group(t!("menu.this-game"), THIS_GAME),
        group(t!("menu.other-games"), OTHER_GAMES),
        group(t!("menu.for-others"), FOR_OTHERS),
        group(t!("menu.practice"), PRACTICE),
    ]
}

fn always(_: Page) -> bool {
    true
}

fn can_redo(Page { slide, .. }: Page) -> bool {
    slide.games.current(|it| it.allows(Action::Redo))
}

fn can_help(Page { slide, .. }: Page) -> bool {
    slide.is_in_play()
}

fn is_away(Page { slide, .. }: Page) -> bool {
    slide.games.current(|it| *it.place() != Place::free())
}

fn has_replaced(Page { slide, .. }: Page) -> bool {
    slide.games.session(|it| it.replaced().is_some())
}

fn has_recorded(Page { slide, .. }: Page) -> bool {
    slide.settings.recorded.get().is_some()
}
