//! The Slide page: the board, with its counters and its toolbar around it.

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::play::{Intent, Outcome};

use super::{
    assist::LazyAssistant,
    board::Board,
    commands::{COMMANDS, Page},
    counters::Counters,
    links,
    look_alikes::LookAlikes,
    open_sheets::Sheet,
    options::Options,
    settings::Settings,
    sheets::{self, Sheets},
    speed::{self, in_speed},
    state::Slide,
    status::Status,
    toolbar::Toolbar,
};
use crate::{
    game::{Confetti, GameLayout, Keymap},
    route::Section,
    text::t,
    ui::{
        Button, Look,
        icon::{self, Icon},
    },
};

#[component]
pub fn SlidePage() -> impl IntoView {
    let slide: Slide = expect_context();
    let assistant = LazyAssistant::new(slide);
    provide_context(assistant);
    provide_context(LookAlikes::watch(slide));
    let page = Page { slide, assistant };
    provide_context(Keymap::listen(slide.settings.keys, COMMANDS, page));
    links::follow(slide);
    fetch_ahead(slide);
    on_cleanup(move || {
        // A change of language draws the page afresh, and the player has not left.
        if untrack(|| slide.services.router.route().section()) != Some(Section::Slide) {
            slide.games.send(Intent::Leave);
        }
    });

    let opener = move |label: String, icon: Icon, sheet| {
        view! { <Button label look=Look::Bare icon on_press=move || slide.sheets.open(sheet) /> }
    };
    let corner = move || {
        view! {
            {opener(t!("action.help"), icon::HELP, Sheet::Help)}
            {opener(t!("action.settings"), icon::SETTINGS, Sheet::Settings)}
        }
    };
    let stage = move || {
        view! {
            <div class="easel">
                <Board />
                <Confetti games=slide.games is_record=move || slide.new_bests.get().any() />
            </div>
            <Toolbar />
        }
    };
    let Settings {
        speed,
        speed_animation,
        ..
    } = slide.settings;
    let class = Signal::derive(move || match (speed.get(), speed_animation.get()) {
        (true, false) => "slide speed still",
        (true, true) => "slide speed",
        (false, _) => "slide",
    });
    let report = move || view! { <Counters /> {in_speed(speed::averages)} <Status /> };
    view! {
        <GameLayout class corner report stage extras=Options />
        <Sheets />
    }
}

/// Once play begins, the hints, the card of a win and the sheets are fetched, to be there in time.
fn fetch_ahead(slide: Slide) {
    let is_asked = StoredValue::new(false);
    slide.games.on_outcome(move |outcome| {
        let is_play = matches!(outcome, Outcome::Moved(_) | Outcome::Arrived(_));
        if is_play && !std::mem::replace(&mut *is_asked.write_value(), true) {
            spawn_local(async { _ = sheets::content().await });
        }
    });
}
