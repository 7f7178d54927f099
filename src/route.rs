//! Every address of the app.

mod query;

use std::{convert::Infallible, fmt, str::FromStr};

use percent_encoding::utf8_percent_encode;

use crate::platform::address;
use query::ESCAPED;
pub use query::Query;

/// It prints as the part of an address from `#` on, and parses from that or from a whole link.
#[derive(Clone, Debug, PartialEq)]
pub enum Route {
    Slide,
    /// The puzzle of the date that the rest of the path names, or else today's.
    SlideDaily(String),
    /// A position, and perhaps a result to beat; or a look.
    SlideLink(Query),
    /// The course, or the lesson or the drill that the rest of the path names.
    Learn(String, Query),
    /// A puzzle that somebody has sent, with its picture.
    Puzzle(Query),
    EmbedSlide(Query),
    EmbedPaint(Query),
    /// The calendar, at the month that the rest of the path names, or else this one.
    Daily(String),
    Stats,
    PaintStats,
    /// A stored result by its `id`, or a whole game.
    Replay(Query),
    /// Whichever level the player is at.
    Paint,
    PaintLevels,
    PaintEndless,
    PaintDaily(String),
    PaintDesigner,
    /// The shipped level of this id.
    PaintLevel(String),
    /// A level as text. From the designer, the page offers the way back.
    PaintLink {
        level: String,
        from_designer: bool,
    },
    Credits,
    Unknown,
}

/// What the header and the footer lead to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Section {
    Slide,
    Paint,
    Daily,
    Learn,
    Stats,
    Credits,
    Puzzle,
}

impl Route {
    pub fn section(&self) -> Option<Section> {
        match self {
            Self::Slide | Self::SlideDaily(_) | Self::SlideLink(_) => Some(Section::Slide),
            Self::Daily(_) => Some(Section::Daily),
            Self::Stats | Self::PaintStats | Self::Replay(_) => Some(Section::Stats),
            Self::Credits => Some(Section::Credits),
            Self::Learn(..) => Some(Section::Learn),
            Self::Puzzle(_) => Some(Section::Puzzle),
            Self::EmbedSlide(_) | Self::EmbedPaint(_) | Self::Unknown => None,
            _ => Some(Section::Paint),
        }
    }

    /// The parameters of a sent or an embedded puzzle.
    pub fn into_query(self) -> Query {
        match self {
            Self::Puzzle(query) | Self::EmbedSlide(query) | Self::EmbedPaint(query) => query,
            _ => Query::default(),
        }
    }

    /// The whole link, wherever the app is deployed.
    pub fn link(&self) -> String {
        format!("{}{self}", address::of_app())
    }
}

impl FromStr for Route {
    type Err = Infallible;

    fn from_str(link: &str) -> Result<Self, Infallible> {
        let route = link.split_once('#').map_or(link, |(_, route)| route);
        let (path, query) = route.split_once('?').unwrap_or((route, ""));
        let (path, query) = (
            path.trim_matches('/').to_ascii_lowercase(),
            Query::parse(query),
        );
        let is_daily = |rest: &str| rest.split('/').next() == Some("daily");
        let date = |rest: &str| rest.split_once('/').map_or("", |it| it.1).to_owned();
        Ok(match path.split_once('/').unwrap_or((&path, "")) {
            ("" | "slide", "") if query.get("p").or(query.get("look")).is_some() => {
                Self::SlideLink(query)
            }
            ("slide", rest) if is_daily(rest) => Self::SlideDaily(date(rest)),
            ("" | "slide", _) => Self::Slide,
            ("learn", rest) => Self::Learn(rest.to_owned(), query),
            ("daily", month) => Self::Daily(month.to_owned()),
            ("puzzle", "") => Self::Puzzle(query),
            ("embed", "slide") => Self::EmbedSlide(query),
            ("embed", "paint") => Self::EmbedPaint(query),
            ("stats", "replay") => Self::Replay(query),
            ("stats", "paint") => Self::PaintStats,
            ("stats", _) => Self::Stats,
            ("paint", "") => query
                .get("level")
                .map_or(Self::Paint, |level| Self::PaintLink {
                    level: level.to_owned(),
                    from_designer: query.get("from") == Some("designer"),
                }),
            ("paint", "levels") => Self::PaintLevels,
            ("paint", "endless") => Self::PaintEndless,
            ("paint", rest) if is_daily(rest) => Self::PaintDaily(date(rest)),
            ("paint", "design") => Self::PaintDesigner,
            ("paint", id) => Self::PaintLevel(id.to_owned()),
            ("credits", "") => Self::Credits,
            _ => Self::Unknown,
        })
    }
}

