//! Playing a solution that the player has pasted.

use leptos::prelude::*;
use tilework_engine::slide::{Board, Move, Moves, MovesError};

use super::{
    Aid, Helper,
    plan::{Plan, Source},
};
use crate::{
    slide::attempt::Phase,
    ui::{Button, Dialog, Look, TextBox},
};

const HINT: &str = "U, D, L and R are the way a tile moves, and R3 is three in a row: RDL2U2.";
const MOST_MOVES: usize = 20_000;

#[derive(Debug, PartialEq, thiserror::Error)]
enum PasteError {
    #[error(transparent)]
    Unreadable(#[from] MovesError),
    #[error("There are no moves to play.")]
    Empty,
    #[error("There are more than {MOST_MOVES} moves.")]
    TooMany,
    #[error(
        "Move {0} ({1}) is not possible on this board. A letter is the way the tile moves, not \
         the gap."
    )]
    Impossible(usize, char),
    #[error("The board is solved after move {0}, but the moves go on.")]
    PastTheEnd(usize),
}

#[component]
pub fn PasteDialog(open: RwSignal<bool>) -> impl IntoView {
    let helper: Helper = expect_context();
    let text = RwSignal::new(String::new());
    let fault = RwSignal::new(String::new());
    let edit = move |typed: String| {
        text.set(typed);
        fault.set(String::new());
    };
    let play = move || match helper.play_pasted(&text.read()) {
        Ok(()) => open.set(false),
        Err(error) => fault.set(error.to_string()),
    };
    view! {
        <Dialog title="Play a solution" open>
            <TextBox label="Moves" hint=HINT rows="4" text fault on_input=edit />
            <Button label="Play" look=Look::Primary on_press=play />
        </Dialog>
    }
}

impl Helper {
    /// Plays from the board as it stands, or from the game's start if the moves solve only that.
    fn play_pasted(self, text: &str) -> Result<(), PasteError> {
        let slide = self.slide;
        let moves = text.parse()?;
        let solves = |plan: &Plan| plan.source == Source::Pasted { solves: true };
        let from_here = read(slide.board.get(), &moves);
        let from_start = read(
            slide.with(|attempt| attempt.game.deal().start().clone()),
            &moves,
        );
        let is_won = slide.phase.get() == Phase::Won;
        let restarts = is_won
            || (from_start.as_ref().is_ok_and(solves) && !from_here.as_ref().is_ok_and(solves));
        let plan = if restarts { from_start } else { from_here }?;
        if restarts {
            slide.restart();
        } else if slide.phase.get() == Phase::Paused {
            slide.toggle_pause();
        }
        self.open(Aid::Pasted, Some(plan));
        Ok(())
    }
}

fn read(start: Board, moves: &Moves) -> Result<Plan, PasteError> {
    match moves.len() {
        0 => return Err(PasteError::Empty),
        1..=MOST_MOVES => {}
        _ => return Err(PasteError::TooMany),
    }
    let mut board = start.clone();
    for (done, &step) in moves.steps().iter().enumerate() {
        if done > 0 && board.is_solved() {
            return Err(PasteError::PastTheEnd(done));
        }
        if !board.slide(Move::single(step)) {
            return Err(PasteError::Impossible(done + 1, step.letter()));
        }
    }
    let solves = board.is_solved();
    Ok(Plan::new(
        start,
        moves.steps().to_vec(),
        Source::Pasted { solves },
    ))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_checked_against_the_board_before_any_is_played() {
        let source = |text: &str| {
            let board = "4 1 2/5 0 3/7 8 6".parse().unwrap();
            read(board, &text.parse().unwrap()).map(|plan| plan.source)
        };
        assert_eq!(source("r d l2 u2"), Ok(Source::Pasted { solves: true }));
        assert_eq!(source("RD"), Ok(Source::Pasted { solves: false }));
        assert_eq!(source(" "), Err(PasteError::Empty));
        assert_eq!(source("RD2"), Err(PasteError::Impossible(3, 'D')));
        assert_eq!(source("RDL2U2D"), Err(PasteError::PastTheEnd(6)));
        assert_eq!(source(&"RL".repeat(10_001)), Err(PasteError::TooMany));
    }
}
