//! Playing a solution that the player has pasted.

use leptos::prelude::*;
use tilework_engine::{
    play::{Intent, Phase},
    slide::{
        Board, Move, Moves,
        import::{Notation, Solution, SolutionError},
    },
};

use super::{
    assistant::Assistant,
    lazy_assistant::LazyAssistant,
    plan::{Plan, Source},
    state::Event,
};
use crate::{
    text::{Words, t},
    ui::{Button, EnclosingDialog, Look, TextBox},
};

const MAX_MOVES: usize = 20_000;

#[derive(Debug, PartialEq)]
enum PasteError {
    Unreadable(SolutionError),
    Empty,
    TooMany,
    Impossible(usize, char),
    PastTheEnd(usize),
}

impl Words for PasteError {
    fn words(&self) -> String {
        match self {
            Self::Unreadable(error) => error.words(),
            Self::Empty => t!("paste.empty"),
            Self::TooMany => t!("paste.too-many", limit = MAX_MOVES),
            Self::Impossible(number, letter) => t!("paste.impossible", number, letter),
            Self::PastTheEnd(number) => t!("paste.past-the-end", number),
        }
    }
}

/// The content of a dialog, which closes when the moves begin to play.
#[component]
pub fn PasteForm(text: RwSignal<String>) -> impl IntoView {
    let EnclosingDialog(open) = expect_context();
    let assistant = expect_context::<LazyAssistant>().started();
    let fault = RwSignal::new(String::new());
    let edit = move |typed: String| {
        text.set(typed);
        fault.set(String::new());
    };
    let play = move || match assistant.play_pasted(&text.read()) {
        Ok(()) => open.set(false),
        Err(error) => fault.set(error.words()),
    };
    let (label, hint) = (t!("paste.field"), t!("paste.advice"));
    view! {
        <TextBox label hint rows="4" max_length=|_| Moves::MAX_TEXT text fault on_input=edit />
        <Button label=t!("action.watch") look=Look::Primary on_press=play />
    }
}

impl Assistant {
    /// Plays from the board as it stands, or from the game's start if the moves solve only that.
    fn play_pasted(self, text: &str) -> Result<(), PasteError> {
        let (games, board) = (self.slide.games, self.slide.board);
        let solves = |(plan, _): &(Plan, _)| plan.source == Source::Pasted { solves: true };
        let from_here = read(board.get(), text);
        let from_start = read(games.game(|it| it.game.deal().start().clone()), text);
        let is_won = games.phase.get() == Phase::Won;
        let restarts = is_won
            || (from_start.as_ref().is_ok_and(solves) && !from_here.as_ref().is_ok_and(solves));
        let (plan, notation) = if restarts { from_start } else { from_here }?;
        if restarts {
            games.send(Intent::Restart);
        }
        if games.phase.get() == Phase::Paused {
            games.send(Intent::TogglePause);
        }
        if notation == Notation::Gap {
            self.slide.services.notices.tell(t!("paste.of-the-gap"));
        }
        self.send(Event::Paste(plan));
        Ok(())
    }
}

fn read(start: Board, text: &str) -> Result<(Plan, Notation), PasteError> {
    let Solution {
        moves,
        notation,
        solves,
        ..
    } = Solution::read(text, &start).map_err(PasteError::Unreadable)?;
    match moves.len() {
        0 => return Err(PasteError::Empty),
        1..=MAX_MOVES => {}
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
    let plan = Plan::new(start, moves.steps().to_vec(), Source::Pasted { solves });
    Ok((plan, notation))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn moves_are_checked_against_the_board_before_any_is_played() {
        let source = |text: &str| {
            let board = "4 1 2/5 0 3/7 8 6".parse().unwrap();
            read(board, text).map(|(plan, _)| plan.source)
        };
        assert_eq!(source("r d l2 u2"), Ok(Source::Pasted { solves: true }));
        assert_eq!(source("RD"), Ok(Source::Pasted { solves: false }));
        assert_eq!(source(" "), Err(PasteError::Empty));
        assert_eq!(source("RD2"), Err(PasteError::Impossible(3, 'D')));
        assert_eq!(source("RDL2U2D"), Err(PasteError::PastTheEnd(6)));
        assert_eq!(source(&"RL".repeat(10_001)), Err(PasteError::TooMany));
    }
}
