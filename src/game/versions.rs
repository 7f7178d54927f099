//! The earliest version of a stored record that can hold a value of Slide's.

use tilework_engine::{
    play::{PaintPuzzle, SlideSetup},
    slide::{Category, Deal, Mode, Size},
};

/// The latest that any function here returns.
pub const LATEST: u32 = 2;

/// Version 1 has no side longer than 10.
pub fn of_size(size: Size) -> u32 {
    1 + u32::from(size.cols().max(size.rows()) > 10)
}

/// Version 1 has the first seven.
pub fn of_mode(mode: Mode) -> u32 {
    1 + u32::from(Mode::ALL[7..].contains(&mode))
}

pub fn of_category(category: Category) -> u32 {
    of_size(category.size).max(of_mode(category.mode))
}

/// No later board is larger than the first.
pub fn of_deal(deal: &Deal) -> u32 {
    of_size(deal.start().size()).max(of_mode(deal.mode()))
}

/// What is stored of a game beside its log, and so settles the version of its record.
pub trait Versioned {
    const LATEST: u32 = 1;

    fn version(&self) -> u32 {
        Self::LATEST
    }
}

impl Versioned for PaintPuzzle {}

impl Versioned for SlideSetup {
    const LATEST: u32 = LATEST;

    fn version(&self) -> u32 {
        of_deal(&self.deal)
    }
}
