//! What Paint's tests and benchmark share: a plain search, random levels, random play and its odds.

#![allow(
    dead_code,
    clippy::unwrap_used,
    reason = "each test uses a part, and may panic"
)]

use std::collections::{HashMap, HashSet};

use tilework_engine::{
    Random,
    paint::{Board, Cell, Colour, Draft, Floor, Move, Solver, Tile, Verdict},
};

/// Breadth-first search by the public rules, with no pruning but of repeated positions.
pub fn plain_search(start: &Board) -> Option<usize> {
    plain_search_within(start, usize::MAX).unwrap()
}

/// The same, or `None` if one depth has more than so many positions.
pub fn plain_search_within(start: &Board, most_positions: usize) -> Option<Option<usize>> {
    counted_plain_search(start, most_positions).0
}

/// The same, and how many positions it met on the way.
pub fn counted_plain_search(
    start: &Board,
    most_positions: usize,
) -> (Option<Option<usize>>, usize) {
    let mut positions = 1;
    if start.is_won() {
        return (Some(Some(0)), positions);
    }
    let mut layer = vec![start.clone()];
    let mut depth = 0;
    while !layer.is_empty() {
        depth += 1;
        // Every move uses up a dot, so no position comes at two depths.
        let mut seen = HashSet::new();
        let mut next_layer = Vec::new();
        for board in layer {
            for played in board.moves() {
                let mut next = board.clone();
                next.make(played);
                if next.is_won() {
                    return (Some(Some(depth)), positions + 1);
                }
                if seen.insert(packed(&next)) {
                    next_layer.push(next);
                    positions += 1;
                }
                if seen.len() > most_positions {
                    return (None, positions);
                }
            }
        }
        layer = next_layer;
    }
    (Some(None), positions)
}

fn packed(board: &Board) -> Vec<u8> {
    let mut bytes = Vec::with_capacity(3 * board.height() * board.width());
    for cell in board.cells() {
        bytes.push(0x80 | u8::from(board.floor(cell) == Floor::Plain));
        if let Some(tile) = board.tile(cell) {
            bytes.push(tile.dots());
            bytes.extend(tile.layers().iter().map(|&layer| layer as u8));
        }
    }
    bytes
}

/// Whether every move is legal and the last one wins.
pub fn wins(start: &Board, moves: &[Move]) -> bool {
    let mut board = start.clone();
    moves.iter().all(|&played| board.make(played).is_some()) && board.is_won()
}

/// Plays random moves to the end of the game.
pub fn random_game(start: &Board, random: &mut Random) -> (Vec<Move>, Board) {
    let (mut line, mut board) = (Vec::new(), start.clone());
    while let Some(&played) = random.pick(&board.moves().collect::<Vec<_>>()) {
        board.make(played);
        line.push(played);
    }
    (line, board)
}

/// How many of so many random games win.
pub fn lucky_wins(start: &Board, games: usize, random: &mut Random) -> usize {
    (0..games)
        .filter(|_| random_game(start, random).1.is_won())
        .count()
}

/// How many times harder, by the odds of random play, a level of the main path may be than the
/// hardest before it in its chapter.
pub const STEEPEST_STEP: f64 = 20.0;

/// What all the ways to win from a position come to.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Prospects {
    /// The chance of a win, if every move is drawn evenly from the legal ones.
    pub chance: f64,
    /// The moves of the longest win.
    pub longest_win: Option<usize>,
}

impl Prospects {
    /// Exact: it follows every move, but for those that the solver proves hopeless.
    pub fn of(start: &Board) -> Self {
        Self::remembering(start, &mut HashMap::new())
    }

    /// Random play wins once in so many games.
    pub fn odds(self) -> f64 {
        self.chance.recip()
    }

    fn remembering(board: &Board, known: &mut HashMap<Vec<u8>, Self>) -> Self {
        if board.is_won() {
            return Self {
                chance: 1.0,
                longest_win: Some(0),
            };
        }
        let key = packed(board);
        if let Some(&prospects) = known.get(&key) {
            return prospects;
        }
        let mut prospects = Self::default();
        if Solver::new(board).finish() != Verdict::Unsolvable {
            let moves: Vec<_> = board.moves().collect();
            for &played in &moves {
                let mut next = board.clone();
                next.make(played);
                let after = Self::remembering(&next, known);
                prospects.chance += after.chance / moves.len() as f64;
                let length = after.longest_win.map(|length| length + 1);
                prospects.longest_win = prospects.longest_win.max(length);
            }
        }
        known.insert(key, prospects);
        prospects
    }
}

/// Each of a chapter's odds as a multiple of the highest before it. The first has none.
pub fn steps(odds: &[f64]) -> impl Iterator<Item = Option<f64>> {
    (0..odds.len()).map(|index| Some(odds[index] / odds[..index].iter().copied().reduce(f64::max)?))
}

/// What to strew over a board.
#[derive(Clone, Copy, Debug)]
pub struct Scatter {
    pub height: usize,
    pub width: usize,
    pub colours: usize,
    pub tiles: usize,
    pub mobile: usize,
    pub dots: usize,
    pub nested: usize,
    pub floors: usize,
}

impl Scatter {
    /// A draft whose goal is red, which the first mobile tile has. Tiles tend to form groups.
    pub fn draft(self, random: &mut Random) -> Draft {
        let mut draft = Draft::new(self.height, self.width, Colour::Red).unwrap();
        let colour = |random: &mut Random| Colour::ALL[random.below(self.colours)];
        let mut cells: Vec<_> = draft.cells().collect();
        for _ in 0..self.floors {
            let paint = colour(random);
            let floors = [
                Floor::Wall,
                Floor::Painter(paint),
                Floor::LastingPainter(paint),
                Floor::Ice,
                Floor::Ice,
                Floor::SpareDot,
            ];
            draft.set_floor(
                *random.pick(&cells).unwrap(),
                *random.pick(&floors).unwrap(),
            );
        }
        let mut dots = vec![1; self.mobile];
        for _ in self.mobile..self.dots {
            dots[random.below(self.mobile)] += 1;
        }
        random.shuffle(&mut cells);
        for (index, &cell) in cells.iter().enumerate().take(self.tiles) {
            let above = Cell::new(cell.row.saturating_sub(1), cell.col);
            let beside = Cell::new(cell.row, cell.col.saturating_sub(1));
            let neighbour = draft
                .tile(above)
                .or(draft.tile(beside))
                .filter(|_| random.below(3) > 0);
            let outer = neighbour.map_or(colour(random), |tile| tile.colour());
            let mut layers = vec![if index == 0 { Colour::Red } else { outer }];
            while random.below(self.tiles + 1) < self.nested && layers.len() < 6 {
                layers.push(colour(random));
            }
            let dots = dots.get(index).map_or(0, |&dots: &u8| dots.min(9));
            draft.set_tile(cell, Some(Tile::new(&layers, dots).unwrap()));
        }
        draft
    }
}

/// A level with any kind of piece, small enough for the plain search.
pub fn small_draft(random: &mut Random) -> Draft {
    let mobile = 1 + random.below(4);
    Scatter {
        height: 1 + random.below(4),
        width: 2 + random.below(3),
        colours: 2 + random.below(3),
        tiles: mobile + 1 + random.below(4),
        mobile,
        dots: 4 + random.below(5),
        nested: random.below(3),
        floors: random.below(7),
    }
    .draft(random)
}
