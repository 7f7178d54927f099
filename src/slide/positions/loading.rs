//! Taking a position or a game from the board, and putting one on it.

use leptos::prelude::*;
use tilework_engine::{
    play::Intent,
    slide::{Board, Deal, SavedGame},
};

use crate::{
    platform::time,
    route::Route,
    slide::{state::Slide, wording},
    text::t,
};

impl Slide {
    pub fn record(self) {
        self.services.notices.tell(match self.remember() {
            true => t!("positions.recorded"),
            false => t!("positions.blind"),
        });
    }

    pub fn recall(self) {
        if let Some(board) = self.settings.recorded.get() {
            self.load_position(board);
        }
    }

    /// The board in play, unless the player is not meant to see it.
    pub(super) fn visible_board(self) -> Option<Board> {
        self.games
            .game(|it| (!it.game.is_blind()).then(|| it.game.board().clone()))
    }

    /// Keeps the position for Recall, and returns whether it could.
    pub(super) fn remember(self) -> bool {
        let board = self.visible_board();
        board
            .map(|board| self.settings.recorded.set(Some(board)))
            .is_some()
    }

    pub(super) fn saved_game(self) -> SavedGame {
        self.games.current(|attempt| SavedGame {
            game: attempt.game().game.clone(),
            clock: attempt.clock().reading(time::now()),
        })
    }

    pub(super) fn load_position(self, board: Board) {
        self.start(Deal::given(board));
        self.show_loaded();
    }

    pub(super) fn load_game(self, saved: SavedGame) {
        let mut game = self.new_game(saved.game.deal().clone());
        game.game = saved.game;
        self.games.send(Intent::Load(game, saved.clock));
        self.show_loaded();
    }

    /// A drop or a paste can come on any page.
    pub(super) fn show_loaded(self) {
        self.remember();
        self.sheets.close_all();
        if self.services.router.route() != Route::Slide {
            self.services.router.go(Route::Slide);
        }
        self.say(&[t!("positions.loaded"), wording::gap(&self.board.read())]);
    }
}
