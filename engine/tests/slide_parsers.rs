//! Every reader of Slide's texts, fed damaged, random and very long input.

use std::{fmt::Display, str::FromStr};

use tilework_engine::{
    Day, Random,
    slide::{Board, Deal, Game, Moves, SavedGame, Size},
};

const PIECES: &[&str] = &[
    "0",
    "1",
    "2",
    "3",
    "9",
    "15",
    "100",
    "4294967295",
    "99999999999999999999",
    " ",
    "  ",
    "\t",
    "\n",
    "\r",
    ",",
    ";",
    "|",
    "/",
    "\\",
    ":",
    "#",
    "%",
    "%2",
    "+",
    "-",
    ".",
    "_",
    "x",
    "×",
    "\"",
    "[",
    "]",
    "U",
    "D",
    "L",
    "R",
    "z",
    "y",
    "p",
    "h",
    "é",
    "\u{ffec}",
    "\u{feff}",
    "\u{a0}",
    "\0",
    "７",
    "🧩",
    "#/slide?p=",
    "Board:",
    "4x4",
];

/// A reader, which gives back what it read as text, or its refusal.
type Reader = fn(&str) -> Result<String, String>;

const READERS: &[(Reader, &[&str])] = &[
    (
        position,
        &[
            "4 1 2/5 0 3/7 8 6",
            "Puzzle\n4,1,2\n5,,3\n7,8,6\n",
            " 1  2\n    3",
            "1\t2\t\n4\t5\t3",
            "3x2:1,2,3,4,0,5",
            "1,2,,3",
            "#/slide?p=1%202/0+3",
            "D2 R U",
        ],
    ),
    (parsed::<Moves>, &["R2D3L3URU2", "\u{ffec}2 \u{ffeb}"]),
    (log, &["0R.410D.380L2.200z.150y.60p.5h"]),
    (
        parsed::<SavedGame>,
        &[include_str!("fixtures/v1/slide-game.txt")],
    ),
    (parsed::<Size>, &["4x4", "10×2"]),
    (parsed::<Day>, &["2024-02-29", "9999-12-31"]),
];

fn as_text(read: Result<impl Display, impl Display>) -> Result<String, String> {
    read.map(|value| value.to_string())
        .map_err(|error| error.to_string())
}

fn parsed<T: FromStr<Err: Display> + Display>(text: &str) -> Result<String, String> {
    as_text(text.parse::<T>())
}

fn position(text: &str) -> Result<String, String> {
    as_text(Board::read(text, Size::CLASSIC))
}

fn log(text: &str) -> Result<String, String> {
    let board = "4 1 2/5 0 3/7 8 6".parse().map_err(|_| String::new())?;
    as_text(Game::replay(Deal::given(board), text).map(|game| game.log()))
}

/// What is read must be written in a form that reads the same; a refusal must be a short sentence.
fn check(reader: Reader, text: &str) -> bool {
    let read = reader(text);
    match &read {
        Ok(written) => assert_eq!(reader(written), read, "{text:?}"),
        Err(message) => assert!(message.ends_with('.') && message.len() < 300, "{message}"),
    }
    read.is_ok()
}

fn damaged(sample: &str, random: &mut Random) -> String {
    let mut letters: Vec<char> = sample.chars().collect();
    for _ in 0..=random.below(3) {
        let start = random.below(letters.len() + 1);
        let end = (start + random.below(4)).min(letters.len());
        let new: Vec<char> = match random.below(3) {
            0 => Vec::new(),
            1 => letters[start..end].repeat(2),
            _ => PIECES[random.below(PIECES.len())].chars().collect(),
        };
        letters.splice(start..end, new);
    }
    letters.into_iter().collect()
}

#[test]
fn damaged_text_is_read_or_refused() {
    let mut random = Random::from_seed(4);
    for &(reader, samples) in READERS {
        for sample in samples {
            assert!(check(reader, sample), "{sample:?}");
            let read = (0..5000).filter(|_| check(reader, &damaged(sample, &mut random)));
            assert!((1..5000).contains(&read.count()), "{sample:?}");
        }
    }
}

#[test]
fn random_text_is_read_or_refused() {
    let mut random = Random::from_seed(5);
    for _ in 0..30_000 {
        let pieces = (0..random.below(24)).map(|_| PIECES[random.below(PIECES.len())]);
        let text: String = pieces.collect();
        for &(reader, _) in READERS {
            check(reader, &text);
        }
    }
}

/// A reader that took quadratic time would not get through these.
#[test]
fn a_megabyte_is_read_or_refused() {
    for unit in [
        "1 ", "1\n", "1 2\n3\n", "1;", "1 2;", "/,", "a 1\n", "DU", "%", "9", "0R.0L.",
    ] {
        let text = unit.repeat(Board::MAX_TEXT / unit.len() - 20);
        for &(reader, _) in READERS {
            check(reader, &text);
        }
        check(position, &format!("#/slide?p={text}"));
    }
}
