//! Choosing a move in two steps, a tile and then a way, by tap or by key.

use leptos::prelude::*;
use tilework_engine::{
    Direction,
    history::Action,
    paint::{Cell, Move, Outcome},
};

use super::{Paint, wording};

impl Paint {
    /// What each move of the selected tile would do.
    pub(super) fn options(self) -> Vec<Outcome> {
        let selected = self.selected.get();
        selected.map_or(Vec::new(), |cell| self.board.read().options(cell).collect())
    }

    /// Plays toward a marked target; any other cell is selected instead.
    pub(super) fn tap(self, cell: Cell) {
        match self.options().iter().find(|option| option.target == cell) {
            Some(option) => self.act(Action::Move(option.played)),
            None => self.select(cell),
        }
    }

    /// Selects the tile on this cell if it has dots, and otherwise nothing.
    pub(super) fn select(self, cell: Cell) {
        self.cursor.set(cell);
        self.selected.set(self.has_dots(cell).then_some(cell));
        let words = wording::selection(&self.board.read(), cell, &self.options());
        self.announcer.say(words);
    }

    pub(super) fn deselect(self) {
        if self.selected.write().take().is_some() {
            self.announcer.say("Put down.".to_owned());
        }
    }

    pub(super) fn toggle_selection(self) {
        match self.selected.get() {
            Some(_) => self.deselect(),
            None => self.select(self.cursor.get()),
        }
    }

    /// Selects the next tile with dots in reading order, going round.
    pub(super) fn select_next(self) {
        let cells = self.board.read().cells();
        let movers: Vec<_> = cells.filter(|&cell| self.has_dots(cell)).collect();
        let later = movers
            .iter()
            .find(|&&cell| Some(cell) > self.selected.get());
        if let Some(&cell) = later.or(movers.first()) {
            self.select(cell);
        }
    }

    /// What an arrow key does: it spends a dot of the selected tile, or else moves the cursor.
    pub(super) fn push(self, direction: Direction) {
        let Some(cell) = self.selected.get() else {
            let board = self.board.read();
            let next = self.cursor.get().step(direction);
            if let Some(next) = next.filter(|&next| board.cells().any(|cell| cell == next)) {
                self.cursor.set(next);
            }
            return;
        };
        self.spend(Move { cell, direction });
        // The tile stays in hand for as long as it can move.
        let cell = self.cursor.get();
        if self.board.read().options(cell).next().is_some() {
            self.selected.set(Some(cell));
        }
    }

    /// Makes the move, or says that there is none.
    pub(super) fn spend(self, played: Move) {
        let is_legal = self.board.read().preview(played).is_some();
        match is_legal {
            true => self.act(Action::Move(played)),
            false => self
                .announcer
                .say(format!("No move {}.", played.direction.word())),
        }
    }

    pub(super) fn has_dots(self, cell: Cell) -> bool {
        let board = self.board.read();
        !board.is_won() && board.tile(cell).is_some_and(|tile| tile.dots() > 0)
    }
}
