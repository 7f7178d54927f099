//! Judges how well a solved level fits its recipe. The weights are a matter of taste.

use std::iter::successors;

use super::{Difficulty, Kind, Recipe, mutation::mirror};
use crate::{
    Random,
    paint::{Board, Cell, Draft, Move, Outcome},
};

/// The reward for each kind of piece that matters to the level.
pub(super) const KIND_MERIT: i32 = 35;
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
        let start = draft.board();
        let mut end = start.clone();
        let outcomes: Vec<_> = solution
            .iter()
            .filter_map(|&played| end.make(played).cloned())
            .collect();
        let is_idle = |id| {
            let involves = |outcome: &Outcome| {
                outcome.tile == id || outcome.painted.iter().any(|painted| painted.tile == id)
            };
            !outcomes.iter().any(involves)
        };
        let idle_tiles = start.tiles().enumerate().filter(|&(id, _)| is_idle(id));
        let mut review = Self {
            par: solution.len(),
            merit: 0,
            used_floors: outcomes.iter().flat_map(floors_used).collect(),
            idle_tiles: idle_tiles.map(|(_, (cell, _))| cell).collect(),
            paints: outcomes
                .iter()
                .filter(|outcome| !outcome.painted.is_empty())
                .count(),
            draft,
        };
        review.merit = review.play_merit(recipe.difficulty, &outcomes, &end)
            + review.piece_merit(&start)
            + look_merit(&review.draft, &start, recipe.difficulty);
        review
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

    /// The right length, half of it paints, some in another colour than the goal, by several tiles.
    fn play_merit(&self, difficulty: Difficulty, outcomes: &[Outcome], end: &Board) -> i32 {
        let wanted_par = difficulty.par();
        let is_detour =
            |outcome: &&Outcome| !outcome.painted.is_empty() && outcome.colour != end.goal();
        let detours = outcomes.iter().filter(is_detour).count();
        let players = distinct(outcomes.iter().map(|outcome| outcome.tile));
        let unspent: usize = end.tiles().map(|(_, tile)| usize::from(tile.dots())).sum();
        let rewards = 12 * detours.min(wanted_par / 3) + 8 * players.min(wanted_par / 2);
        let penalties = 35 * self.par.abs_diff(wanted_par)
            + 8 * self.paints.abs_diff(wanted_par.div_ceil(2))
            + 9 * unspent.abs_diff(difficulty.unspent_dots());
        rewards as i32 - penalties as i32
    }

    /// Every kind on offer is used, and little lies idle.
    fn piece_merit(&self, start: &Board) -> i32 {
        let floors = || {
            start
                .cells()
                .filter_map(|cell| Some((cell, Kind::of(start.floor(cell))?)))
        };
        let is_used = |kind| match kind {
            Kind::NestedTile => start.tiles().any(|(_, tile)| tile.layers().len() > 1),
            // Whether walls matter takes another search, which is left to the caller.
            Kind::Wall => floors().any(|floor| floor.1 == kind),
            _ => floors().any(|floor| floor.1 == kind && self.used_floors.contains(&floor.0)),
        };
        let kinds = Kind::ALL.into_iter().filter(|&kind| is_used(kind)).count();
        let idle_floors = floors()
            .filter(|(cell, _)| !self.used_floors.contains(cell))
            .count();
        KIND_MERIT * kinds as i32 - (20 * self.idle_tiles.len() + 3 * idle_floors) as i32
    }
}

/// Enough tiles, in every row and column, and as a symmetrical picture.
fn look_merit(draft: &Draft, start: &Board, difficulty: Difficulty) -> i32 {
    let wanted_tiles = (draft.height() * draft.width() * 2 / 5).clamp(5, difficulty.par() + 12);
    let rows = distinct(start.tiles().map(|(cell, _)| cell.row));
    let columns = distinct(start.tiles().map(|(cell, _)| cell.col));
    let unmatched = start.tiles().filter(|&(cell, tile)| {
        draft
            .tile(mirror(draft, cell))
            .is_none_or(|image| image.colour() != tile.colour())
    });
    let penalties = 7 * start.tiles().len().abs_diff(wanted_tiles) + 4 * unmatched.count();
    (7 * (rows + columns)) as i32 - penalties as i32
}

/// The ice that a move crosses, and any floor that it sets off.
fn floors_used(outcome: &Outcome) -> impl Iterator<Item = Cell> {
    let first = outcome.travels().then_some(outcome.target);
    let crossed = successors(first, |cell| cell.step(outcome.played.direction));
    let triggered = outcome.triggered.map(|_| outcome.destination);
    crossed
        .take_while(|&cell| cell != outcome.destination)
        .chain(triggered)
}

/// How many different numbers there are. All are below 64.
fn distinct(numbers: impl Iterator<Item = usize>) -> usize {
    numbers
        .fold(0u64, |set, number| set | 1 << number)
        .count_ones() as usize
}
