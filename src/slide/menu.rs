//! The sheet that holds what the first page has no room for.

use leptos::prelude::*;
use tilework_engine::{
    play::{Intent, Place},
    slide::Category,
};

use super::{
    assist::{AssistKind, Assistant, PasteForm},
    positions::{PositionsSheet, Recorder},
    state::Slide,
    stats::BestsList,
    unfinished, wording,
};
use crate::{
    game::{HoldClock, UnfinishedGames},
    pictures::gallery_sheet,
    platform::page,
    text::t,
    ui::{
        Button, ChoiceSelect, Dialog, DialogButton, Lazy, Look,
        icon::{self, Icon},
    },
};

#[component]
pub fn MenuButton() -> impl IntoView {
    let slide: Slide = expect_context();
    let assistant: Assistant = expect_context();
    let games = slide.games;
    let [open, unfinished, paste, pictures, bests] = [false; 5].map(RwSignal::new);
    // It outlives its sheet, which a stray tap can close.
    let pasted = RwSignal::default();
    // The menu closes first, so that the board shows after whatever it leads to.
    let item = move |label: String, icon: Icon, is_enabled: Signal<bool>, run: Callback<()>| {
        let on_press = move || {
            open.set(false);
            run.run(());
        };
        view! { <Button label icon disabled=move || !is_enabled.get() on_press /> }.into_any()
    };
    let sheet = move |label, icon, sheet: RwSignal<bool>| {
        item(label, icon, true.into(), (move || sheet.set(true)).into())
    };
    let items = move || {
        let is_away = Signal::derive(move || games.current(|it| *it.place() != Place::free()));
        let can_teach = Signal::derive(move || assistant.is_available());
        let has_replaced = Signal::derive(move || games.session(|it| it.replaced().is_some()));
        let teach = move || {
            page::scroll_to_top();
            assistant.ask(AssistKind::Lesson);
        };
        let take_back = move || games.send(Intent::TakeBack);
        vec![
            item(
                t!("slide.daily"),
                icon::CALENDAR,
                true.into(),
                (move || slide.open_daily()).into(),
            ),
            item(
                t!("slide.free-play"),
                icon::GRID,
                is_away,
                (move || slide.open_free_play()).into(),
            ),
            sheet(t!("unfinished.title"), icon::UNFINISHED, unfinished),
            item(t!("slide.teach"), icon::TEACH, can_teach, teach.into()),
            sheet(t!("paste.title"), icon::PLAY, paste),
            sheet(t!("positions.title"), icon::FOLDER, slide.positions_open),
            sheet(t!("pictures.title"), icon::PICTURE, pictures),
            sheet(t!("bests.title"), icon::TROPHY, bests),
            item(
                t!("slide.take-back"),
                icon::UNDO,
                has_replaced,
                take_back.into(),
            ),
        ]
    };
    let resume = move |id| games.send(Intent::Resume(id));
    let mode = move || slide.category().mode;
    let play_mode = move |mode| {
        slide.shuffle_as(Category {
            mode,
            ..slide.category()
        })
    };
    view! {
        <DialogButton label=t!("slide.more") look=Look::Tool icon=icon::MORE open>
            <Recorder menu_open=open />
            <ChoiceSelect label=t!("slide.mode") value=mode on_choose=play_mode />
            <p class="hint-text">{move || wording::rule(mode())}</p>
            <div class="menu">{items()}</div>
        </DialogButton>
        <Dialog title=t!("unfinished.title") open=unfinished>
            <HoldClock games />
            <UnfinishedGames games summary=unfinished::summary on_choose=resume />
        </Dialog>
        <Dialog title=t!("paste.title") open=paste>
            <HoldClock games />
            <PasteForm text=pasted />
        </Dialog>
        <PositionsSheet />
        <Dialog title=t!("pictures.title") open=pictures>
            <HoldClock games />
            <Lazy load=gallery_sheet />
        </Dialog>
        <Dialog title=t!("bests.title") open=bests>
            <HoldClock games />
            <BestsList />
        </Dialog>
    }
}
