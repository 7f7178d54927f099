//! The engine's sets of values, with their codes and their names.

use tilework_engine::slide::{Difficulty, Mode, Pattern, stats::Measure};

use crate::{
    text::{Message, msg},
    ui::Choice,
};

impl Choice for Difficulty {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Easy, "easy", msg!("difficulty.easy")),
        (Self::Medium, "medium", msg!("difficulty.medium")),
        (Self::Hard, "hard", msg!("difficulty.hard")),
        (Self::VeryHard, "very-hard", msg!("difficulty.very-hard")),
    ];
}

/// Links hold these codes.
impl Choice for Mode {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Classic, "classic", msg!("mode.classic")),
        (Self::Marathon3, "marathon3", msg!("mode.marathon3")),
        (Self::Marathon5, "marathon5", msg!("mode.marathon5")),
        (Self::Marathon10, "marathon10", msg!("mode.marathon10")),
        (Self::Marathon25, "marathon25", msg!("mode.marathon25")),
        (Self::Marathon42, "marathon42", msg!("mode.marathon42")),
        (Self::Marathon100, "marathon100", msg!("mode.marathon100")),
        (Self::Relay, "relay", msg!("mode.relay")),
        (Self::WidthRelay, "width-relay", msg!("mode.width-relay")),
        (Self::HeightRelay, "height-relay", msg!("mode.height-relay")),
        (Self::Blindfold, "blindfold", msg!("mode.blindfold")),
        (Self::FewestMoves, "fewest-moves", msg!("mode.fewest-moves")),
    ];
}

impl Choice for Pattern {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Reversed, "reversed", msg!("pattern.reversed")),
        (Self::Columns, "columns", msg!("pattern.columns")),
        (Self::Spiral, "spiral", msg!("pattern.spiral")),
        (Self::Hardest3x3, "hardest-3x3", msg!("pattern.hardest-3x3")),
        (Self::Hardest4x4, "hardest-4x4", msg!("pattern.hardest-4x4")),
    ];
}

impl Choice for Measure {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Time, "time", msg!("counter.time")),
        (Self::Moves, "moves", msg!("counter.moves")),
        (Self::Slides, "slides", msg!("stats.slides")),
        (Self::Pace, "pace", msg!("stats.pace")),
    ];
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::platform::record::code;

    #[test]
    fn every_value_of_the_engine_is_listed_under_its_stored_code() {
        assert!(Difficulty::all().eq(Difficulty::ALL));
        assert!(Pattern::all().eq(Pattern::ALL.iter().copied()));
        assert!(Mode::ALL.iter().all(|mode| !mode.code().is_empty()));
        assert!(Mode::all().all(|mode| mode.code() == code(&mode)));
    }
}
