//! Which level is played: the one that the address names, and the one that comes after it.

use leptos::prelude::*;
use tilework_engine::paint::Level;

use super::{
    Paint,
    attempt::{Origin, Puzzle},
    route,
};
use crate::platform::{
    address::Address,
    game_slot::{Resumable, Stake},
    time,
};

impl Paint {
    /// Plays a level of the player's own, with a way back to the designer.
    pub fn play_own(self, level: Level) {
        let origin = Origin::Designer;
        self.router.go(&route::of_puzzle(&Puzzle { origin, level }));
    }

    /// Puts the level that the address asks for on the board.
    pub(super) fn follow(self, address: &Address) {
        self.order.set(None);
        match (address.path.as_str(), time::today()) {
            (route::ENDLESS, _) => return self.open_generated(Origin::Endless),
            (route::DAILY, Some(day)) => return self.open_generated(Origin::Daily(day)),
            _ => {}
        }
        match route::puzzle_at(address) {
            Some(Ok(puzzle)) => self.open(puzzle),
            Some(Err(reason)) => {
                self.notices.warn(reason);
                self.carry_on();
            }
            None => self.carry_on(),
        }
    }

    /// Goes to the level that is under way, or else to the first that is unsolved.
    fn carry_on(self) {
        let is_under_way = self.with(|attempt| {
            let is_current = match attempt.puzzle.origin {
                Origin::Designer => false,
                Origin::Daily(day) => Some(day) == time::today(),
                _ => true,
            };
            is_current && attempt.stake() == Stake::UnderWay
        });
        if !is_under_way && let Some(shipped) = self.stars.first_unsolved() {
            self.open(shipped.into());
        }
        self.router.replace(&route::of_puzzle(&self.puzzle.read()));
    }

    /// Goes on from this level, to whatever follows one of its origin.
    pub(super) fn next(self) {
        let route = match self.origin() {
            Origin::Shipped(id) => self
                .stars
                .next_after(&id)
                .map(|next| route::of_shipped(next.id)),
            Origin::Designer => Some(route::DESIGN.to_owned()),
            Origin::Endless => return self.generate(Origin::Endless),
            Origin::Link | Origin::Daily(_) => None,
        };
        self.router.go(route.as_deref().unwrap_or(route::LEVELS));
    }
}
