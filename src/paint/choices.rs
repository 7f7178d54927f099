//! The engine's sets of values, with their codes and their names.

use tilework_engine::paint::{Colour, Difficulty};

use crate::{
    text::{Message, msg},
    ui::Choice,
};

/// The codes are CSS classes too.
impl Choice for Colour {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Red, "red", msg!("colour.red")),
        (Self::Green, "green", msg!("colour.green")),
        (Self::Blue, "blue", msg!("colour.blue")),
        (Self::Yellow, "yellow", msg!("colour.yellow")),
        (Self::Purple, "purple", msg!("colour.purple")),
        (Self::Orange, "orange", msg!("colour.orange")),
    ];
}

/// The codes are those that the setting stores.
impl Choice for Difficulty {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Easy, "Easy", msg!("difficulty.easy")),
        (Self::Medium, "Medium", msg!("difficulty.medium")),
        (Self::Hard, "Hard", msg!("difficulty.hard")),
    ];
}
