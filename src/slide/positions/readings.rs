//! Loading a position that was read from a text, and asking which if it could be several.

use leptos::prelude::*;
use tilework_engine::slide::{
    Board, Moves,
    import::{Reading, Source},
};

use crate::{
    route::Route,
    slide::{open_sheets::Sheet, state::Slide, thumbnail::thumbnail},
    text::{msg, sentences, t},
};

impl Slide {
    /// It says whatever was done to the text.
    pub(super) fn load_reading(self, reading: Reading) {
        let size = reading.board.size();
        let how = match reading.source {
            Source::Scramble => t!("readings.scramble", size),
            Source::GapFirst => t!("readings.gap-first"),
            _ => String::new(),
        };
        self.load_with(reading.board, reading.solution, how);
    }

    pub(super) fn load_with(self, board: Board, solution: Option<Moves>, how: String) {
        self.load_position(board);
        let notices = self.services.notices;
        match solution {
            Some(moves) => {
                let news = sentences(&[how, t!("readings.has-solution", moves = moves.len())]);
                self.sheets.solution.set(moves.to_string());
                notices.offer(news, msg!("readings.see-solution"), move || {
                    self.ask(Sheet::Paste)
                });
            }
            None if how.is_empty() => {}
            None => notices.tell(how),
        }
    }

    /// A drop or a paste can come on any page.
    pub(super) fn ask(self, sheet: Sheet) {
        self.sheets.close_all();
        if untrack(|| self.services.router.route().section()) != Route::Slide.section() {
            self.services.router.go(Route::Slide);
        }
        // A sheet that is open already must be drawn afresh.
        request_animation_frame(move || self.sheets.open(sheet));
    }
}

#[component]
pub fn Readings() -> impl IntoView {
    let slide: Slide = expect_context();
    let readings = slide.sheets.readings.get_value();
    let advice = t!("readings.advice", count = readings.len());
    let button = |(reading, number): (Reading, usize)| {
        let (picture, position) = (thumbnail(&reading.board, false), reading.board.to_string());
        let load = move |_| slide.load_reading(reading.clone());
        view! {
            <button type="button" class="button" aria-description=position on:click=load>
                {picture} {t!("readings.position", number)}
            </button>
        }
    };
    view! {
        <p>{advice}</p>
        <div class="patterns">{readings.into_iter().zip(1..).map(button).collect_view()}</div>
    }
}
