//! The Slide page: the board, with its stats and its toolbar around it.

use leptos::prelude::*;
use tilework_engine::play::Intent;

use super::{
    assist::Assistant,
    board::Board,
    commands::{COMMANDS, Page},
    help::HelpButton,
    links,
    look_alikes::LookAlikes,
    options::Options,
    positions::Recorder,
    settings_sheet::SettingsButton,
    state::Slide,
    stats::Stats,
    status::Status,
    toolbar::{Toolbar, Tools},
};
use crate::{
    game::{GameLayout, Keymap},
    text::t,
    ui::Look,
};

#[component]
pub fn SlidePage() -> impl IntoView {
    let slide: Slide = expect_context();
    let (assistant, help_open) = (Assistant::new(slide), RwSignal::new(false));
    provide_context(assistant);
    provide_context(LookAlikes::watch(slide));
    let keymap = Keymap::listen(
        slide.settings.keys,
        COMMANDS,
        Page {
            slide,
            assistant,
            help_open,
        },
    );
    links::follow(slide);
    on_cleanup(move || slide.games.send(Intent::Leave));

    view! {
        <GameLayout
            corner=move || view! { <HelpButton open=help_open keymap /> <SettingsButton /> }
            report=|| view! { <Stats /> <Status /> }
            stage=|| view! { <Board /> <Toolbar /> }
            extras=|| view! { <Tools /> <Recorder look=Look::Tool /> <Options /> }
        />
        <p class="blurb">{t!("slide.blurb")}</p>
    }
}
