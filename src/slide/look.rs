//! How a board looks, by the player's settings.

use tilework_engine::slide::Size;

use super::settings::{Colours, Face, Settings};
use crate::pictures::Picture;

#[derive(Clone, PartialEq)]
pub struct BoardLook {
    picture: Option<Picture>,
    has_numbers: bool,
    corner_numbers: bool,
    bevelled: bool,
    colours: Colours,
}

impl BoardLook {
    pub fn new(settings: Settings, picture: Option<Picture>) -> Self {
        Self {
            has_numbers: settings.face() != Face::Picture || picture.is_none(),
            picture: picture.filter(|_| settings.face() != Face::Numbers),
            corner_numbers: settings.corner_numbers().get(),
            bevelled: settings.bevelled.get(),
            colours: settings.colours.get(),
        }
    }

    /// Numbers alone, whatever the settings.
    pub fn plain() -> Self {
        Self {
            picture: None,
            has_numbers: true,
            corner_numbers: false,
            bevelled: false,
            colours: Colours::None,
        }
    }

    pub fn classes(&self) -> String {
        let all = [
            ("board-frame", true),
            ("with-picture", self.picture.is_some()),
            ("without-numbers", !self.has_numbers),
            ("corner-numbers", self.corner_numbers),
            ("bevelled", self.bevelled),
            ("row-colours", self.colours == Colours::Rows),
            (
                "fringe-colours",
                matches!(self.colours, Colours::Fringe | Colours::Grids),
            ),
        ];
        let chosen = all
            .into_iter()
            .filter_map(|(class, is_on)| is_on.then_some(class));
        chosen.collect::<Vec<_>>().join(" ")
    }

    /// As CSS has it.
    pub fn background(&self, size: Size) -> String {
        let picture = self.picture.as_ref();
        picture.map_or_else(|| "none".to_owned(), |picture| picture.background(size))
    }
}
