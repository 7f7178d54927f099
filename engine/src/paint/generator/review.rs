//! Judges how well a solved level fits its recipe.

use super::{Difficulty, Kind, Recipe};
use crate::{
    Random,
    paint::{Board, Cell, Draft, Floor, Move},
};

const RANDOM_GAMES: u64 = 24;

#[derive(Clone)]
pub(super) struct Review {
    pub draft: Draft,
    pub par: usize,
    /// Higher is better.
    pub merit: i32,
    /// The floors that act in the solution.
    pub used_floors: Vec<Cell>,
    /// The tiles that the solution neither plays nor paints.
    pub idle_tiles: Vec<Cell>,
    paints: usize,
}

impl Review {
    pub fn new(recipe: &Recipe, draft: Draft, solution: &[Move]) -> Self {
        let mut board = draft.board();
        let outcomes: Vec<_> = solution
            .iter()
            .filter_map(|&played| board.make(played).cloned())
            .collect();
        let start = draft.board();

        let mut used_floors = Vec::new();
        for outcome in &outcomes {
            used_floors.extend(outcome.triggered.map(|_| outcome.destination));
            let path = std::iter::successors(Some(outcome.target), |cell| {
                cell.step(outcome.played.direction)
            });
            if outcome.travels() {
                used_floors.extend(path.take_while(|&cell| cell != outcome.destination));
            }
        }
        let played = |id| outcomes.iter().any(|outcome| outcome.tile == id);
        let painted = |id| {
            outcomes
                .iter()
                .flat_map(|outcome| &outcome.painted)
                .any(|painted| painted.tile == id)
        };
        let idle = start
            .tiles()
            .enumerate()
            .filter(|&(id, _)| !played(id) && !painted(id));
        let idle_tiles: Vec<_> = idle.map(|(_, (cell, _))| cell).collect();

        let is_used = |kind| match kind {
            Kind::NestedTile => start.tiles().any(|(_, tile)| tile.layers().len() > 1),
            Kind::Wall => draft.cells().any(|cell| draft.floor(cell) == Floor::Wall),
            _ => used_floors
                .iter()
                .any(|&cell| Kind::of(draft.floor(cell)) == Some(kind)),
        };
        let kinds = Kind::ALL.into_iter().filter(|&kind| is_used(kind)).count();
        let floors = draft
            .cells()
            .filter(|&cell| draft.floor(cell) != Floor::Plain);
        let idle_floors = floors.filter(|cell| !used_floors.contains(cell)).count();

        let (par, wanted_par) = (solution.len(), recipe.difficulty.par());
        let paints = outcomes
            .iter()
            .filter(|outcome| !outcome.painted.is_empty())
            .count();
        let detours = outcomes
            .iter()
            .filter(|outcome| !outcome.painted.is_empty() && outcome.colour != draft.goal())
            .count();
        let players = (0..start.tiles().len()).filter(|&id| played(id)).count();
        let unspent: usize = board
            .tiles()
            .map(|(_, tile)| usize::from(tile.dots()))
            .sum();
        let wanted_tiles = (draft.height() * draft.width() * 2 / 5).clamp(5, 2 * wanted_par + 4);

        let rewards = 10 * kinds
            + 12 * detours.min(wanted_par / 3)
            + 8 * players.min(wanted_par / 2)
            + 6 * span(&start);
        let penalties = 30 * par.abs_diff(wanted_par)
            + 8 * paints.abs_diff(wanted_par.div_ceil(2))
            + 7 * unspent.abs_diff(recipe.difficulty.unspent_dots())
            + 5 * start.tiles().len().abs_diff(wanted_tiles)
            + 8 * idle_tiles.len()
            + 3 * idle_floors;
        let merit = rewards as i32 - penalties as i32;
        Self {
            draft,
            par,
            merit,
            used_floors,
            idle_tiles,
            paints,
        }
    }

    pub fn is_trivial(&self) -> bool {
        self.par < 3 || self.paints < 2
    }

    /// Lowers the merit for each random game that wins, and returns how many were played.
    pub fn charge_for_luck(&mut self, difficulty: Difficulty, random: &mut Random) -> u64 {
        // An easy level may be forgiving.
        if difficulty == Difficulty::Easy {
            return 0;
        }
        for _ in 0..RANDOM_GAMES {
            let mut board = self.draft.board();
            while let Some(&played) = random.pick(&board.moves().collect::<Vec<_>>()) {
                board.make(played);
            }
            self.merit -= 10 * i32::from(board.is_won());
        }
        RANDOM_GAMES
    }
}

/// How many rows and columns have a tile, so that a level fills its board.
fn span(board: &Board) -> usize {
    let lines = |line: fn(Cell) -> usize| {
        board
            .tiles()
            .fold(0u16, |set, (cell, _)| set | 1 << line(cell))
    };
    (lines(|cell| cell.row).count_ones() + lines(|cell| cell.col).count_ones()) as usize
}
