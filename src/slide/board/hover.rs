//! When hover play takes hold of the gap. A mouse on its way across the board moves nothing.

/// A pointer that sends no news for this many milliseconds has stopped.
const REST_MS: f64 = 120.0;
/// A fast solver overshoots the edge, and is back within this many.
const OVERSHOOT_MS: f64 = 500.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Hover {
    Away,
    /// It is on the board, and last moved at this time.
    Crossing(f64),
    Holding,
    /// It left the board at this time, while holding.
    Overshot(f64),
}

impl Hover {
    pub fn moved(self, now: f64) -> Self {
        match self {
            Self::Holding => self,
            Self::Crossing(then) if now - then >= REST_MS => Self::Holding,
            Self::Overshot(then) if now - then < OVERSHOOT_MS => Self::Holding,
            _ => Self::Crossing(now),
        }
    }

    pub fn left(self, now: f64) -> Self {
        match self {
            Self::Holding => Self::Overshot(now),
            _ => Self::Away,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn it_holds_after_a_rest_and_through_a_short_overshoot() {
        let crossing = (0..50).fold(Hover::Away, |it, step| it.moved(f64::from(step) * 16.0));
        assert_eq!(crossing, Hover::Crossing(784.0));
        let holding = crossing.moved(1000.0);
        assert_eq!(holding, Hover::Holding);
        assert_eq!(holding.left(1100.0).moved(1300.0), Hover::Holding);
        assert_eq!(holding.left(1100.0).moved(1700.0), Hover::Crossing(1700.0));
        assert_eq!(crossing.left(800.0).moved(1000.0), Hover::Crossing(1000.0));
    }
}
