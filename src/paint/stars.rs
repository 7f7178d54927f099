//! The best stars of each shipped level: one stored record each.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use tilework_engine::paint::{Campaign, MAX_STARS, Shipped};

use super::wording;
use crate::{
    platform::{record::Record, stored::Stored},
    text::{self, Words, t},
};

/// The stars of a win, from one to three.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "u8")]
pub struct Earned(u8);

impl TryFrom<u8> for Earned {
    type Error = &'static str;

    fn try_from(count: u8) -> Result<Self, Self::Error> {
        match count {
            1..=MAX_STARS => Ok(Self(count)),
            _ => Err("a win earns one to three stars"),
        }
    }
}

impl Record for Earned {
    const PREFIX: &str = "stars.";

    fn merge(self, theirs: Self) -> Self {
        self.max(theirs)
    }
}

#[derive(Clone, Copy)]
pub struct Stars(Stored<Earned>);

impl Stars {
    pub fn new() -> Self {
        Self(Stored::new())
    }

    /// 0 for a level that is unsolved.
    pub fn of(self, id: &str) -> u8 {
        self.0.get(id).map_or(0, |Earned(count)| count)
    }

    /// Keeps the stars if they are the level's best.
    pub fn offer(self, id: &str, count: u8) {
        self.0.offer(id, Earned(count));
    }

    pub fn campaign(self) -> Campaign<impl Fn(&str) -> u8> {
        Campaign::new(move |id: &str| self.of(id))
    }

    pub fn tally<'a>(self, levels: impl IntoIterator<Item = &'a Shipped>) -> Tally {
        let mut tally = Tally::default();
        for stars in levels.into_iter().map(|level| self.of(level.id)) {
            tally.levels += 1;
            tally.solved += usize::from(stars > 0);
            tally.stars += usize::from(stars);
        }
        tally
    }
}

/// How far the player is with some levels.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Tally {
    pub levels: usize,
    pub solved: usize,
    pub stars: usize,
}

impl Tally {
    pub fn max_stars(self) -> usize {
        self.levels * usize::from(MAX_STARS)
    }
}

impl Words for Tally {
    fn words(&self) -> String {
        text::facts(&[
            t!("levels.solved", solved = self.solved, total = self.levels),
            t!("levels.stars", earned = self.stars, most = self.max_stars()),
        ])
    }
}

/// Three stars, of which so many are filled.
#[component]
pub fn StarRow(#[prop(into)] count: Signal<u8>) -> impl IntoView {
    let star = move |place| view! { <i class:earned=move || place < count.get() /> };
    view! {
        <span class="stars" role="img" aria-label=move || wording::stars(count.get())>
            {(0..MAX_STARS).map(star).collect_view()}
        </span>
    }
}
