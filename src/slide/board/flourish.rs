//! The classes that let a shuffle be seen, and a finished row shine. The stylesheet moves them.

use leptos::prelude::*;
use tilework_engine::{
    play::{Arrival, Game, Outcome},
    slide::Tile,
};

use crate::slide::{state::Slide, tile::Accent};

/// Only a change of name starts an animation again, so two take turns.
const DEALT: [&str; 2] = ["board-tiles dealt", "board-tiles dealt-again"];
const STILL: &str = "board-tiles";

#[derive(Clone, Copy)]
pub struct Flourish {
    class: RwSignal<&'static str>,
    /// How many tiles are in finished rows.
    finished: Memo<usize>,
}

impl Flourish {
    pub fn watch(slide: Slide) -> Self {
        let class = RwSignal::new(STILL);
        slide.games.on_outcome(move |outcome| {
            let next = match outcome {
                Outcome::Arrived(Arrival::Started) if slide.games.game(Game::is_shuffled) => {
                    DEALT[usize::from(class.get() == DEALT[0])]
                }
                // A move cuts the deal short.
                Outcome::Moved(_) | Outcome::Won(_) | Outcome::Arrived(_) => STILL,
                _ => return,
            };
            if class.get() != next {
                class.set(next);
            }
        });
        let finished = move |_: Option<&usize>| {
            let has_begun = slide.games.game(|it| it.game.is_under_way());
            slide.finished_rows() * slide.board.read().size().cols() * usize::from(has_begun)
        };
        Self {
            class,
            finished: Memo::new(finished),
        }
    }

    pub fn class(self) -> &'static str {
        self.class.get()
    }

    pub fn accents(self) -> Vec<Accent> {
        let shine = |tile| Accent::new(tile as Tile, "finished");
        (1..=self.finished.get()).map(shine).collect()
    }
}
