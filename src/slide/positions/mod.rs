//! Positions and games that are kept, or that come from elsewhere: Record and Recall, named saves,
//! files, patterns and text.

mod challenge;
mod incoming;
mod position_field;
mod recorder;
mod save_list;
pub mod saves;
mod sheet;
mod thumbnail;

use leptos::prelude::*;
use tilework_engine::slide::{Board, Deal, SavedGame};

use super::{Slide, attempt::Attempt, links, wording};
use crate::{
    platform::{address::Router, chance, setting::Setting, time},
    ui::{Announcer, Notices},
};
pub use challenge::{Challenge, ChallengeLine, ShareChallenge};
pub use incoming::{claims_file, claims_text, open_file, open_text};
pub use recorder::Recorder;
pub use sheet::{PositionsContent, PositionsSheet};

#[derive(Clone, Copy)]
pub struct Positions {
    pub sheet_open: RwSignal<bool>,
    /// The position that was last recorded, saved or loaded.
    recorded: Setting<Option<Board>>,
    /// The result that came with the latest link.
    pub challenge: Setting<Option<Challenge>>,
    notices: Notices,
    announcer: Announcer,
    router: Router,
}

impl Positions {
    pub fn new() -> Self {
        Self {
            sheet_open: RwSignal::new(false),
            recorded: Setting::new("slide.recorded", None),
            challenge: Setting::new("slide.challenge", None),
            notices: expect_context(),
            announcer: expect_context(),
            router: expect_context(),
        }
    }
}

impl Slide {
    /// The board in play, unless the player is not meant to see it.
    fn open_board(self) -> Option<Board> {
        self.with(|attempt| (!attempt.game.is_blind()).then(|| attempt.game.board().clone()))
    }

    pub fn record(self) {
        let news = match self.remember() {
            true => "Position recorded.",
            false => "A blindfold game's position can't be recorded.",
        };
        self.positions.notices.tell(news.to_owned());
    }

    fn remember(self) -> bool {
        let board = self.open_board();
        let is_open = board.is_some();
        if is_open {
            self.positions.recorded.set(board);
        }
        is_open
    }

    pub fn recall(self) {
        if let Some(board) = self.positions.recorded.get() {
            self.load_position(board);
        }
    }

    fn saved_game(self) -> SavedGame {
        self.with(|attempt| SavedGame {
            game: attempt.game.clone(),
            clock: attempt.clock.reading(time::now()),
        })
    }

    fn load_position(self, board: Board) {
        self.start(Deal::given(board));
        self.show_loaded();
    }

    fn load_game(self, saved: SavedGame) {
        let picture = self.with(|attempt| attempt.picture.clone());
        let id = chance::unique_id();
        self.take_up(Attempt::continuing(id, saved.game, saved.clock, picture));
        self.show_loaded();
    }

    fn show_loaded(self) {
        self.remember();
        self.show_board();
        let gap = wording::gap(&self.board.read());
        self.positions.announcer.say(format!("Loaded. {gap}"));
    }

    /// A drop or a paste can come on any page.
    fn show_board(self) {
        self.positions.sheet_open.set(false);
        if !links::is_board_page(&self.positions.router.address()) {
            self.positions.router.go("/slide");
        }
    }
}
