//! A run of tiles held by a pointer. Distances are in cells and times in milliseconds.

use tilework_engine::slide::{Board, Move};

use crate::ui::GridPoint;

/// A press that strays less than this many pixels is a tap.
const TAP_PIXELS: f64 = 8.0;
/// A release at this many pixels a millisecond is a flick.
const FLICK_SPEED: f64 = 0.3;
/// How far back the speed of a release is measured.
const FLICK_SPAN: f64 = 100.0;

#[derive(Clone, Debug, PartialEq)]
pub struct Drag {
    pub pointer: i32,
    /// The position that it began in, and is good for.
    pub board: Board,
    pub slide: Move,
    from: GridPoint,
    cell_pixels: f64,
    strayed: bool,
    /// When the pointer was how far along the track, oldest first.
    trail: Vec<(f64, f64)>,
}

impl Drag {
    pub fn new(
        pointer: i32,
        board: Board,
        slide: Move,
        from: GridPoint,
        cell_pixels: f64,
        time: f64,
    ) -> Self {
        Self {
            pointer,
            board,
            slide,
            from,
            cell_pixels,
            strayed: false,
            trail: vec![(time, 0.0)],
        }
    }

    pub fn follow(&mut self, to: GridPoint, time: f64) {
        let (down, right) = (to.row - self.from.row, to.col - self.from.col);
        self.strayed |= down.abs().max(right.abs()) * self.cell_pixels >= TAP_PIXELS;
        let (rows, cols) = self.track();
        // The latest sample from before the span stays, as the place that the span began at.
        let outdated = self
            .trail
            .partition_point(|&(then, _)| then < time - FLICK_SPAN);
        self.trail.drain(..outdated.saturating_sub(1));
        self.trail.push((time, down * rows + right * cols));
    }

    pub fn is_tap(&self) -> bool {
        !self.strayed
    }

    /// How many rows and columns the tiles are from their cells.
    pub fn shift(&self) -> (f64, f64) {
        let (rows, cols) = self.track();
        (rows * self.progress(), cols * self.progress())
    }

    /// Whether letting go now makes the slide.
    pub fn commits(&self) -> bool {
        let flicked = self.progress() > 0.0 && self.speed() >= FLICK_SPEED;
        self.is_tap() || self.progress() > 0.5 || flicked
    }

    fn track(&self) -> (f64, f64) {
        let (rows, cols) = self.slide.direction().offset();
        (rows as f64, cols as f64)
    }

    fn progress(&self) -> f64 {
        self.trail
            .last()
            .map_or(0.0, |&(_, along)| along.clamp(0.0, 1.0))
    }

    fn speed(&self) -> f64 {
        match self.trail[..] {
            [(began, from), .., (ended, to)] => {
                (to - from) * self.cell_pixels / (ended - began).max(1.0)
            }
            _ => 0.0,
        }
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::{Direction, slide::Size};

    use super::*;

    /// A drag to the right, through these times and distances, on tiles of 100 pixels.
    fn dragged(samples: &[(f64, f64)]) -> Drag {
        let at = |col| GridPoint { row: 0.5, col };
        let mut drag = Drag::new(
            1,
            Board::solved(Size::CLASSIC),
            Move::single(Direction::Right),
            at(0.0),
            100.0,
            0.0,
        );
        for &(time, col) in samples {
            drag.follow(at(col), time);
        }
        drag
    }

    #[test]
    fn a_slow_drag_commits_only_past_half_a_cell() {
        assert!(!dragged(&[(500.0, 0.49), (900.0, 0.49)]).commits());
        assert!(dragged(&[(500.0, 0.51), (900.0, 0.51)]).commits());
    }

    #[test]
    fn a_flick_commits_unless_it_goes_backward_or_comes_to_rest() {
        assert!(dragged(&[(20.0, 0.1), (40.0, 0.25)]).commits());
        assert!(dragged(&[(900.0, 0.01), (1010.0, 0.02), (1030.0, 0.2), (1040.0, 0.45)]).commits());
        assert!(!dragged(&[(20.0, -0.1), (40.0, -0.25)]).commits());
        assert!(!dragged(&[(20.0, 0.1), (40.0, 0.25), (400.0, 0.25)]).commits());
    }

    #[test]
    fn a_drag_that_returns_to_its_start_is_no_tap() {
        assert!(dragged(&[(50.0, 0.03)]).commits());
        assert!(!dragged(&[(300.0, 0.9), (600.0, 0.0)]).commits());
    }

    #[test]
    fn tiles_are_held_to_their_track() {
        assert_eq!(dragged(&[(50.0, 3.0)]).shift(), (0.0, 1.0));
        assert_eq!(dragged(&[(50.0, -3.0)]).shift(), (0.0, 0.0));
    }
}
