//! Paint's addresses. The address says which level is on show, so Back and reload need no more.

use tilework_engine::paint::{Level, shipped_levels};

use super::attempt::{Origin, Puzzle};
use crate::platform::address::{self, Address};

pub const HOME: &str = "/paint";
pub const LEVELS: &str = "/paint/levels";
pub const ENDLESS: &str = "/paint/endless";
pub const DAILY: &str = "/paint/daily";
pub const DESIGN: &str = "/paint/design";

/// Marks a level's link as coming from the designer, so that the page offers the way back.
const FROM_DESIGNER: &str = "&from=designer";

pub fn of_shipped(id: &str) -> String {
    format!("{HOME}/{id}")
}

pub fn of_puzzle(puzzle: &Puzzle) -> String {
    match &puzzle.origin {
        Origin::Shipped(id) => of_shipped(id),
        Origin::Link => of_level(&puzzle.level),
        Origin::Designer => of_level(&puzzle.level) + FROM_DESIGNER,
        Origin::Endless => ENDLESS.to_owned(),
        Origin::Daily(_) => DAILY.to_owned(),
    }
}

/// The whole link that opens this level for anybody.
pub fn link_to(level: &Level) -> String {
    format!("{}#{}", address::of_app(), of_level(level))
}

fn of_level(level: &Level) -> String {
    let text = String::from(js_sys::encode_uri_component(&level.to_string()));
    format!("{HOME}?level={text}")
}

/// The level that an address holds or names, or why it can't be opened.
pub fn puzzle_at(address: &Address) -> Option<Result<Puzzle, String>> {
    if let Some(id) = address.path.strip_prefix("/paint/") {
        let shipped = shipped_levels().find(|shipped| shipped.id == id);
        let missing = || "There is no level at that address.".to_owned();
        return Some(shipped.map(Puzzle::from).ok_or_else(missing));
    }
    let origin = match address.parameter("from").as_deref() {
        Some("designer") => Origin::Designer,
        _ => Origin::Link,
    };
    Some(match address.parameter("level")?.parse::<Level>() {
        // Anybody can write any par into a link.
        Ok(level) => Ok(Puzzle {
            origin,
            level: level.with_par(None),
        }),
        Err(error) => Err(format!("The link was not opened. {error}")),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_level_has_the_address_of_a_page() {
        for route in shipped_levels().map(|shipped| of_shipped(shipped.id)) {
            assert!(![LEVELS, ENDLESS, DAILY, DESIGN].contains(&route.as_str()));
        }
    }
}
