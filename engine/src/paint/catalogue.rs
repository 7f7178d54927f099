//! The levels that ship with the game, compiled in from `engine/levels`.

use std::sync::LazyLock;

use super::Level;

/// A level's id, whether it is a challenge, and its text.
type File = (&'static str, bool, &'static str);

/// Each chapter's title and levels.
static FILES: &[(&str, &[File])] = include!(concat!(env!("OUT_DIR"), "/levels.rs"));

/// Levels that bring in one idea.
#[derive(Debug)]
pub struct Chapter {
    /// The heading.
    pub title: &'static str,
    /// In order of play. The first has a lesson, and any challenges stand last.
    pub levels: Vec<Shipped>,
}

/// A level of the catalogue. It always has a name and a par.
#[derive(Debug)]
pub struct Shipped {
    /// Lower-case words and hyphens, unique in the catalogue, and never changed by reordering.
    pub id: &'static str,
    /// The level.
    pub level: Level,
}

impl Shipped {
    /// Whether the level is an optional challenge, off the main path.
    pub fn is_challenge(&self) -> bool {
        let mut files = FILES.iter().flat_map(|&(_, files)| files);
        files.any(|&(id, is_challenge, _)| is_challenge && id == self.id)
    }
}

/// Every chapter, in order of play.
pub fn chapters() -> &'static [Chapter] {
    static CHAPTERS: LazyLock<Vec<Chapter>> = LazyLock::new(|| {
        // A test sees to it that every file reads.
        let read = |&(id, _, text): &File| {
            Some(Shipped {
                id,
                level: text.parse().ok()?,
            })
        };
        let chapters = FILES.iter().map(|&(title, files)| Chapter {
            title,
            levels: files.iter().filter_map(read).collect(),
        });
        chapters.collect()
    });
    &CHAPTERS
}

/// Every level of every chapter, in order of play.
pub fn shipped_levels() -> impl Iterator<Item = &'static Shipped> + Clone {
    chapters().iter().flat_map(|chapter| &chapter.levels)
}
