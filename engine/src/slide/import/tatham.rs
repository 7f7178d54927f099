//! The save file of Fifteen, from Simon Tatham's Portable Puzzle Collection.

use super::{ImportError, lines};
use crate::{
    history::{Action, Event},
    slide::{Board, Cell, Deal, Game, Move, SavedGame},
    text::excerpt,
};

pub(super) fn claims(text: &str) -> bool {
    let is_its_own = |key: &str| {
        ["SAVEFILE", "CPARAMS"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(key))
    };
    records(text).take(10).any(|(key, _)| is_its_own(key))
}

/// `KEY     :length:value`. None of Fifteen's values holds a line end, so the length is not needed.
fn records(text: &str) -> impl Iterator<Item = (&str, &str)> {
    lines(text).filter_map(|line| {
        let (key, rest) = line.split_once(':')?;
        Some((key.trim(), rest.split_once(':')?.1.trim()))
    })
}

pub(super) fn read(text: &str) -> Result<SavedGame, ImportError> {
    let value = |name: &'static str| {
        let found = records(text).find(|(key, _)| key.eq_ignore_ascii_case(name));
        found.map(|it| it.1).ok_or(ImportError::DamagedSave(name))
    };
    let number = |name| {
        value(name)?
            .parse::<usize>()
            .map_err(|_| ImportError::DamagedSave(name))
    };
    let puzzle = value("GAME")?;
    if !puzzle.eq_ignore_ascii_case("Fifteen") {
        return Err(ImportError::OtherPuzzle(excerpt(puzzle)));
    }
    let start: Board = format!("{}:{}", value("CPARAMS")?, value("DESC")?).parse()?;
    let is_step = |key: &str| {
        ["MOVE", "SOLVE", "RESTART"]
            .iter()
            .any(|it| it.eq_ignore_ascii_case(key))
    };
    let steps = Vec::from_iter(records(text).filter(|it| is_step(it.0)));
    if number("NSTATES")? != steps.len() + 1 {
        return Err(ImportError::DamagedSave("MOVE"));
    }
    let place = number("STATEPOS")?
        .checked_sub(1)
        .and_then(|made| steps.split_at_checked(made));
    let (made, undone) = place.ok_or(ImportError::DamagedSave("STATEPOS"))?;
    let is_move = |step: &&(&str, &str)| step.0.eq_ignore_ascii_case("MOVE");

    // A restart begins our game afresh. Its Solve jumps to the end, so the game opens as it was before that.
    let since_restart = made
        .rsplit(|step| step.0.eq_ignore_ascii_case("RESTART"))
        .next()
        .unwrap_or_default();
    let mut game = Game::new(Deal::given(start).repeated());
    for (_, target) in since_restart.iter().take_while(is_move) {
        if !game.is_won() {
            play(&mut game, target)?;
        }
    }
    // A win is final here, so the step that would win can't wait to be redone.
    let mut redone = 0;
    for (_, target) in undone.iter().take_while(is_move) {
        let mut board = game.board().clone();
        let is_open =
            slide_to(&board, target).is_some_and(|slide| board.slide(slide)) && !board.is_solved();
        if !is_open || play(&mut game, target).is_err() {
            break;
        }
        redone += 1;
    }
    for _ in 0..redone {
        let action = Action::Undo;
        game.apply(Event { at: 0, action });
    }
    Ok(SavedGame { game, clock: 0 })
}

/// `M2,1` names the column and the row at which the gap ends.
fn slide_to(board: &Board, target: &str) -> Option<Move> {
    let (col, row) = target.strip_prefix(['M', 'm'])?.split_once(',')?;
    board.slide_from(Cell::new(
        row.trim().parse().ok()?,
        col.trim().parse().ok()?,
    ))
}

fn play(game: &mut Game, target: &str) -> Result<(), ImportError> {
    let event = slide_to(game.board(), target).map(|slide| Event {
        at: 0,
        action: Action::Move(slide),
    });
    let change = event.and_then(|event| game.apply(event));
    change.map(drop).ok_or(ImportError::DamagedSave("MOVE"))
}
