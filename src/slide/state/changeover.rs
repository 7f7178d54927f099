//! The ways that one game gives way to another, and is taken back.

use leptos::prelude::*;
use tilework_engine::{
    Day,
    slide::{Category, Deal, Origin},
};

use super::Slide;
use crate::{
    platform::{
        chance,
        game_slot::{Resumable, Stake},
        page, time,
    },
    slide::{attempt::Attempt, bests::NewBests, wording},
};

impl Slide {
    pub fn shuffle(self) {
        self.shuffle_as(self.category.get());
    }

    pub fn shuffle_as(self, category: Category) {
        self.start(Deal::shuffled(category, &mut chance::random()));
        self.announcer
            .say(format!("Shuffled. {}", wording::gap(&self.board.read())));
    }

    pub fn restart(self) {
        if !self.is_untouched() {
            self.start(self.with(|attempt| attempt.game.deal().repeated()));
            self.announcer.say("Back at the start.".to_owned());
        }
    }

    pub fn reset(self) {
        self.start(Deal::unshuffled(self.category.get().size));
        self.announcer.say("The tiles are in order.".to_owned());
    }

    /// The day whose puzzle is in play.
    pub fn day(self) -> Option<Day> {
        match self.with(|attempt| attempt.game.deal().origin()) {
            Origin::Daily(day) => Some(day),
            _ => None,
        }
    }

    /// Starts the day's puzzle, unless it is in play already.
    pub fn start_daily(self, day: Day) {
        if self.day() != Some(day) {
            let deal = Deal::daily(day);
            let is_known =
                self.daily.result(day).is_some() || self.settings.daily_tried.get() == Some(day);
            self.start(if is_known { deal.repeated() } else { deal });
        }
    }

    pub fn start(self, deal: Deal) {
        self.replace(Attempt::new(
            deal,
            self.with(|attempt| attempt.picture.clone()),
        ));
    }

    /// The one way in for another game. The game that goes can be taken back.
    pub fn replace(self, next: Attempt) {
        // A save that was only looked at has not been abandoned.
        self.with(|old| {
            if old.game.is_under_way() && !self.is_just_loaded() {
                self.results.record(&old.id, &old.game);
            }
        });
        // Looking through several saves must not push out the game that was being played.
        if self.is_just_loaded()
            && self.kept.replaced_stake() == Stake::UnderWay
            && let Some(played) = self.kept.take_replaced()
        {
            self.kept.current.set(played);
        }
        self.loaded_at.set(None);
        if let Some(category) = next.game.deal().category() {
            self.settings.size.set(category.size);
            self.settings.difficulty.set(category.difficulty);
            self.settings.mode.set(category.mode);
        }
        if self.day().is_some() && !self.is_untouched() {
            self.settings.daily_tried.set(self.day());
        }
        self.leave();
        page::scroll_to_top();
        self.kept.replace(next);
        self.new_bests.set(NewBests::default());
        self.end_preview();
    }

    /// Replaces the game with one that has moves in it already.
    pub fn take_up(self, loaded: Attempt) {
        let length = loaded.events().len();
        self.replace(loaded);
        self.loaded_at.set(Some(length));
    }

    pub fn is_just_loaded(self) -> bool {
        self.loaded_at.get() == Some(self.with(|attempt| attempt.events().len()))
    }

    pub fn can_take_back_to(self, id: &str) -> bool {
        self.kept.replaced_is(|earlier| earlier.id == id)
    }

    pub fn can_take_back(self) -> bool {
        self.kept.replaced_stake() != Stake::Nothing
    }

    pub fn take_back(self) {
        let Some(mut earlier) = self.kept.take_replaced() else {
            return;
        };
        self.with(|current| {
            earlier.picture.clone_from(&current.picture);
            // Otherwise a restart or a recall would be free practice for the first attempt.
            let practised = [earlier.game.deal().start(), earlier.game.board()];
            if practised.contains(&current.game.deal().start()) && !current.events().is_empty() {
                earlier.game.mark_repeated();
            }
        });
        earlier.unpause(time::of_input());
        self.replace(earlier);
        self.announcer.say("The earlier game is back.".to_owned());
    }
}
