//! How fast a plan plays by itself.

use crate::{
    text::{Message, msg},
    ui::Choice,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Pace {
    Slow,
    Steady,
    Quick,
    Racing,
}

impl Pace {
    /// The milliseconds from one step to the next.
    pub fn beat(self) -> u32 {
        match self {
            Self::Slow => 750,
            Self::Steady => 250,
            Self::Quick => 80,
            Self::Racing => 16,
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
