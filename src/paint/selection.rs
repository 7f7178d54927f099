//! Choosing a move in two steps, a tile and then a way, by tap or by key.

use leptos::prelude::*;
use tilework_engine::{
    Direction,
    paint::{Board, Cell, Move, Outcome},
    play::{Intent, PaintGame},
};

use super::wording;
use crate::{
    game::Games,
    platform::lasting::Lasting,
    text::{Words, t},
    ui::{Cue, Services},
};

#[derive(Clone, Copy)]
pub struct Selection {
    /// The tile whose targets are marked.
    pub selected: Lasting<RwSignal<Option<Cell>>>,
    /// Where the keyboard is.
    pub cursor: Lasting<RwSignal<Cell>>,
    games: Games<PaintGame>,
    board: Lasting<Memo<Board>>,
    services: Services,
}

impl Selection {
    pub fn new(games: Games<PaintGame>, board: Lasting<Memo<Board>>, services: Services) -> Self {
        let (selected, cursor) = (Lasting::default(), Lasting::default());
        let selection = Self {
            selected,
            cursor,
            games,
            board,
            services,
        };
        selection.reset();
        selection
    }

    /// Puts the cursor on the first tile that can move.
    pub fn reset(self) {
        let first = self.board.read_untracked().moves().next();
        self.put_down_at(first.map_or(Cell::default(), |first| first.cell));
    }

    pub fn put_down_at(self, cursor: Cell) {
        self.selected.set(None);
        self.cursor.set(cursor);
    }

    /// What each move of the selected tile would do.
    pub fn options(self) -> Vec<Outcome> {
        let selected = self.selected.get();
        selected.map_or(Vec::new(), |cell| self.board.read().options(cell).collect())
    }

    /// Plays toward a marked target; any other cell is selected instead.
    pub fn tap(self, cell: Cell) {
        match self.options().iter().find(|option| option.target == cell) {
            Some(option) => self.games.send(Intent::Move(option.played)),
            None => self.select(cell),
        }
    }

    /// Selects the tile on this cell if it has dots, and otherwise nothing.
    pub fn select(self, cell: Cell) {
        self.cursor.set(cell);
        self.selected.set(self.has_dots(cell).then_some(cell));
        let words = wording::selection(&self.board.read(), cell, &self.options());
        self.services.announcer.say(words);
    }

    pub fn deselect(self) {
        if self.selected.write().take().is_some() {
            self.services.announcer.say(t!("paint.said.put-down"));
        }
    }

    pub fn toggle(self) {
        match self.selected.get() {
            Some(_) => self.deselect(),
            None => self.select(self.cursor.get()),
        }
    }

    /// Selects the next tile with dots in reading order, going round.
    pub fn select_next(self) {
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
    pub fn push(self, direction: Direction) {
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
    pub fn spend(self, played: Move) {
        if self.board.read().preview(played).is_some() {
            return self.games.send(Intent::Move(played));
        }
        let direction = played.direction.words();
        self.services.preferences.play(Cue::Blocked);
        self.services
            .announcer
            .say(t!("paint.said.no-move", direction));
    }

    pub fn has_dots(self, cell: Cell) -> bool {
        let board = self.board.read();
        !board.is_won() && board.tile(cell).is_some_and(|tile| tile.dots() > 0)
    }
}
