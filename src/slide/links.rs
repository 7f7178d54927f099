//! Links into Slide. Each is applied once and dropped from the address, so that a reload resumes.

use leptos::prelude::*;
use tilework_engine::{
    play::{Challenge, Intent},
    slide::{Board, Deal, Mode, stats::ResultId},
};

use super::state::{LINKED, Slide};
use crate::{
    daily::day_in_link,
    route::{Query, Route},
    text::{Words, t},
    ui::Choice,
};

/// Between the later boards of a marathon or relay. It needs no escape in a link.
const BOARD_SEPARATOR: &str = "_";
const MAX_PICTURE_BYTES: usize = 200;

/// Opens what each visited address asks for. Back and Forward go to the place that the entry last
/// showed, so they never swap one shuffle for another.
pub fn follow(slide: Slide) {
    Effect::new(move || {
        if let Some(name) = slide
            .linked_picture
            .get()
            .filter(|it| slide.pictures.lacks(it))
        {
            slide
                .services
                .notices
                .tell(t!("link.no-such-picture", name));
        }
    });
    slide.games.on_visit(move |route, note| {
        match route {
            Route::SlideDaily(date) => match day_in_link(&date, slide.services) {
                Some(day) => slide.open_day(day),
                None => return,
            },
            Route::SlideLink(query) => {
                if let Some(look) = query.get("look") {
                    let is_classic = look.eq_ignore_ascii_case("classic");
                    slide.settings.classic_look.set(is_classic);
                }
                if query.get("p").is_some()
                    && let Err(cause) =
                        start_in(&query).and_then(|start| open(slide, start, &query))
                {
                    slide.services.notices.warn(t!("link.not-opened", cause));
                }
            }
            Route::Slide => {
                if let Some(note) = note {
                    slide.games.return_to(&note.place);
                }
                return;
            }
            _ => return,
        }
        slide.services.router.replace(Route::Slide);
    });
}

/// Goes to the game that a link describes, given its first board. Nothing changes if it is wrong.
pub fn open(slide: Slide, start: Board, link: &Query) -> Result<(), String> {
    let number = |name| {
        link.get(name)
            .map(str::parse)
            .transpose()
            .map_err(|_| damaged(name))
    };
    let (time, moves) = (number("time")?, number("moves")?);
    let mut game = slide.new_game(deal_in(link, start)?);
    let time = time.filter(|_| game.game.deal().mode().is_timed());
    game.challenge = moves
        .filter(|_| game.game.counts())
        .map(|moves| Challenge { time, moves });
    let picture = link
        .get("picture")
        .filter(|it| it.len() <= MAX_PICTURE_BYTES);
    if let Some(picture) = picture {
        game.picture = [LINKED, picture].concat();
    }
    slide.games.send(Intent::Open(game));
    // A game that is resumed was dealt on whatever its first link named.
    if let Some(picture) = picture {
        slide.linked_picture.set(Some(picture.to_owned()));
    }
    Ok(())
}

/// The one board of a sent or an embedded puzzle.
pub fn puzzle_in(link: &Query) -> Result<Deal, String> {
    match start_in(link)? {
        start if start.is_solved() => Err(t!("link.solved")),
        start => Ok(Deal::given(start)),
    }
}

/// The picture on show as a link names it. A photo of the player's has no such name.
pub fn picture_name(slide: Slide) -> Option<String> {
    slide
        .shown_picture()
        .filter(|it| !it.is_own())
        .map(|it| it.id)
}

/// Shares a link, and says so if it goes without the photo that is on show.
pub fn share(slide: Slide, text: String, route: &Route, copied: String) {
    let notices = slide.services.notices;
    notices.share(text, route.link(), copied);
    if slide.shown_picture().is_some_and(|it| it.is_own()) {
        notices.tell(t!("link.no-photo"));
    }
}

pub fn start_in(link: &Query) -> Result<Board, String> {
    let position = link.get("p").ok_or_else(|| t!("link.no-position"))?;
    position.parse::<Board>().map_err(|error| error.words())
}

/// The deal that a link describes, given its first board.
pub fn deal_in(link: &Query, start: Board) -> Result<Deal, String> {
    let Some(code) = link.get("mode") else {
        return Ok(Deal::given(start));
    };
    let later = link
        .get("then")
        .unwrap_or_default()
        .split_terminator(BOARD_SEPARATOR);
    let later: Result<_, _> = later.map(str::parse).collect();
    let later = later.map_err(|_| damaged("then"))?;
    let mode = Mode::from_code(code).ok_or_else(|| damaged("mode"))?;
    Deal::given_in(mode, start, later).map_err(|error| error.words())
}

fn damaged(name: &str) -> String {
    t!("link.damaged", name)
}

/// The link in a text, which may be a whole shared message.
pub fn link_in(text: &str) -> Option<Query> {
    let link = text
        .split_whitespace()
        .find(|word| word.contains("#/slide?"))?;
    // A sentence's punctuation is no part of it.
    match link
        .trim_end_matches(|letter: char| !letter.is_alphanumeric())
        .parse()
    {
        Ok(Route::SlideLink(query)) if query.get("p").is_some() => Some(query),
        _ => None,
    }
}

/// The same boards in the same mode.
pub fn to_deal(deal: &Deal, challenge: Option<Challenge>, picture: Option<String>) -> Route {
    let mut query = with_deal(Query::default(), deal);
    let figures = challenge.map(|it| [("time", it.time), ("moves", Some(it.moves))]);
    for (name, figure) in figures.into_iter().flatten() {
        if let Some(figure) = figure {
            query = query.with(name, figure.to_string());
        }
    }
    Route::SlideLink(query.with_some("picture", picture))
}

/// The replay of a game's result, in this browser.
pub fn to_result(id: &str) -> Route {
    Route::Replay(Query::default().with("id", ResultId::named(id).to_string()))
}

pub fn with_deal(query: Query, deal: &Deal) -> Query {
    let mut query = query.with("p", deal.start().to_string());
    if deal.mode() != Mode::Classic {
        query = query.with("mode", deal.mode().code().to_owned());
    }
    let later: Vec<String> = deal.later().iter().map(Board::to_string).collect();
    match later.is_empty() {
        true => query,
        false => query.with("then", later.join(BOARD_SEPARATOR)),
    }
}
