//! The engine's reasons for refusing a level, put into words.

use tilework_engine::paint::{
    EditError, Fault, MAX_DOTS, MAX_LAYERS, MAX_LESSON_CHARS, MAX_NAME_CHARS, MAX_SIDE,
    MAX_TEXT_BYTES, TextError, TileError, Unplayable,
};

use crate::text::{Words, t};

impl Words for TextError {
    fn words(&self) -> String {
        t!(
            "level-text.line",
            line = self.line,
            fault = self.fault.words()
        )
    }
}

impl Words for Fault {
    fn words(&self) -> String {
        match self {
            Self::TooLong => t!("level-text.too-long", limit = MAX_TEXT_BYTES >> 10),
            Self::MissingNumber(part) => t!("level-text.missing-number", part = name(part)),
            Self::NotANumber(part, text) => t!("level-text.not-a-number", part = name(part), text),
            Self::Missing(part) => t!("level-text.missing", part = name(part)),
            Self::UnknownColour(text) => t!("level-text.unknown-colour", text),
            Self::UnknownKind(text) => t!("level-text.unknown-kind", text),
            Self::OffBoard {
                row,
                column,
                height,
                width,
            } => t!("level-text.off-board", row, column, height, width),
            Self::CellTwice(row, column) => t!("level-text.cell-twice", row, column),
            Self::Twice(part) => t!("level-text.twice", part = name(part)),
            Self::MobileDots => t!("level-text.mobile-dots", max = MAX_DOTS),
            Self::ImmobileDots => t!("level-text.immobile-dots"),
            Self::OpenQuote => t!("level-text.open-quote"),
            Self::Tile(error) => error.words(),
            Self::Edit(error) => error.words(),
            Self::Unplayable(error) => error.words(),
            _ => t!("level-text.no-header"),
        }
    }
}

/// The engine names a part of level text in English, and the first word of that serves as its code.
fn name(part: &str) -> String {
    let code = part.split([' ', '\'']).next().unwrap_or(part);
    t!("level-text.part", code)
}

impl Words for TileError {
    fn words(&self) -> String {
        match self {
            Self::Layers => t!("level-text.layers", max = MAX_LAYERS),
            Self::Dots => t!("level-text.dots", max = MAX_DOTS),
        }
    }
}

impl Words for EditError {
    fn words(&self) -> String {
        match self {
            Self::Size => t!("level-text.size", max = MAX_SIDE),
            Self::LongName => t!("level-text.long-name", max = MAX_NAME_CHARS),
            Self::LongLesson => t!("level-text.long-lesson", max = MAX_LESSON_CHARS),
        }
    }
}

impl Words for Unplayable {
    fn words(&self) -> String {
        match self {
            Self::Empty => t!("level-text.empty"),
            Self::AlreadyWon => t!("level-text.already-won"),
        }
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::{Random, paint::Level};

    use super::*;

    /// `Fault` may grow, and a new variant would fall to the last arm above.
    #[test]
    fn each_refusal_says_what_the_engine_does() {
        let good =
            "2 3 B \n name a \n lesson b \n par 2 \n 0 0 M B 2 \n 0 1 I GR \n 1 0 P G \n 1 1 W";
        let (good, mut random) = (Vec::from_iter(good.split(' ')), Random::from_seed(1));
        for _ in 0..5000 {
            let mut words = good.clone();
            words[random.below(good.len())] = random
                .pick(&["x", "", "99", "0", "\"", "name", "par", "RGRGRGR"])
                .unwrap();
            words.truncate(random.below(2 * good.len()));
            if let Err(error) = words.join(" ").parse::<Level>() {
                assert_eq!(error.words(), error.to_string());
            }
        }
    }
}
