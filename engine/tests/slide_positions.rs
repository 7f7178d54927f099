//! Positions as other tools write them and as people type them.

use tilework_engine::{
    Random,
    slide::{Board, Difficulty, Pattern, Size, shuffle},
};

fn read(text: &str) -> String {
    match Board::read(text, Size::CLASSIC) {
        Ok(board) => board.to_string(),
        Err(error) => error.to_string(),
    }
}

#[test]
fn one_position_in_many_forms() {
    for text in [
        "4 1 2/5 0 3/7 8 6",
        "4 1 2 / 5 0 3 / 7 8 6 /",
        "4 1 2\\5 0 3\\7 8 6",
        "4 1 2\r5 0 3\r7 8 6",
        "4 1 2; 5 0 3; 7 8 6",
        "4,1,2;5,,3;7,8,6",
        "4 1 2|5 _ 3|7 8 6",
        "4 1 2 5 0 3 7 8 6",
        "4,1,2,5,,3,7,8,6,",
        "4\n1\n2\n5\n-\n3\n7\n8\n6",
        "4 1 2\n5  3\n7 8 6",
        "4 1 2\n5   3\n7 8 6",
        "04 01 02\n05 00 03\n07 08 06",
        "4.0,1.0,2.0\n5.0,NaN,3.0\n7.0,8.0,6.0",
        "４　１　２／５　０　３／７　８　６",
        "\"4 1 2/5 0 3/7 8 6\"",
        "\"4\" \"1\" \"2\"\n\"5\" \"\" \"3\"\n\"7\" \"8\" \"6\"",
        "[[4, 1, 2], [5, 0, 3], [7, 8, 6]]",
        "[\n  [4, 1, 2],\n  [5, null, 3],\n  [7, 8, 6]\n]",
        "(4, 1, 2, 5, 0, 3, 7, 8, 6)",
        "| 4 | 1 | 2 |\n|---|---|---|\n| 5 |   | 3 |\n| 7 | 8 | 6 |",
        "┌─┬─┬─┐\n│4│1│2│\n│5│ │3│\n│7│8│6│\n└─┴─┴─┘",
        "```\n4 1 2\n5 – 3\n7 8 6\n```",
        ",,,,\n,4,1,2,\n,5,,3,\n,7,8,6,\n,,,,",
        "A,B,C\n4,1,2\n5,9,3\n7,8,6",
        "3x3:4,1,2,5,0,3,7,8,6",
        "3:4,1,2,5,0,3,7,8,6",
        "Game ID\n3X3: 4, 1, 2, 5, 0, 3, 7, 8, 6\n",
        "https://example.org/fifteen.html#3x3:4,1,2,5,0,3,7,8,6",
        "3x3:\n4 1 2\n5 0 3\n7 8 6",
        "3\n4 1 2\n5 0 3\n7 8 6",
        "3 3\n4 1 2\n5 0 3\n7 8 6",
        "3 x 3\n4 1 2\n5 0 3\n7 8 6",
        "25/12/2026\n4 1 2\n5 0 3\n7 8 6",
        "Row 1: 4 1 2\nRow 2: 5 0 3\nRow 3: 7 8 6",
        "Position: 4 1 2/5 0 3/7 8 6.\nSolution: RDL2U2\nMoves: 6",
        "Try https://example.org/a/#/slide?p=4+1+2/5+0+3/7+8+6 and see",
        "<https://example.org/#/slide?moves=6&p=4%201%202%2F5%200%203%2F7%208%206>",
    ] {
        assert_eq!(read(text), "4 1 2/5 0 3/7 8 6", "{text:?}");
    }
}

#[test]
fn an_id_has_its_width_first() {
    assert_eq!(read("3x2:1,2,3,4,0,5"), "1 2 3/4 0 5");
    assert_eq!(read("2x3:1,2,3,4,0,5"), "1 2/3 4/0 5");
}

