use serde_json::Value;
use tilework_engine::Random;

use super::{super::scanner::Scanner, *};

const RECORD: &str = r#"{"version":1,"data":[{"key":"a,]\\\"}"},3]}"#;
const KEYS: [&str; 4] = ["stars.\"é\"", "picture/1", "save/2", "save/3"];

fn sample() -> String {
    let bytes = |key| (key == "picture/1").then_some(&[0, 255, 7, 9][..]);
    let lines = KEYS.iter().enumerate();
    let lines = lines.map(|(earlier, &key)| line(earlier, key, RECORD, bytes(key)));
    opening() + &String::from_iter(lines) + CLOSING
}

#[derive(Debug, PartialEq)]
struct Reading {
    sound: Vec<(String, Value, Option<Vec<u8>>)>,
    damaged_lines: Vec<usize>,
}

fn read_in_pieces(text: &[u8], length: usize) -> Result<Reading, Fault> {
    let (mut sound, mut damaged_lines) = (Vec::new(), Vec::new());
    let mut found = |text: &[u8], line| match Entry::read(&String::from_utf8_lossy(text)) {
        Some(it) => sound.push((it.key.clone(), it.text().parse().unwrap(), it.bytes())),
        None => damaged_lines.push(line),
    };
    let mut scanner = Scanner::default();
    text.chunks(length)
        .for_each(|it| scanner.feed(it, &mut found));
    let frame = scanner.finish(&mut found);
    check(&frame)?;
    damaged_lines.extend(frame.break_line);
    Ok(Reading {
        sound,
        damaged_lines,
    })
}

fn read(text: &str) -> Result<Reading, Fault> {
    read_in_pieces(text.as_bytes(), 1000)
}

#[test]
fn what_is_written_reads_back_however_it_is_laid_out_or_cut_into_pieces() {
    let original = read(&sample()).unwrap();
    assert_eq!(Vec::from_iter(original.sound.iter().map(|it| &it.0)), KEYS);
    assert_eq!(original.sound[1].1, RECORD.parse::<Value>().unwrap());
    assert_eq!(original.sound[1].2, Some(vec![0, 255, 7, 9]));
    assert!(original.damaged_lines.is_empty());

    // This sorts the fields, so the version comes after the records.
    let parsed: Value = sample().parse().unwrap();
    let with_crlf = format!("\n{}\n\n", sample()).replace('\n', "\r\n");
    for text in [
        sample(),
        with_crlf,
        format!("{parsed}"),
        format!("{parsed:#}"),
    ] {
        for length in 1..40 {
            assert_eq!(read_in_pieces(text.as_bytes(), length).unwrap(), original);
        }
    }
}

#[test]
fn each_refusal_names_its_cause() {
    let fault = |text: &str| read(text).unwrap_err();
    assert_eq!(fault(&sample()[..40]), Fault::Damaged(1));
    assert_eq!(fault(&sample().replacen(":1", ":2", 1)), Fault::Newer);
    assert_eq!(
        fault(r#"{"format":"tilework-backup","version":2}"#),
        Fault::Newer
    );
    assert_eq!(
        fault(&sample().replace(FORMAT, "other")),
        Fault::OtherFormat
    );
    assert_eq!(fault("1 2/3 0"), Fault::OtherFormat);
}

#[test]
fn a_cut_is_always_noticed_and_spares_the_records_before_it() {
    let whole = sample();
    for length in opening().len()..whole.trim_end().len() {
        let text = &whole.as_bytes()[..length];
        let reading = read_in_pieces(text, 1000).unwrap();
        let lines = text.split(|&byte| byte == b'\n').count();
        assert_eq!(reading.damaged_lines, [lines]);
        assert!(reading.sound.len() + 2 >= lines);
    }
}

#[test]
fn a_changed_byte_spoils_its_own_line_and_at_most_the_next() {
    let (whole, mut random) = (sample(), Random::from_seed(1));
    let original = read(&whole).unwrap().sound;
    for _ in 0..20_000 {
        let mut bytes = whole.clone().into_bytes();
        let at = opening().len() + 1 + random.below(whole.len() - opening().len() - 1);
        bytes[at] = *random.pick(b"{}[]\",:\\\n x\xff").unwrap();
        let reading = read_in_pieces(&bytes, 1000).unwrap();
        let spared = original.iter().filter(|it| reading.sound.contains(it));
        assert!(spared.count() + 2 >= KEYS.len(), "{}", bytes.escape_ascii());
        let is_complete = reading.sound.len() == KEYS.len();
        assert!(is_complete || !reading.damaged_lines.is_empty());
    }
}

#[test]
fn what_is_left_of_a_record_is_known_by_its_name_or_else_its_key() {
    for (text, name) in [
        (
            r#"{"key":"save/1","record":{"data":{"name": "Lunch","sa"#,
            "Lunch",
        ),
        (
            r#"{"key":"level/1","record":{"level":"2 B\nname \"Walk\"\n0 X"#,
            "Walk",
        ),
        (
            r#"{"key":"save/1","record":{"data":{"name":"","sa"#,
            "save/1",
        ),
    ] {
        assert_eq!(name_in(text).as_deref(), Some(name));
    }
}
