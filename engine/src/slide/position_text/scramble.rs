//! A position given as the moves that lead to it from the ordered board.

use super::{PositionError, lines::Line};
use crate::{
    Direction,
    slide::{Board, Move, Moves, Size, moves::read_direction},
};

/// The moves on those lines that are not titles, if there are any.
pub(super) fn find(lines: &[Line]) -> Result<Option<Moves>, PositionError> {
    let mut moves = String::new();
    for line in lines {
        let text = line.text.trim();
        // csTimer numbers the scrambles that it exports.
        let after_number = text.trim_start_matches(|digit: char| digit.is_ascii_digit());
        let numbered = after_number.strip_prefix('.');
        let text = numbered.unwrap_or(text);
        if !is_mostly_moves(text) {
            continue;
        }
        if numbered.is_some() && !moves.is_empty() {
            return Err(PositionError::SeveralScrambles);
        }
        moves.extend(text.chars().filter(|&letter| letter != '"'));
    }
    Ok(Some(moves.parse::<Moves>()?).filter(|moves| !moves.is_empty()))
}

/// A line with a slip in it still counts, so that the slip is reported and not skipped.
fn is_mostly_moves(text: &str) -> bool {
    let count = |test: fn(char) -> bool| text.chars().filter(|&letter| test(letter)).count();
    let moves = count(|letter| read_direction(letter).is_some());
    let others = count(|letter| letter.is_alphabetic() && read_direction(letter).is_none());
    let is_capitalised = |pair: &[u8]| pair[0].is_ascii_uppercase() && pair[1].is_ascii_lowercase();
    moves > others && !text.as_bytes().windows(2).any(is_capitalised)
}

pub(super) fn play(moves: &Moves, size: Size) -> Result<Board, PositionError> {
    // No tile of the ordered board can go up or left, so such letters must be the gap's.
    let names_gap = matches!(moves.steps().first(), Some(Direction::Up | Direction::Left));
    let mut board = Board::solved(size);
    for (&step, number) in moves.steps().iter().zip(1..) {
        let way = if names_gap { step.opposite() } else { step };
        if !board.slide(Move::single(way)) {
            return Err(match way {
                Direction::Up | Direction::Left => {
                    PositionError::IllegalMove(number, step.letter())
                }
                _ => PositionError::NoRoom(number, step.letter(), size),
            });
        }
    }
    Ok(board)
}
