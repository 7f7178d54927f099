//! The link of a sent puzzle. It ends in a check of all the rest, so that a cut is noticed.

use tilework_engine::slide::Deal;

use crate::{
    game::Caption,
    pictures::{MAX_LINK_CHARS, digest},
    route::{Query, Route},
    slide::links,
    text::t,
};

const CHECKED: [&str; 6] = ["p", "title", "message", "mystery", "picture", "photo"];
const CHECK_CHARS: usize = 6;

#[derive(Clone, Debug, PartialEq)]
pub enum SentPicture {
    /// One that the site has.
    Named(String),
    /// A file, as text.
    Carried(String),
    /// It travels as a file of its own.
    Apart,
}

#[derive(Clone, Debug, PartialEq)]
pub struct SentPuzzle {
    pub deal: Deal,
    pub caption: Caption,
    pub is_mystery: bool,
    pub picture: SentPicture,
}

impl SentPuzzle {
    pub fn read(link: &Query) -> Result<Self, String> {
        if link
            .get("photo")
            .is_some_and(|photo| photo.len() > MAX_LINK_CHARS)
        {
            return Err(t!("link.too-long", name = "photo", limit = MAX_LINK_CHARS));
        }
        // Whatever follows it, such as a full stop, is no part of the link.
        match link.get("end").and_then(|end| end.get(..CHECK_CHARS)) {
            None => return Err(t!("sent.cut-short")),
            Some(end) if end != check_of(link) => return Err(t!("sent.altered")),
            Some(_) => {}
        }
        Ok(Self {
            deal: links::puzzle_in(link)?,
            caption: Caption::read(link)?,
            is_mystery: link.get("mystery").is_some(),
            picture: match (link.get("photo"), link.get("picture")) {
                (Some(text), _) => SentPicture::Carried(text.to_owned()),
                (None, Some(name)) => SentPicture::Named(name.to_owned()),
                (None, None) => SentPicture::Apart,
            },
        })
    }

    pub fn route(&self) -> Route {
        let link = self
            .caption
            .add_to(links::with_deal(Query::default(), &self.deal));
        let link = link.with_some("mystery", self.is_mystery.then(|| "1".to_owned()));
        let link = match self.picture.clone() {
            SentPicture::Named(name) => link.with("picture", name),
            SentPicture::Carried(text) => link.with("photo", text),
            SentPicture::Apart => link,
        };
        let end = check_of(&link);
        Route::Puzzle(link.with("end", end))
    }

    pub fn title(&self) -> String {
        match self.caption.title.trim() {
            "" => t!("sent.title"),
            title => title.to_owned(),
        }
    }
}

fn check_of(link: &Query) -> String {
    let values = CHECKED.map(|name| link.get(name).unwrap_or_default());
    let mut check = digest(values.join("\n").as_bytes());
    check.truncate(CHECK_CHARS);
    check
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(link: &str) -> Result<SentPuzzle, String> {
        SentPuzzle::read(&link.parse::<Route>().unwrap().into_query())
    }

    #[test]
    fn a_link_reads_back_whole_and_is_refused_wherever_it_is_cut() {
        let puzzle = SentPuzzle {
            deal: Deal::given("1 2/0 3".parse().unwrap()),
            caption: Caption {
                title: "<b>A & B</b>".into(),
                message: "50% + é #1 🎂".into(),
            },
            is_mystery: true,
            picture: SentPicture::Carried("ab-_".into()),
        };
        let link = puzzle.route().to_string();
        assert_eq!(read(&link).unwrap(), puzzle);
        assert_eq!(read(&format!("{link}).")).unwrap(), puzzle);
        for length in "#/puzzle".len()..link.len() {
            assert_eq!(read(&link[..length]), Err(t!("sent.cut-short")));
        }
        assert_eq!(read(&link.replace("ab-_", "ab-")), Err(t!("sent.altered")));
    }
}
