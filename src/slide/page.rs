//! The Slide page: the board, with its counters and controls around it.

use leptos::prelude::*;

use super::{
    Slide,
    assist::Helper,
    board::PlayBoard,
    counters::Counters,
    easel::LookAlikes,
    help::HelpButton,
    links::follow_links,
    options::Options,
    positions::Recorder,
    settings_sheet::SettingsButton,
    status::Status,
    toolbar::{Controls, Tools},
};
use crate::ui::Look;

#[component]
pub fn SlidePage() -> impl IntoView {
    let slide: Slide = expect_context();
    let help_open = RwSignal::new(false);
    let helper = Helper::new(slide);
    provide_context(helper);
    provide_context(LookAlikes::watch(slide));
    follow_links(slide);
    slide
        .settings
        .keymap
        .listen(move |command| command.run(slide, helper, help_open));
    on_cleanup(move || slide.leave());

    view! {
        <div class="game">
            <div class="game-corner">
                <HelpButton open=help_open />
                <SettingsButton />
            </div>
            <div class="game-report">
                <Counters />
                <Status />
            </div>
            <div class="game-stage">
                <PlayBoard />
                <Controls />
            </div>
            <div class="game-extras">
                <Tools />
                <Recorder look=Look::Tool />
                <Options />
            </div>
        </div>
        <p class="blurb">
            "Press Shuffle, then put the tiles back in order. Press or drag any tile in line with "
            "the gap to slide it, or use the arrow keys."
        </p>
    }
}
