//! Finds the tiles of a picture that a player could take for one another.

use tilework_engine::slide::{Size, Tile};

/// A tile is judged by this many patches across and down.
pub const PATCHES: usize = 8;
/// In levels out of 255: what passes unseen in one patch, and in all of them on average.
const UNSEEN_IN_PATCH: u8 = 32;
const UNSEEN_ON_AVERAGE: usize = 8;

/// The tiles that look like another, in order. `pixels` is the board in RGBA, a pixel to a patch.
pub fn look_alikes(pixels: &[u8], size: Size) -> Vec<Tile> {
    let mut tiles = vec![Vec::new(); size.area()];
    for (index, pixel) in pixels.as_chunks().0.iter().enumerate() {
        let (row, col) = (
            index / PATCHES / size.cols() / PATCHES,
            index / PATCHES % size.cols(),
        );
        if let Some(tile) = tiles.get_mut(row * size.cols() + col) {
            tile.extend_from_slice(&as_seen(*pixel));
        }
    }
    // The gap's part of the picture is never on the board.
    tiles.pop();
    let numbered = || (1..=Tile::MAX).zip(&tiles);
    let has_twin = |&(tile, looks): &(Tile, &Vec<u8>)| {
        numbered().any(|(other, others)| other != tile && are_alike(looks, others))
    };
    numbered().filter(has_twin).map(|(tile, _)| tile).collect()
}

/// A tile's face shows through a transparent picture, and is nearly white.
fn as_seen([red, green, blue, alpha]: [u8; 4]) -> [u8; 3] {
    [red, green, blue].map(|level| !(u16::from(!level) * u16::from(alpha) / 255) as u8)
}

fn are_alike(one: &[u8], other: &[u8]) -> bool {
    let differences = || one.iter().zip(other).map(|(a, b)| a.abs_diff(*b));
    differences().all(|difference| difference <= UNSEEN_IN_PATCH)
        && differences().map(usize::from).sum::<usize>() <= UNSEEN_ON_AVERAGE * one.len()
}

#[cfg(test)]
mod tests {
    use tilework_engine::Random;

    use super::*;

    fn judge(size: Size, mut pixel: impl FnMut(usize, usize) -> [u8; 4]) -> Vec<Tile> {
        let width = size.cols() * PATCHES;
        let all = 0..width * size.rows() * PATCHES;
        let pixels: Vec<u8> = all.flat_map(|at| pixel(at % width, at / width)).collect();
        look_alikes(&pixels, size)
    }

    fn noise(random: &mut Random, alpha: u8) -> [u8; 4] {
        let mut level = || random.below(256) as u8;
        [level(), level(), level(), alpha]
    }

    #[test]
    fn a_clear_sky_is_found_at_every_size() {
        let mut random = Random::from_seed(1);
        for size in Size::all() {
            let found = judge(size, |x, y| match y < PATCHES {
                true => [100 + (x / 3 + random.below(4)) as u8, 160, 230, 255],
                false => noise(&mut random, 255),
            });
            assert_eq!(found, (1..=size.cols() as Tile).collect::<Vec<_>>());
        }
    }

    #[test]
    fn a_repeated_pattern_is_found_and_one_small_mark_sets_a_tile_apart() {
        let found = judge(Size::new(3, 2).unwrap(), |x, y| match (x, y) {
            (10, 3) => [200, 0, 0, 255],
            _ => [(x % PATCHES * 30) as u8, (y % PATCHES * 30) as u8, 0, 255],
        });
        assert_eq!(found, [1, 3, 4, 5]);
    }

    #[test]
    fn the_gap_has_no_twin_and_transparent_colours_are_unseen() {
        let mut random = Random::from_seed(2);
        let size = Size::new(2, 2).unwrap();
        let mut with_clear = |cells: [usize; 2]| {
            judge(size, |x, y| {
                let is_clear = cells.contains(&(y / PATCHES * 2 + x / PATCHES));
                noise(&mut random, if is_clear { 0 } else { 255 })
            })
        };
        assert_eq!(with_clear([0, 2]), [1, 3]);
        assert!(with_clear([0, 3]).is_empty());
    }
}
