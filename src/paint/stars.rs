//! The best stars of each shipped level: one stored record each.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use tilework_engine::paint::{Shipped, shipped_levels};

use super::wording;
use crate::platform::{record::Record, stored::Stored};

pub const MAX_STARS: u8 = 3;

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

    /// Once all are solved, the first that can be bettered, or else the very first.
    pub fn first_unsolved(self) -> Option<&'static Shipped> {
        let below = |count| shipped_levels().find(|shipped| self.of(shipped.id) < count);
        [1, MAX_STARS, u8::MAX].into_iter().find_map(below)
    }

    /// The following level; after the last, any that is still unsolved.
    pub fn next_after(self, id: &str) -> Option<&'static Shipped> {
        let following = shipped_levels().skip_while(|level| level.id != id).nth(1);
        following.or_else(|| shipped_levels().find(|level| self.of(level.id) == 0))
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
