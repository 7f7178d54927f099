//! The rules between games.

#![allow(clippy::unwrap_used)]

mod browser;
mod daily;
mod games;
mod marks;
mod properties;

use browser::Browser;
use tilework_engine::{
    Direction, Random,
    paint::{self, Level},
    play::{Intent, PaintGame, PaintOrigin, PaintPuzzle, SlideGame},
    slide::{Category, Deal, Difficulty, Mode, Move, Size},
};

const POSITION: &str = "4 1 2/5 0 3/7 8 6";
const SOLUTION: &str = "RDLLUU";
/// Won by two moves to the right.
const LEVEL: &str = "2 4 B  0 0 M B 4  0 2 I G";

fn slide(deal: Deal) -> SlideGame {
    SlideGame::new(deal, String::new())
}

fn link(position: &str) -> SlideGame {
    slide(Deal::given(position.parse().unwrap()))
}

/// A shuffle that has happened to give `POSITION`.
fn shuffle() -> SlideGame {
    let deal = format!(
        r#"{{"start":"{POSITION}","mode":"classic","origin":{{"shuffled":"easy"}},"repeated":false}}"#
    );
    slide(serde_json::from_str(&deal).unwrap())
}

fn random_shuffle(size: &str, seed: u64) -> SlideGame {
    let category = Category {
        size: size.parse().unwrap(),
        difficulty: Difficulty::VeryHard,
        mode: Mode::Classic,
    };
    slide(Deal::shuffled(category, &mut Random::from_seed(seed)))
}

fn paint(origin: PaintOrigin) -> PaintGame {
    let level: Level = LEVEL.parse().unwrap();
    PaintGame::new(PaintPuzzle { origin, level })
}

fn shipped() -> PaintGame {
    paint(PaintOrigin::Shipped("first".to_owned()))
}

fn slide_browser() -> Browser<SlideGame> {
    Browser::new(slide(Deal::unshuffled(Size::CLASSIC)))
}

impl Browser<SlideGame> {
    fn play(&mut self, tab: usize, moves: &str) {
        for letter in moves.chars() {
            let played = Move::single(Direction::from_letter(letter).unwrap());
            assert!(!self.send(tab, Intent::Move(played)).is_empty());
        }
    }
}

impl Browser<PaintGame> {
    /// Spends a dot to the right from each of these columns of the first row.
    fn play(&mut self, columns: &[usize]) {
        for &col in columns {
            let played = paint::Move {
                cell: paint::Cell::new(0, col),
                direction: Direction::Right,
            };
            assert!(!self.send(0, Intent::Move(played)).is_empty());
        }
    }
}