#[test]
fn every_separator_gap_and_wrapping_combine() {
    let mut random = Random::from_seed(1);
    let sizes: Vec<Size> = Size::all().collect();
    for round in 0..20_000 {
        let size = match round % 2 {
            0 => sizes[random.below(sizes.len())],
            _ => sizes[[0, 1, 15, 16, 32][random.below(5)]],
        };
        let board = shuffle(size, Difficulty::VeryHard, &mut random);
        let highest = size.area().to_string();
        let gap = ["0", "_", "-", ".", "x", "X", "", &highest][random.below(8)];
        let mut pick = |choices: &[&'static str]| choices[random.below(choices.len())];
        let separator = pick(&[" ", "\u{a0}", "\t", ",", ", ", ";", " ; "]);
        let is_spaced = [" ", "\u{a0}"].contains(&separator);
        let style = pick(&["plain", "quoted", "right", "left"]);
        let cell = |&tile: &u8| {
            let text = if tile == 0 {
                gap.to_owned()
            } else {
                tile.to_string()
            };
            match style {
                "quoted" => format!("\"{text}\""),
                "right" => format!("{text:>3}"),
                "left" => format!("{text:<3}"),
                _ => text,
            }
        };
        let trailing = pick(&["", separator]);
        let line_end = pick(&["\n", "\r\n", "\n\n", "\r\n \r\n"]);
        let row_end = if is_spaced {
            pick(&[line_end, "/", "\\"])
        } else {
            pick(&[line_end, "/"])
        };
        let rows = board.tiles().chunks(size.cols());
        let rows: Vec<String> = rows
            .map(|row| row.iter().map(cell).collect::<Vec<_>>().join(separator) + trailing)
            .collect();
        let text = [
            pick(&["", "\u{feff}"]),
            pick(&[
                "",
                "\n",
                "Puzzle 4x4\n",
                "15 Puzzle\r\n\r\n",
                "Day 3, no. 2\n",
                "Mine,,,\n",
            ]),
            &rows.join(row_end),
            pick(&["", line_end, "\nSolved in 52 moves\n"]),
        ]
        .concat();
        assert_eq!(read(&text), board.to_string(), "{text:?}");
    }
}

#[test]
fn a_blank_gap_is_found_at_either_end() {
    for (text, position) in [
        ("\t1\t3\n4\t2\t5\n7\t8\t6", "0 1 3/4 2 5/7 8 6"),
        (",1,3,4,2,5,7,8,6", "0 1 3/4 2 5/7 8 6"),
        ("  1 3\n4 2 5\n7 8 6", "0 1 3/4 2 5/7 8 6"),
        ("1\t2\t3\n4\t5\t6\n7\t8", "1 2 3/4 5 6/7 8 0"),
        ("1,2,3,4,5,6,7,8,", "1 2 3/4 5 6/7 8 0"),
        ("1  2  3\n4  5\n7  8  6", "1 2 3/4 5 0/7 8 6"),
    ] {
        assert_eq!(read(text), position, "{text:?}");
    }
}

#[test]
fn scrambles_move_the_tiles_or_the_gap() {
    for text in [
        "D2 R U ",
        "D D R U",
        "d2ru",
        "U2 L D",
        "\u{ffec}2 \u{ffeb} \u{ffea}",
        "↓ ↓ → ↑",
        "\u{feff}Drill 4x4\r\n1. D2 R\r\nU\r\n",
        "Scramble: D2, R, U",
    ] {
        assert_eq!(
            read(text),
            "1 2 3 4/5 6 11 7/9 10 0 8/13 14 15 12",
            "{text:?}"
        );
    }
    assert!(
        "D R"
            .parse::<Board>()
            .is_err_and(|error| error.to_string().contains("what size"))
    );
}

#[test]
fn every_refusal_names_its_cause() {
    for (text, cause) in [
        (" \n\u{feff}", "no position"),
        ("Good morning", "no position"),
        ("1 2 3/4 5 5/7 8 0", "5 is repeated and 6 is missing"),
        ("1 2 3/4 5 5/7 8 9", "5 is repeated and 6 is missing"),
        ("1 2 3/4 _ 6/7 8 0", "The gap is repeated and 5 is missing"),
        ("1 2 3/4 5 6/7 12 0", "12 is too high"),
        ("1 2 3/4 5 6/8 7 0", "Swapping 7 and 8"),
        ("3\n2 1 3\n4 5 6\n7 8 0", "Swapping 1 and 2"),
        ("1 2 3/4 5/7 8 0", "Row 2 is too short"),
        ("1 2\n4 5 6\n7 8 0", "Row 1 is too short"),
        ("1 2 3/4 0", "Row 2 is too short"),
        ("1 2 3/4 5 6 9/7 8 0", "Row 2 is too long"),
        ("1 2 3\n4 5\n6 7 8", "Row 2 is one cell short"),
        ("1,2,3\n4,5,6\n7,8", "Row 3 is one cell short"),
        ("1\t3\n4\t2\t5\n7\t8\t6", "Row 1 is one cell short"),
        ("1 2 3/4 five 6/7 8 0", "“five” in row 2"),
        ("1 2 3/4 -5 6/7 8 0", "“-5” in row 2"),
        ("1 2 3/4 5.5 6/7 8 0", "“5.5” in row 2"),
        ("1 2 3\n4 5 6\n7 8 O", "“O” in row 3"),
        ("7 8 hole\n1 2 3\n4 5 6", "“hole” in row 1"),
        ("\tone\t3\n4\t2\t5\n7\t8\t6", "“one” in row 1"),
        ("1 2\n3 4\n5 ?", "“?” in row 3"),
        ("1 2 3 4 5 6 7 8 9 10 11 0", "12 cells makes no square"),
        ("1 2 3 4 5 6 7 8", "0 for the gap"),
        ("1 2/3 0\n1 2/0 3", "repeated"),
        ("3x3:1,2,3,0", "9 cells, and 4 were given"),
        ("17x2:1,2,0", "2 to 16 tiles"),
        ("4x4#123456789", "seed"),
        ("4#abc", "seed"),
        ("https://example.org/#/slide", "link holds no position"),
        ("D R U2", "Move 4 of the scramble, U, is not possible"),
        ("D4", "not possible on a 4×4 board"),
        ("D R F U", "“F” is not a move"),
        ("D0", "from 1 to 15"),
        ("1. D R\n2. R D", "several scrambles"),
    ] {
        assert!(read(text).contains(cause), "{text:?}: {}", read(text));
    }
    assert!(read(&" ".repeat(Board::MAX_TEXT + 1)).contains("1 MB"));
}

#[test]
fn patterns_suit_every_size() {
    let drawn = |pattern: Pattern| {
        pattern
            .board(Size::CLASSIC)
            .map(String::from)
            .unwrap_or_default()
    };
    assert_eq!(
        drawn(Pattern::Reversed),
        "14 15 13 12/11 10 9 8/7 6 5 4/3 2 1 0"
    );
    assert_eq!(
        drawn(Pattern::Columns),
        "1 5 9 13/2 6 10 14/3 7 11 15/4 8 12 0"
    );
    assert_eq!(
        drawn(Pattern::Spiral),
        "1 2 3 4/12 13 14 5/11 0 15 6/10 9 8 7"
    );
    for size in Size::all() {
        for &pattern in Pattern::ALL {
            let is_trivial = size.area() == 4 && pattern == Pattern::Columns;
            assert_eq!(
                pattern.board(size).is_none(),
                is_trivial,
                "{pattern:?} {size}"
            );
        }
    }
}