impl fmt::Display for Route {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut dated = |path: &str, date: &str| {
            let separator = if date.is_empty() { "" } else { "/" };
            write!(formatter, "#/{path}{separator}{date}")
        };
        let path = match self {
            Self::Slide => "slide",
            Self::SlideDaily(date) => return dated("slide/daily", date),
            Self::Daily(month) => return dated("daily", month),
            Self::SlideLink(query) => return write!(formatter, "#/slide{query}"),
            Self::Learn(rest, _) if rest.is_empty() => "learn",
            Self::Learn(rest, query) => return write!(formatter, "#/learn/{rest}{query}"),
            Self::Puzzle(query) => return write!(formatter, "#/puzzle{query}"),
            Self::EmbedSlide(query) => return write!(formatter, "#/embed/slide{query}"),
            Self::EmbedPaint(query) => return write!(formatter, "#/embed/paint{query}"),
            Self::Stats => "stats",
            Self::PaintStats => "stats/paint",
            Self::Replay(query) => return write!(formatter, "#/stats/replay{query}"),
            Self::Paint => "paint",
            Self::PaintLevels => "paint/levels",
            Self::PaintEndless => "paint/endless",
            Self::PaintDaily(date) => return dated("paint/daily", date),
            Self::PaintDesigner => "paint/design",
            Self::PaintLevel(id) => return write!(formatter, "#/paint/{id}"),
            Self::PaintLink {
                level,
                from_designer,
            } => {
                let level = utf8_percent_encode(level, ESCAPED);
                let from = if *from_designer { "&from=designer" } else { "" };
                return write!(formatter, "#/paint?level={level}{from}");
            }
            Self::Credits => "credits",
            Self::Unknown => "unknown",
        };
        write!(formatter, "#/{path}")
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::paint::shipped_levels;

    use super::*;

    fn route(text: &str) -> Route {
        text.parse().unwrap()
    }

    #[test]
    fn every_released_address_prints_as_it_is_read() {
        for address in [
            "#/slide",
            "#/slide/daily",
            "#/slide?p=4+1+2/5+0+3/7+8+6&mode=relay&then=1+2/0+3&time=5120&moves=6",
            "#/slide?look=classic",
            "#/slide/daily/2027-03-04",
            "#/paint/daily/2027-03-04",
            "#/daily",
            "#/daily/2027-03",
            "#/stats/paint",
            "#/credits",
            "#/learn",
            "#/learn/drill/ending",
            "#/puzzle?p=1+2/0+3&photo=a-_&end=00ff00",
            "#/embed/slide?size=3x3",
            "#/embed/paint?level=first-stroke",
            "#/stats",
            "#/stats/replay?id=00000000000a",
            "#/stats/replay?log=0R.200D&p=1+2/0+3",
            "#/paint",
            "#/paint/levels",
            "#/paint/endless",
            "#/paint/daily",
            "#/paint/design",
            "#/paint/first-stroke",
            "#/paint?level=1%202%20B%0Aname%20%22%C3%A9%20%26%20%2B%22&from=designer",
        ] {
            assert_eq!(route(address).to_string(), address);
        }
    }

    #[test]
    fn loose_spellings_are_read_too() {
        assert_eq!(route(""), Route::Slide);
        assert_eq!(
            route("https://example.org/a?b#/Paint/Levels/"),
            Route::PaintLevels
        );
        assert_eq!(route("#?p=1%202%2F0+3"), route("#/slide?p=1+2/0+3"));
        assert_eq!(
            route("#/slide?p=%ff%").to_string(),
            "#/slide?p=%EF%BF%BD%25"
        );
        assert_eq!(route("#/nowhere"), Route::Unknown);
    }

    #[test]
    fn no_level_has_the_address_of_a_page() {
        for shipped in shipped_levels() {
            let level = Route::PaintLevel(shipped.id.to_owned());
            assert_eq!(route(&level.to_string()), level);
        }
    }
}
