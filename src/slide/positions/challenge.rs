//! Another player's result on the same shuffle, to beat.

use std::cmp::Ordering::{Equal, Greater, Less};

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use tilework_engine::{
    history::{Millis, exact_time},
    slide::{Deal, Game, Origin},
};

use crate::{
    slide::{Slide, links, wording},
    ui::{Button, counted},
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Challenge {
    pub deal: Deal,
    /// `None` in a mode that has no clock.
    pub time: Option<Millis>,
    pub moves: u32,
}

impl Challenge {
    fn words(&self, game: &Game) -> Option<String> {
        let deal = game.deal();
        let is_same = deal.origin() == Origin::Given && deal.repeated() == self.deal.repeated();
        if !is_same {
            return None;
        }
        let moves = counted(self.moves as usize, "move");
        let target = match self.time {
            Some(time) => format!("{} with {moves}", exact_time(time)),
            None => moves,
        };
        let verdict = if game.is_won() {
            self.verdict(game)
        } else {
            ""
        };
        Some(format!("To beat: {target}. {verdict}"))
    }

    fn verdict(&self, game: &Game) -> &'static str {
        let score = game.score();
        let time = self.time.map(|time| score.time.cmp(&time));
        match (time, score.moves.cmp(&self.moves)) {
            _ if game.marks().helped => "You had help, so it still stands.",
            (Some(Less), Less) => "You beat both!",
            (Some(Less), _) => "You beat the time!",
            (_, Less) => "You took fewer moves!",
            (None | Some(Equal), Equal) => "A tie!",
            (Some(Greater), Equal) => "You matched the moves.",
            _ => "It still stands.",
        }
    }
}

#[component]
pub fn ChallengeLine() -> impl IntoView {
    let slide: Slide = expect_context();
    let words = Memo::new(move |_| {
        let challenge = slide.positions.challenge.get()?;
        slide.with(|attempt| challenge.words(&attempt.game))
    });
    move || {
        words
            .get()
            .map(|words| view! { <p class="challenge">{words}</p> })
    }
}

#[component]
pub fn ShareChallenge() -> impl IntoView {
    let slide: Slide = expect_context();
    let share = move || {
        let (text, link) = slide.with(|attempt| {
            let game = &attempt.game;
            let text = match game.marks().helped {
                true => "Can you solve this?".to_owned(),
                false => format!("{} Can you beat that?", wording::result(game)),
            };
            (text, links::to_challenge(game))
        });
        slide.positions.notices.share("Challenge", text, link);
    };
    view! { <Button label="Share" on_press=share /> }
}
