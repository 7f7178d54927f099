//! The album: which pictures have been solved, and which comes next.

use serde::{Deserialize, Serialize};
use tilework_engine::slide::Size;

use super::built_in;
use crate::{
    game::versions,
    platform::{record::Record, stored::Stored},
};

/// The largest board that a picture was solved on.
#[derive(Clone, Serialize, Deserialize)]
pub struct SolvedPicture(Size);

impl Record for SolvedPicture {
    const PREFIX: &str = "album.";
    const VERSION: u32 = versions::LATEST;

    fn version(&self) -> u32 {
        versions::of_size(self.0)
    }

    fn merge(self, theirs: Self) -> Self {
        match theirs.0.area() > self.0.area() {
            true => theirs,
            false => self,
        }
    }
}

#[derive(Clone, Copy)]
pub struct Album(Stored<SolvedPicture>);

impl Album {
    pub(super) fn new() -> Self {
        Self(Stored::new())
    }

    pub fn record(self, id: &str, size: Size) {
        self.0.offer(id, SolvedPicture(size));
    }

    pub(super) fn solved_on(self, id: &str) -> Option<Size> {
        self.0.get(id).map(|SolvedPicture(size)| size)
    }

    /// The other built-in pictures from this one on and round: first the clear ones that are
    /// unsolved, and last those that are solved.
    pub fn after(self, id: &str) -> Vec<&'static str> {
        let place = built_in::ALL.iter().position(|other| other.file == id);
        let (before, after) = built_in::ALL.split_at(place.unwrap_or(0));
        let mut ranks = [const { Vec::new() }; 3];
        for other in after.iter().chain(before).filter(|other| other.file != id) {
            let rank = match self.solved_on(other.file) {
                None if other.is_clear() => 0,
                None => 1,
                Some(_) => 2,
            };
            ranks[rank].push(other.file);
        }
        ranks.concat()
    }
}
