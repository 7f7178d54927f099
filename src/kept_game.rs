//! The game in play and the one that it replaced, both of which survive a reload.

use leptos::prelude::*;

use crate::platform::{
    autosave::{Cause, autosave},
    game_slot::{GameSlot, Resumable, Stake},
};

pub struct KeptGame<G> {
    pub current: RwSignal<G>,
    replaced: RwSignal<Option<G>>,
}

impl<G: Resumable + Send + Sync + 'static> KeptGame<G> {
    /// `first` makes the opening game out of the saved one, if there is one.
    pub fn new(name: &str, first: impl FnOnce(Option<G>) -> G) -> Self {
        let slot = GameSlot::new(name);
        let current = RwSignal::new(first(slot.load()));
        autosave(
            move || current.track(),
            move |cause| current.with(|game| slot.save(game, cause)),
        );

        let slot = GameSlot::new(&format!("{name}-replaced"));
        let replaced = RwSignal::new(slot.load());
        autosave(
            move || replaced.track(),
            move |cause| match &*replaced.read() {
                Some(game) => slot.save(game, cause),
                None if cause == Cause::Changed => slot.clear(),
                None => {}
            },
        );
        Self { current, replaced }
    }

    /// Starts another game. A second shuffle in a row does not push out a game that was under way.
    pub fn replace(self, next: G) {
        let old = std::mem::replace(&mut *self.current.write(), next);
        let kept = self
            .replaced
            .with_untracked(|kept| kept.as_ref().map(G::stake));
        if old.stake() >= kept.unwrap_or(Stake::Dealt) {
            self.replaced.set(Some(old));
        }
    }

    /// Hands over the replaced game, to be put back with [`replace`](Self::replace) or dropped.
    pub fn take_replaced(self) -> Option<G> {
        self.replaced.write().take()
    }

    /// Whether there is a replaced game, and it passes the test.
    pub fn replaced_is(self, test: impl FnOnce(&G) -> bool) -> bool {
        self.replaced.read().as_ref().is_some_and(test)
    }

    /// How much the player would miss the replaced game.
    pub fn replaced_stake(self) -> Stake {
        self.replaced
            .with(|game| game.as_ref().map_or(Stake::Nothing, G::stake))
    }
}

// Derived, these would ask that the game be `Copy` too.
impl<G> Clone for KeptGame<G> {
    fn clone(&self) -> Self {
        *self
    }
}

impl<G> Copy for KeptGame<G> {}
