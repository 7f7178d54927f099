//! A player's way through the shipped levels: what is next, and what a win has brought to an end.

use super::{Chapter, MAX_STARS, Shipped, chapters, shipped_levels};

/// What a win has finished. Challenges are optional, and hold neither up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    /// The chapter at this place in [`chapters`].
    Chapter(usize),
    /// Every chapter.
    Finale,
}

/// The catalogue, seen with one player's stars.
#[derive(Clone, Copy)]
pub struct Campaign<F>(F);

impl<F: Fn(&str) -> u8> Campaign<F> {
    /// `stars` gives the best stars of a level's id, and 0 for one that is unsolved.
    pub fn new(stars: F) -> Self {
        Self(stars)
    }

    /// The first unsolved level of the main path; then of the challenges; then the first that can
    /// be bettered.
    pub fn next(&self) -> Option<&'static Shipped> {
        let is_unsolved = |level: &&Shipped| !self.is_solved(level);
        main_path()
            .find(is_unsolved)
            .or_else(|| shipped_levels().find(is_unsolved))
            .or_else(|| shipped_levels().find(|level| self.0(level.id) < MAX_STARS))
    }

    /// The level that follows this one. Only a challenge leads to a challenge, of its own chapter.
    pub fn after(&self, id: &str) -> Option<&'static Shipped> {
        let (_, chapter, level) = find(id)?;
        if !level.is_challenge() {
            return main_path().skip_while(|level| level.id != id).nth(1);
        }
        let later = chapter.levels.iter().skip_while(|it| it.id != id).skip(1);
        (later.chain(main_path())).find(|level| !self.is_solved(level))
    }

    /// What the win of this level ends: as the last of its chapter, or as the last to be solved.
    pub fn ending(&self, id: &str, is_first_win: bool) -> Option<Ending> {
        let (place, chapter, level) = find(id).filter(|it| !it.2.is_challenge())?;
        let last = chapter.levels.iter().rfind(|it| !it.is_challenge())?;
        if !self.is_finished(chapter) || !(is_first_win || last.id == level.id) {
            return None;
        }
        let is_finale = chapters().iter().all(|it| self.is_finished(it))
            && (is_first_win || place + 1 == chapters().len());
        Some(match is_finale {
            true => Ending::Finale,
            false => Ending::Chapter(place),
        })
    }

    /// Whether all of its main path is solved.
    pub fn is_finished(&self, chapter: &Chapter) -> bool {
        let mut levels = chapter.levels.iter();
        levels.all(|level| level.is_challenge() || self.is_solved(level))
    }

    fn is_solved(&self, level: &Shipped) -> bool {
        self.0(level.id) > 0
    }
}

fn main_path() -> impl Iterator<Item = &'static Shipped> {
    shipped_levels().filter(|level| !level.is_challenge())
}

fn find(id: &str) -> Option<(usize, &'static Chapter, &'static Shipped)> {
    chapters().iter().enumerate().find_map(|(place, chapter)| {
        let level = chapter.levels.iter().find(|level| level.id == id)?;
        Some((place, chapter, level))
    })
}
