//! How fast a plan plays by itself.

use super::plan::Plan;
use crate::{
    text::{Message, msg},
    ui::Choice,
};

/// A lesson waits for this many beats before each stage, so that its name can be read.
const STAGE_BEATS: u32 = 5;

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Slow,
    Steady,
    Quick,
    Racing,
}

impl Pace {
    /// The milliseconds before the plan's next step.
    pub fn wait(self, plan: &Plan) -> u32 {
        let beat = match self {
            Self::Slow => 750,
            Self::Steady => 250,
            Self::Quick => 80,
            Self::Racing => 16,
        };
        match plan.stage() {
            Some((_, true)) => beat * STAGE_BEATS,
            _ => beat,
        }
    }
}

impl Choice for Pace {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Slow, "slow", msg!("pace.slow")),
        (Self::Steady, "steady", msg!("pace.steady")),
        (Self::Quick, "quick", msg!("pace.quick")),
        (Self::Racing, "racing", msg!("pace.racing")),
    ];
}
