//! Level text, as it is written, as people type it, and when it is wrong.

mod paint_support;

use paint_support::small_draft;
use tilework_engine::{
    Random,
    paint::{Draft, Fault, Level, MAX_TEXT_BYTES},
};

const CLEAN: &str = "3 3 B\n1 1 M B 1\n1 2 I G\n";

#[test]
fn text_as_people_save_it_reads_the_same() {
    for text in [
        "3 3 B   // height, width\n1 1 M B 1 // row 1, column 1: blue\n1 2 I G//green",
        "3 3 B 1 1 M B 1 1 2 I G",
        "3 3 B 1 2 I G 1 1 M B 1",
        "\u{feff}3 3 B\r\n1 1 M B 1\r\n1 2 I G\r\n",
        "// first\r3 3 B\r1 1 M B 1 // second\r1 2 I G",
        "\n\n 3\t3\tb\n\n1,1,m,b,1,,\n1; 2; i; g\n;;;\n",
        "\"3\",\"3\",\"B\"\n1\u{a0}1 M blue 01\n1 2 I GG",
    ] {
        assert_eq!(
            text.parse::<Level>().unwrap().to_string(),
            CLEAN,
            "{text:?}"
        );
    }
}

#[test]
fn a_title_line_or_an_unquoted_name_names_the_level() {
    for (first_line, name) in [
        ("Level 3", "Level 3"),
        ("3 little pigs // by me", "3 little pigs"),
        ("Par for the course", "Par for the course"),
        ("Name: Two words", "Two words"),
        ("A title\nname \"A name\"", "A name"),
    ] {
        let level: Level = format!("{first_line}\n{CLEAN}").parse().unwrap();
        assert_eq!(level.name(), name);
        assert_eq!(level.board(), CLEAN.parse::<Level>().unwrap().board());
    }
}

#[test]
fn a_file_may_be_in_utf16() {
    let units = || "\u{feff}".encode_utf16().chain(CLEAN.encode_utf16());
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        let bytes: Vec<_> = units().flat_map(order).collect();
        assert_eq!(Level::from_file(&bytes), CLEAN.parse());
    }
}

fn jumble(random: &mut Random, scraps: &[&str], count: usize) -> String {
    (0..count)
        .filter_map(|_| random.pick(scraps).copied())
        .collect()
}

#[test]
fn writing_then_reading_gives_the_same_draft() {
    let scraps = [
        "//", "\"", "\\", " ", "<b>", "é", "🎨", "\n", "\r", ",", "1 1 W", "par", "\u{feff}",
    ];
    let mut random = Random::from_seed(1);
    for round in 0..2000 {
        let mut draft = small_draft(&mut random);
        draft
            .set_name(&jumble(&mut random, &scraps, round % 7))
            .unwrap();
        draft
            .set_lesson(&jumble(&mut random, &scraps, round % 5))
            .unwrap();
        draft.set_par(Some(random.below(4)));
        assert_eq!(draft.to_string().parse().as_ref(), Ok(&draft));
        let json = serde_json::to_string(&draft).unwrap();
        assert_eq!(serde_json::from_str::<Draft>(&json).unwrap(), draft);
        assert_eq!(
            serde_json::from_str::<Level>(&json).ok(),
            draft.try_into().ok()
        );
    }
}

#[test]
fn errors_name_the_line_and_the_cause() {
    for (text, line, cause) in [
        ("", 1, "starts with its height"),
        ("\nhello there", 2, "starts with its height"),
        ("3 B", 1, "number is missing: the width"),
        ("3 3", 1, "goal colour is missing"),
        ("3 3 BG", 1, "Unknown colour “BG”"),
        ("13 3 B", 1, "1 to 12 rows"),
        ("3 0 B", 1, "1 to 12 rows"),
        ("3 99999999999999999999999 B", 1, "1 to 12 rows"),
        ("3 3 B\r\n\r\n3 0 W", 3, "off the board"),
        ("3 3 B\r-1 0 W", 2, "whole number, not “-1”"),
        ("3 3 B\n0 0 I R\n0 0 M G 1", 3, "given twice"),
        ("3 3 B\n0 0 I R\n0 0 W", 3, "given twice"),
        ("3 3 B\n0 0 W\n0 0 I R", 3, "given twice"),
        ("3 3 B\n0 0 P R\n0 0 ICE", 3, "given twice"),
        ("3 3 B\n0 0 I RX", 2, "Unknown colour “RX”"),
        ("3 3 B\n0 0 Q R", 2, "Unknown kind “Q”"),
        (
            "3 3 B\n0 0 M R\n1 1 W",
            2,
            "number is missing: the count of dots",
        ),
        ("3 3 B\n0 M R 1", 2, "number is missing: the column"),
        ("3 3 B\n0 0 M R 0", 2, "1 to 9 dots"),
        ("3 3 B\n0 0 M R 257", 2, "1 to 9 dots"),
        ("3 3 B\n0 0 I R 2", 2, "takes no dots"),
        ("3 3 B\n0 0 I RGRGRGR", 2, "1 to 6 layers"),
        ("3 3 B\nname \"open", 2, "not closed"),
        ("3 3 B\npar 1 par 2", 2, "par is given twice"),
        ("// won\n3 3 B\n0 0 I BB", 2, "already won"),
        ("3 3 B", 1, "already won"),
    ] {
        let message = text.parse::<Level>().unwrap_err().to_string();
        assert!(
            message.starts_with(&format!("Line {line}: ")) && message.contains(cause),
            "{text:?}: {message}"
        );
    }
}

#[test]
fn the_limit_on_length_is_exact() {
    let padded = |length: usize| format!("{CLEAN}{}", " ".repeat(length - CLEAN.len()));
    assert!(padded(MAX_TEXT_BYTES).parse::<Level>().is_ok());
    assert_eq!(
        padded(MAX_TEXT_BYTES + 1)
            .parse::<Level>()
            .unwrap_err()
            .fault,
        Fault::TooLong
    );
}

#[test]
fn any_text_is_refused_or_survives_rewriting() {
    let scraps = [
        "0 1 ", "1 ", "M ", "I ", "P ", "RG ", "B ", "W ", "\n", "\"", "//", "é", "name ", "par ",
        "\\",
    ];
    let mut random = Random::from_seed(2);
    let mut accepted = 0;
    for round in 0..20_000 {
        let header = ["", "2 2 B "][round % 2];
        if let Ok(draft) =
            format!("{header}{}", jumble(&mut random, &scraps, round % 9)).parse::<Draft>()
        {
            assert_eq!(draft.to_string().parse(), Ok(draft));
            accepted += 1;
        }
    }
    assert!(accepted > 1000, "{accepted}");
}
