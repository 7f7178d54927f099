//! What follows from an outcome: sound, speech, the bests, the album and the result.

use leptos::prelude::*;
use tilework_engine::{
    history::Change,
    play::{Arrival, Game, Outcome},
    slide::Move,
};

use super::{Slide, picture_of};
use crate::{
    platform::page,
    slide::{bests::NewBests, daily::SlideResult, wording},
    text::t,
    ui::Cue,
};

impl Slide {
    pub(super) fn on_outcome(self, outcome: &Outcome<Move>) {
        match outcome {
            Outcome::Moved(change) => self.on_move(*change),
            Outcome::Won(_) => self.on_win(),
            Outcome::Abandoned(id) => {
                self.games
                    .session(|it| it.find(id).map(|left| self.results.record(left)));
            }
            Outcome::Arrived(arrival) => {
                let (picture, linked) = self.games.game(picture_of);
                if *arrival == Arrival::Resumed || linked.is_some() {
                    self.dealt_picture.set(picture);
                }
                self.linked_picture.set(linked);
                self.waiting_picture.set_value(None);
                self.new_bests.set(NewBests::default());
                self.rows_before.set_value(self.finished_rows());
                self.end_preview();
                page::scroll_to_top();
            }
            _ => {}
        }
    }

    pub(in crate::slide) fn on_move(self, change: Change<Move>) {
        self.end_preview();
        let rows = self.finished_rows();
        let mut words = vec![self.games.game(|it| wording::change(&it.game, change))];
        self.services.preferences.play(Cue::Slide);
        if rows > std::mem::replace(&mut *self.rows_before.write_value(), rows) {
            self.services.preferences.play(Cue::RowFinished);
            words.push(t!("slide.said.row", row = rows));
        }
        self.say(&words);
    }

    fn on_win(self) {
        self.end_preview();
        self.games.session(|session| {
            let won = session.current().game();
            let offered = won.best().map(|best| self.bests.offer(best));
            let mut new_bests = offered.unwrap_or_default();
            new_bests.time &= !self.is_relaxed();
            self.new_bests.set(new_bests);
            let cue = if new_bests.any() {
                Cue::Record
            } else {
                Cue::Win
            };
            self.services.preferences.play(cue);
            if let Some(picture) = self.shown_picture() {
                let size = won.game.deal().start().size();
                self.pictures.album.record(&picture.id, size);
            }
            self.results.record(session.current());
            if let Some(day) = won.day() {
                let is_on_time = session.is_on_time(self.services.today.time());
                self.daily.record(day, SlideResult::of(won), is_on_time);
            }
            let is_timed = self.shows_clock();
            self.say(&[
                wording::score(won.game.score(), is_timed),
                wording::new_bests(new_bests),
                wording::why_no_best(won, is_timed),
            ]);
        });
    }
}
