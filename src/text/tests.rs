use std::{fs, path::Path};

use tilework_engine::paint::{chapters, shipped_levels};

use super::{catalogue::MESSAGES, *};

fn read_all(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| read_all(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path).unwrap(),
    }
}

/// A missing message does not compile.
#[test]
fn every_message_is_used() {
    let read = |path: &str| read_all(&Path::new(env!("CARGO_MANIFEST_DIR")).join(path));
    let (code, credits) = (read("src"), read("public/pictures/credits.md"));
    let pages = read("index.html") + &read("public/manifest.webmanifest");
    let code = code + &read("site/src");
    let is_used = |id: &&str| match id.split_once('.') {
        Some(("level", _)) => true,
        Some(("picture", rest)) => {
            credits.contains(&format!("| {} |", &rest[..rest.rfind('.').unwrap()]))
        }
        _ => code.contains(&format!("\"{id}\"")) || pages.contains(&format!("{{{{{id}}}}}")),
    };
    let unused: Vec<_> = MESSAGES
        .iter()
        .map(|it| it.0)
        .filter(|id| !is_used(id))
        .collect();
    assert_eq!(unused, [""; 0]);
}

#[test]
fn the_levels_messages_are_those_of_their_files() {
    let mut wanted = Vec::new();
    for (chapter, number) in chapters().iter().zip(1..) {
        wanted.push((format!("chapter-{number}"), chapter.title));
    }
    for shipped in shipped_levels() {
        wanted.push((format!("{}.name", shipped.id), shipped.level.name()));
        wanted.push((format!("{}.lesson", shipped.id), shipped.level.lesson()));
    }
    wanted.retain(|(_, words)| !words.is_empty());
    for (id, words) in &wanted {
        assert_eq!(of_level(id).as_deref(), Some(*words), "level.{id}");
    }
    assert_eq!(catalogue::LEVELS.len(), wanted.len());
}

#[test]
fn plurals_and_selects_nest_and_a_value_is_never_read_as_a_pattern() {
    let message = Message {
        place: 0,
        english: "#{who}: {n, plural, =0 {none} one {# {kind, select, big {slide} other {move}}} other {# moves}}.",
    };
    let text = |n: u32, kind: &str| message.with(&[("who", &"{n}#"), ("n", &n), ("kind", &kind)]);
    assert_eq!(text(0, ""), "#{n}#: none.");
    assert_eq!(text(1, "big"), "#{n}#: 1 slide.");
    assert_eq!(text(1, "small"), "#{n}#: 1 move.");
    assert_eq!(text(12, ""), "#{n}#: 12 moves.");
}
