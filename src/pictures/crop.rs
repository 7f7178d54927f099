//! The part of a picture that a board shows.

use serde::{Deserialize, Serialize};

/// A stored crop counts in millionths.
const ONE: u32 = 1_000_000;
pub const MAX_ZOOM: u32 = 4;

/// A centre and a zoom, which suit a board of any shape.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(try_from = "[u32; 3]", into = "[u32; 3]")]
pub struct Crop {
    centre: [u32; 2],
    zoom: u32,
}

/// The stretch of one side of a picture that is shown, in fractions of that side.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Span {
    pub start: f64,
    pub length: f64,
}

impl Crop {
    /// As much as fits, from the middle.
    pub const WIDEST: Self = Self {
        centre: [ONE / 2; 2],
        zoom: ONE,
    };

    pub fn zoom(self) -> f64 {
        fraction(self.zoom)
    }

    /// What is shown across and down, of a picture `excess` times as wide in shape as its board.
    pub fn window(self, excess: f64) -> [Span; 2] {
        let span = |centre: u32, widest: f64| {
            let length = widest.min(1.0) / self.zoom();
            let start = (fraction(centre) - length / 2.0).min(1.0 - length).max(0.0);
            Span { start, length }
        };
        let [across, down] = self.centre;
        [span(across, 1.0 / excess), span(down, excess)]
    }

    /// Magnifies by `factor`, and brings the point under `from` to `to`. Both are in fractions of
    /// the board.
    pub fn moved(self, excess: f64, from: [f64; 2], to: [f64; 2], factor: f64) -> Self {
        let zoom = millionths(self.zoom() * factor).clamp(ONE, MAX_ZOOM * ONE);
        let (before, after) = (self.window(excess), Self { zoom, ..self }.window(excess));
        let centre = [0, 1].map(|axis| {
            let held = before[axis].start + from[axis] * before[axis].length;
            let length = after[axis].length;
            let start = (held - to[axis] * length).min(1.0 - length).max(0.0);
            millionths(start + length / 2.0)
        });
        Self { centre, zoom }
    }
}

fn fraction(millionths: u32) -> f64 {
    f64::from(millionths) / f64::from(ONE)
}

fn millionths(fraction: f64) -> u32 {
    (fraction * f64::from(ONE)).round() as u32
}

impl TryFrom<[u32; 3]> for Crop {
    type Error = &'static str;

    fn try_from([across, down, zoom]: [u32; 3]) -> Result<Self, Self::Error> {
        let is_valid = across.max(down) <= ONE && (ONE..=MAX_ZOOM * ONE).contains(&zoom);
        let centre = [across, down];
        let crop = is_valid.then_some(Self { centre, zoom });
        crop.ok_or("the crop is outside its picture")
    }
}

impl From<Crop> for [u32; 3] {
    fn from(Crop { centre, zoom }: Crop) -> Self {
        [centre[0], centre[1], zoom]
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::Random;

    use super::*;

    fn is_near(span: Span, start: f64, length: f64) -> bool {
        (span.start - start).abs() + (span.length - length).abs() < 1e-5
    }

    #[test]
    fn a_wide_picture_shows_its_middle_and_pans_to_its_edge() {
        let [across, down] = Crop::WIDEST.window(4.0);
        assert!(is_near(across, 0.375, 0.25) && is_near(down, 0.0, 1.0));
        let panned = Crop::WIDEST.moved(4.0, [0.0; 2], [9.0; 2], 1.0);
        let [across, down] = panned.window(4.0);
        assert!(is_near(across, 0.0, 0.25) && is_near(down, 0.0, 1.0));
    }

    #[test]
    fn zooming_holds_the_point_under_the_pointer() {
        let point = [1.0, 0.2];
        let [across, down] = Crop::WIDEST.moved(1.0, point, point, 2.0).window(1.0);
        assert!(is_near(across, 0.5, 0.5) && is_near(down, 0.1, 0.5));
    }

    #[test]
    fn every_crop_is_inside_its_picture_and_unstretched() {
        let mut random = Random::from_seed(1);
        let mut number = |most: f64| (1 + random.below(1000)) as f64 / 1000.0 * most;
        let mut crop = Crop::WIDEST;
        for _ in 0..10_000 {
            let (from, to) = ([number(2.0), number(2.0)], [number(2.0), number(2.0)]);
            crop = crop.moved(number(9.0) / number(9.0), from, to, number(3.0));
            assert_eq!(Crop::try_from(<[u32; 3]>::from(crop)), Ok(crop));
            let excess = number(9.0) / number(9.0);
            let [across, down] = crop.window(excess);
            assert!((across.length * excess / down.length - 1.0).abs() < 1e-9);
            for span in [across, down] {
                assert!(span.start >= 0.0 && span.start + span.length < 1.0 + 1e-9);
            }
        }
    }
}
