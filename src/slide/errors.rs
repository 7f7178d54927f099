//! The engine's reasons for refusing Slide's text, put into words.

use tilework_engine::slide::{
    BoardError, DealError, Moves, MovesError, PositionError, SavedGame, SavedGameError, Size,
    SizeError,
    import::{ImportError, SolutionError},
};

use crate::{
    text::{Words, t},
    ui::Choice,
};

impl Words for PositionError {
    fn words(&self) -> String {
        match self {
            Self::TooLong => t!("position.too-long"),
            Self::NotATile(row, text) => t!("position.not-a-tile", row, text),
            Self::UnevenRow {
                row,
                found,
                expected,
            } => t!(
                "position.uneven-row",
                row,
                short = found < expected,
                expected,
                found
            ),
            Self::UnmarkedGap(row) => t!("position.unmarked-gap", row),
            Self::NoShape(cells) => t!("position.no-shape", cells),
            Self::Seed => t!("position.seed"),
            Self::EmptyLink => t!("position.empty-link"),
            Self::NoSize => t!("position.no-size"),
            Self::SeveralScrambles => t!("position.several-scrambles"),
            Self::IllegalMove(number, letter) => t!("position.illegal-move", number, letter),
            Self::NoRoom(number, letter, size) => t!("position.no-room", number, letter, size),
            Self::Moves(error) => error.words(),
            Self::Size(error) => error.words(),
            Self::Board(error) => error.words(),
            _ => t!("position.empty"),
        }
    }
}

impl Words for ImportError {
    fn words(&self) -> String {
        match self {
            Self::Position(error) => error.words(),
            Self::SuitsGapFirst(error) => t!("import.suits-gap-first", cause = error.words()),
            Self::SpiralGoal => t!("import.spiral-goal"),
            Self::OtherGoal => t!("import.other-goal"),
            Self::TooMany(limit) => t!("import.too-many", limit),
            Self::OtherPuzzle(name) => t!("import.other-puzzle", name),
            Self::DamagedSave(name) => t!("import.damaged-save", name),
            _ => t!("position.empty"),
        }
    }
}

impl Words for SolutionError {
    fn words(&self) -> String {
        match self {
            Self::Moves(error) => error.words(),
            Self::OutOfReach(number, tile) => t!("paste.out-of-reach", number, tile),
        }
    }
}

impl Words for BoardError {
    fn words(&self) -> String {
        match self {
            Self::WrongCount(size, given) => {
                t!("position.wrong-count", size, cells = size.area(), given)
            }
            Self::TooHigh(size, number) => {
                t!("position.too-high", number, size, last = size.area() - 1)
            }
            Self::Repeated { repeated, missing } => t!("position.repeated", repeated, missing),
            Self::Unsolvable(one, other) => t!("position.unsolvable", one, other),
        }
    }
}

impl Words for SizeError {
    fn words(&self) -> String {
        let (min, max) = Size::SIDES.into_inner();
        match self {
            Self::OutOfRange { cols, rows } => {
                t!("position.size-out-of-range", min, max, cols, rows)
            }
            Self::Unreadable(text) => t!("position.not-a-size", text),
        }
    }
}

impl Words for MovesError {
    fn words(&self) -> String {
        match self {
            Self::TooLong => t!("moves.too-long", limit = Moves::MAX_TEXT >> 20),
            Self::Unknown(letter) => t!("moves.unknown", letter),
            Self::BadCount(letter) => t!("moves.bad-count", letter, max = Size::SIDES.end() - 1),
        }
    }
}

impl Words for DealError {
    fn words(&self) -> String {
        t!("game-file.wrong-boards", mode = self.mode().label())
    }
}

impl Words for SavedGameError {
    fn words(&self) -> String {
        match self {
            Self::TooLong => t!("game-file.too-long", limit = SavedGame::MAX_TEXT >> 20),
            Self::Newer => t!("game-file.newer"),
            Self::BadLine(line, text) => t!("game-file.bad-line", line, text),
            Self::Missing(name) => t!("game-file.missing-line", name),
            Self::Board(line, error) => t!("game-file.bad-board", line, cause = error.words()),
            Self::Deal(error) => error.words(),
            Self::Log(error) => error.words(),
            _ => t!("game-file.not-a-game"),
        }
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::slide::Board;

    use super::*;

    /// The engine's enums may grow, and a new variant would fall to the last arm above.
    #[test]
    fn each_refusal_says_what_the_engine_does() {
        let long = "1 ".repeat(600_000);
        for text in [
            "",
            &long,
            "1 2 3/4 y 6/7 8 0",
            "1 2 3/4 5/7 8 0",
            "1 2 3/4 5/6 7 8",
            "1 2 3 4 5 0",
            "4x4#1",
            "#/slide?mode=relay",
            "D R",
            "3x3:1,2",
            "1 2/0 9",
            "1 2/0 0",
            "1 2/2 3",
            "2 1/3 0",
            "17x2:1,0",
        ] {
            let error = text.parse::<Board>().unwrap_err();
            assert_eq!(error.words(), error.to_string());
        }
        for text in ["D9 R9", "D4", "D U2"] {
            let error = Board::read(text, Size::CLASSIC).unwrap_err();
            assert_eq!(error.words(), error.to_string());
        }
        let good =
            "Tilework Slide game, version 1\nMode: Classic\nBoard: 1 2/0 3\nMoves: 0L\nClock: 0 ms";
        for (part, wrong) in [
            ("Slide", "Paint"),
            ("version 1", "version 2"),
            ("Classic", "Odd"),
            ("Classic", "Marathon of 3"),
            ("1 2", "2 1"),
            ("0L", "0R"),
            ("0L", "?"),
            ("Clock: 0 ms", ""),
        ] {
            let error = good.replace(part, wrong).parse::<SavedGame>().unwrap_err();
            assert_eq!(error.words(), error.to_string());
        }
    }
}
