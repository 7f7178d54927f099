//! How the tiles of each small board are split into groups.

use super::Pattern;
use crate::slide::Size;

/// Tables that are used together: one or two ways to split all the tiles into groups.
pub struct Tier {
    /// For each split, the home cells of each of its groups.
    splits: Vec<Vec<u16>>,
}

impl Tier {
    /// The home cells of every group.
    pub fn groups(&self) -> impl Iterator<Item = u16> {
        self.splits.iter().flatten().copied()
    }

    /// The tier's tables, shared out between its first split and its last.
    pub fn views<'a>(&self, patterns: &'a [Pattern]) -> [&'a [Pattern]; 2] {
        match patterns.split_at(self.splits[0].len()) {
            (only, []) => [only, only],
            (first, second) => [first, second],
        }
    }
}

/// The size or its transpose, whichever is no wider than tall. The two share their tables.
pub fn upright(size: Size) -> Size {
    Size::new(size.rows(), size.cols()).map_or(size, |transposed| transposed.min(size))
}

/// The tiers of an upright size, the quickest to build first.
///
/// Each drawing is the solved board with a letter for each tile's group. A square needs only one,
/// because its mirror image serves as the second.
pub fn tiers(size: Size) -> Vec<Tier> {
    let drawings: &[&[&str]] = match (size.cols(), size.rows()) {
        (2, 2) => &[&["aa/a."]],
        (2, 3) => &[&["aa/aa/a."]],
        (2, 4) => &[&["aa/aa/aa/a."]],
        (2, 5) => &[&["aa/aa/aa/bb/b.", "aa/bb/bb/bb/b."]],
        (2, 6) => &[&["aa/aa/aa/bb/bb/b.", "aa/aa/bb/bb/bb/b."]],
        (2, 7) => &[&["aa/aa/aa/bb/bb/bb/c.", "ab/ab/ab/ab/ab/ab/c."]],
        (2, 8) => &[&["aa/aa/aa/bb/bb/bb/cc/c.", "aa/aa/bb/bb/bb/cc/cc/c."]],
        (3, 3) => &[&["aaa/aab/ab."]],
        (3, 4) => &[&["aaa/aaa/bbb/bb.", "aab/aab/abb/ab."]],
        (3, 5) => &[
            &["aaa/aaa/bbc/bbc/bb.", "abb/abb/abb/aac/ac."],
            &["aaa/aaa/abb/bbb/bb.", "aab/aab/aab/abb/bb."],
        ],
        (4, 4) => &[&["accc/aabb/aabb/abb."], &["aabb/aabb/aabb/acb."]],
        _ => &[],
    };
    let tier = |drawings: &&[&str]| Tier {
        splits: drawings.iter().map(|drawing| split(drawing)).collect(),
    };
    drawings.iter().map(tier).collect()
}

fn split(drawing: &str) -> Vec<u16> {
    let homes = |group: char| {
        let cells = drawing.split('/').flat_map(str::chars).enumerate();
        cells.fold(0, |set, (cell, letter)| {
            set | u16::from(letter == group) << cell
        })
    };
    ('a'..='d').map(homes).filter(|&set| set != 0).collect()
}

#[cfg(test)]
mod tests {
    use super::{super::*, *};

    #[test]
    fn every_split_has_each_tile_in_one_group() {
        for size in Size::all().map(upright) {
            assert_eq!(tiers(size).is_empty(), size.area() > MAX_CELLS, "{size}");
            for split in tiers(size).iter().flat_map(|tier| &tier.splits) {
                let mut homes: Vec<_> = split.iter().copied().flat_map(cells_in).collect();
                homes.sort_unstable();
                assert!(homes.into_iter().eq(0..size.area() - 1), "{size}");
                assert!(split.iter().all(|&set| cells_in(set).count() <= MAX_GROUP));
            }
        }
    }
}
