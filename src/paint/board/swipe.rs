//! Tells a swipe from a tap.

use tilework_engine::{Direction, paint::Cell};

use crate::ui::GridPoint;

/// How far a press travels to be a swipe, in cells.
const REACH: f64 = 0.3;
/// On small cells a swipe takes at least this many pixels, so that a shaky tap stays a tap.
const MIN_PIXELS: f64 = 14.0;

/// A press that has not yet become a move.
#[derive(Clone, Copy)]
pub struct Press {
    pub pointer: i32,
    pub cell: Cell,
    pub start: GridPoint,
}

impl Press {
    /// The way that it has been swiped, once it has gone far enough.
    pub fn swipe_to(self, point: GridPoint, cell_pixels: f64) -> Option<Direction> {
        let (down, right) = (point.row - self.start.row, point.col - self.start.col);
        let reach = REACH.max(MIN_PIXELS / cell_pixels);
        let direction = match (down.abs() > right.abs(), down > 0.0, right > 0.0) {
            (true, true, _) => Direction::Down,
            (true, false, _) => Direction::Up,
            (false, _, true) => Direction::Right,
            (false, _, false) => Direction::Left,
        };
        (down.abs().max(right.abs()) >= reach).then_some(direction)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn swipe(down: f64, right: f64, cell_pixels: f64) -> Option<Direction> {
        let at = |row, col| GridPoint { row, col };
        let press = Press {
            pointer: 0,
            cell: Cell::new(1, 1),
            start: at(1.5, 1.5),
        };
        press.swipe_to(at(1.5 + down, 1.5 + right), cell_pixels)
    }

    #[test]
    fn a_swipe_goes_the_way_that_it_went_furthest() {
        assert_eq!(swipe(0.4, 0.3, 80.0), Some(Direction::Down));
        assert_eq!(swipe(-0.4, 0.3, 80.0), Some(Direction::Up));
        assert_eq!(swipe(0.3, -0.4, 80.0), Some(Direction::Left));
        assert_eq!(swipe(-0.3, 0.4, 80.0), Some(Direction::Right));
    }

    #[test]
    fn a_shaky_tap_is_no_swipe_on_cells_of_any_size() {
        assert_eq!(swipe(0.2, 0.2, 80.0), None);
        assert_eq!(swipe(0.4, 0.0, 25.0), None);
    }
}
