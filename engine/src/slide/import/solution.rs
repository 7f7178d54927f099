//! A solution as other programs and people write it. Some forms make sense only on a board.

use super::lines;
use crate::{
    Direction,
    slide::{Board, Move, Moves, MovesError, Tile},
};

const WORDS: [(&str, &str); 4] = [("up", "U"), ("down", "D"), ("left", "L"), ("right", "R")];
/// How many words beside a position are tried as its solution.
const MAX_CANDIDATES: usize = 400;

/// What a solution's text names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Notation {
    /// The way that each tile goes, as we write it.
    Tiles,
    /// The way that the gap goes.
    Gap,
    /// The tiles that are pressed.
    Numbers,
}

/// Moves that were read for a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Solution {
    /// The ways of the tiles. They may be impossible on the board, unless they solve it.
    pub moves: Moves,
    /// How they were written.
    pub notation: Notation,
    /// Whether they end on the ordered board.
    pub solves: bool,
}

/// Why a text is no moves for a board.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum SolutionError {
    /// It is misspelled.
    #[error(transparent)]
    Moves(#[from] MovesError),
    /// The move of this number, from 1, names a tile that is not in line with the gap.
    #[error("Move {0} is not possible: tile {1} is not in line with the gap.")]
    OutOfReach(usize, Tile),
}

impl Solution {
    /// Letters and words are the gap's only if they solve the board that way, and not the usual way.
    pub fn read(text: &str, board: &Board) -> Result<Self, SolutionError> {
        if text.len() > Moves::MAX_TEXT {
            return Err(MovesError::TooLong.into());
        }
        let words = words(text);
        if let Some(tiles) = words
            .iter()
            .map(|word| word.parse().ok())
            .collect::<Option<Vec<Tile>>>()
            && !tiles.is_empty()
        {
            return pressed(&tiles, board).map(|moves| Self::on(board, moves, Notation::Numbers));
        }
        let moves: Moves = words.join(" ").parse()?;
        let of_gap = Self::on(
            board,
            moves.steps().iter().map(|it| it.opposite()).collect(),
            Notation::Gap,
        );
        let of_tiles = Self::on(board, moves, Notation::Tiles);
        Ok(if of_gap.solves && !of_tiles.solves {
            of_gap
        } else {
            of_tiles
        })
    }

    fn on(board: &Board, moves: Moves, notation: Notation) -> Self {
        let mut board = board.clone();
        let mut slide = |&step: &Direction| board.slide(Move::single(step));
        let solves = !moves.is_empty() && moves.steps().iter().all(&mut slide) && board.is_solved();
        Self {
            moves,
            notation,
            solves,
        }
    }
}

/// A solution of this board among the other lines and fields of a text.
pub(super) fn among(text: &str, board: &Board) -> Option<Moves> {
    let parts = lines(text).flat_map(|line| [line].into_iter().chain(line.split_whitespace()));
    let parts = parts.filter(|part| part.contains(|letter: char| letter.is_ascii_alphabetic()));
    let mut read = parts
        .take(MAX_CANDIDATES)
        .filter_map(|part| Solution::read(part, board).ok());
    read.find(|it| it.solves).map(|it| it.moves)
}

/// The words of the moves, without titles, labels, remarks and a list's punctuation.
fn words(text: &str) -> Vec<&str> {
    let of_line = |line| {
        let (label, rest) = str::rsplit_once(line, [':', '=']).unwrap_or(("", line));
        let words = rest
            .split(|letter: char| letter.is_whitespace() || ",;.[](){}\"'`->|".contains(letter));
        let words = Vec::from_iter(words.filter(|word| !word.is_empty()).map(as_letter));
        let is_figure =
            !label.is_empty() && matches!(words[..], [word] if word.parse::<u32>().is_ok());
        (!is_figure && !words.is_empty()).then_some(words)
    };
    let mut lines = Vec::from_iter(lines(text).filter_map(of_line));
    let is_prose = |line: &Vec<&str>| line.iter().any(|word| is_prose(word));
    // A slip in the only line, or between others, is reported.
    while lines.len() > 1 && lines.pop_if(|line| is_prose(line)).is_some() {}
    let titles = lines
        .iter()
        .take(lines.len().saturating_sub(1))
        .take_while(|line| is_prose(line));
    lines[titles.count()..].concat()
}

fn as_letter(word: &str) -> &str {
    let named = WORDS.iter().find(|it| it.0.eq_ignore_ascii_case(word));
    named.map_or(word, |it| it.1)
}

/// One wrong letter among moves is a slip; more than that is a word.
fn is_prose(word: &str) -> bool {
    let others = word
        .chars()
        .filter(|&it| it.is_alphabetic() && Direction::from_letter(it).is_none());
    others.count() > 1
}

fn pressed(tiles: &[Tile], board: &Board) -> Result<Moves, SolutionError> {
    let (mut board, mut steps) = (board.clone(), Vec::new());
    for (&tile, number) in tiles.iter().zip(1..) {
        let slide = board.cell_of(tile).and_then(|cell| board.slide_from(cell));
        let slide = slide.ok_or(SolutionError::OutOfReach(number, tile))?;
        board.slide(slide);
        steps.extend(std::iter::repeat_n(slide.direction(), slide.tiles()));
    }
    Ok(steps.into_iter().collect())
}
