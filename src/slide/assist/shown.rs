//! What the player sees and hears of the plan.

use leptos::prelude::*;

use super::{Aid, Helper, plan::Plan, wording};
use crate::slide::board::Accent;

impl Helper {
    /// Reads the plan that is on show.
    pub(super) fn with_shown<T>(self, read: impl FnOnce(Aid, &Plan) -> T) -> Option<T> {
        let aid = self.aid.get().filter(|_| self.is_available())?;
        let plan = self.plan.read();
        let plan = (plan.as_ref()).filter(|plan| *plan.board() == *self.slide.board.read())?;
        Some(read(aid, plan))
    }

    pub(super) fn words(self) -> Option<String> {
        self.with_shown(|aid, plan| match aid {
            Aid::Hint => wording::hint(plan, self.slide.with(|attempt| attempt.game.is_blind())),
            _ => wording::title(plan),
        })
    }

    pub(super) fn announce(self) {
        if let Some(words) = self.words() {
            self.announcer.say(words);
        }
    }

    /// The tiles that a lesson's stage is about and, unless the plan is playing, the one to move.
    pub fn accents(self) -> Vec<Accent> {
        let accents = self.with_shown(|_, plan| {
            let taught = plan.stage().map_or(&[][..], |(stage, _)| &stage.tiles);
            let next = plan.next().filter(|_| !self.is_playing());
            let hinted = next.map_or(Vec::new(), |slide| plan.board().tiles_moved_by(slide));
            let taught = taught.iter().map(|&tile| Accent::new(tile, "taught"));
            let hinted = hinted.iter().map(|&tile| Accent::new(tile, "hinted"));
            taught.chain(hinted).collect()
        });
        accents.unwrap_or_default()
    }
}
