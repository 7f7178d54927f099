//! Links into Slide. Each is applied once and dropped from the address, so that a reload resumes.

use leptos::{ev, prelude::*};
use tilework_engine::slide::{Board, Deal, Game, Mode};

use super::{Slide, positions::Challenge};
use crate::{
    platform::{
        address::{self, Address, Router},
        page, storage, time,
    },
    ui::Notices,
};

const ROUTE: &str = "/slide";
/// Between the later boards of a marathon or relay. It needs no escape in a link.
const BOARD_SEPARATOR: &str = "_";

pub fn is_board_page(address: &Address) -> bool {
    address.path.is_empty() || address.path == ROUTE
}

pub fn follow_links(slide: Slide) {
    let router: Router = expect_context();
    let notices: Notices = expect_context();
    router.on_address(move |address| {
        if let Some(today) = time::today().filter(|_| address.path == "/slide/daily") {
            slide.start_daily(today);
            return router.replace(ROUTE);
        }
        let Some(position) = address.parameter("p").filter(|_| is_board_page(address)) else {
            return;
        };
        let board = position.parse::<Board>().map_err(|error| error.to_string());
        if let Err(cause) = board.and_then(|board| open(slide, board, address)) {
            notices.warn(format!("The link was not opened. {cause}"));
        }
        router.replace(ROUTE);
    });
    follow_history(slide, router);
}

/// Each entry of the browser's history is marked with the game that it last showed. So Back from a
/// link returns to the game that the link replaced, and Forward to the link's.
fn follow_history(slide: Slide, router: Router) {
    let game = Memo::new(move |_| slide.with(|attempt| attempt.id.clone()));
    Effect::new(move || {
        if is_board_page(&router.address()) {
            address::mark_entry(&game.read());
        }
    });
    page::listen(ev::popstate, move |_| {
        if address::entry_mark().is_some_and(|id| slide.can_take_back_to(&id)) {
            slide.take_back();
        }
    });
}

/// Starts the game that a link describes, given its first board. Nothing changes if it is wrong.
pub fn open(slide: Slide, start: Board, link: &Address) -> Result<(), String> {
    let number = |name: &str| {
        let value = link.parameter(name).map(|value| value.parse::<u32>());
        value.transpose().map_err(|_| damaged(name))
    };
    let (time, moves) = (number("time")?, number("moves")?);
    let deal = deal_in(link, start)?;
    if let Some(moves) = moves {
        slide.positions.challenge.set(Some(Challenge {
            deal: deal.clone(),
            time: time.filter(|_| deal.mode().is_timed()),
            moves,
        }));
    }
    slide.start(deal);
    Ok(())
}

/// The deal that a link describes, given its first board.
pub fn deal_in(link: &Address, start: Board) -> Result<Deal, String> {
    let Some(name) = link.parameter("mode") else {
        return Ok(Deal::given(start));
    };
    let mode = Mode::ALL
        .iter()
        .find(|mode| storage::key_part(mode) == name);
    let later = link.parameter("then").unwrap_or_default();
    let later: Result<_, _> = later
        .split_terminator(BOARD_SEPARATOR)
        .map(str::parse)
        .collect();
    let later = later.map_err(|_| damaged("then"))?;
    Deal::given_in(*mode.ok_or_else(|| damaged("mode"))?, start, later)
        .map_err(|error| error.to_string())
}

fn damaged(name: &str) -> String {
    format!("Its “{name}” part can't be read.")
}

/// The link in a text, which may be a whole shared message.
pub fn link_in(text: &str) -> Option<Address> {
    let link = text
        .split_whitespace()
        .find(|word| word.contains("#/slide?"))?;
    // A sentence's punctuation is no part of it.
    Some(Address::parse(
        link.trim_end_matches(|letter: char| !letter.is_alphanumeric()),
    ))
}

pub fn to_position(position: &str) -> String {
    address::link(ROUTE, &[("p", position)])
}

/// The same boards in the same mode, with the result unless it took help.
pub fn to_challenge(game: &Game) -> String {
    let (deal, score) = (game.deal(), game.score());
    let mut parameters = deal_parameters(deal);
    if !game.marks().helped {
        parameters.extend(
            deal.mode()
                .is_timed()
                .then(|| ("time", score.time.to_string())),
        );
        parameters.push(("moves", score.moves.to_string()));
    }
    spelled(ROUTE, &parameters)
}

pub fn to_deal(deal: &Deal) -> String {
    spelled(ROUTE, &deal_parameters(deal))
}

pub fn deal_parameters(deal: &Deal) -> Vec<(&'static str, String)> {
    let mut parameters = vec![("p", deal.start().to_string())];
    if deal.mode() != Mode::Classic {
        parameters.push(("mode", storage::key_part(&deal.mode())));
    }
    let later: Vec<String> = deal.later().iter().map(Board::to_string).collect();
    if !later.is_empty() {
        parameters.push(("then", later.join(BOARD_SEPARATOR)));
    }
    parameters
}

pub fn spelled(route: &str, parameters: &[(&str, String)]) -> String {
    let borrowed: Vec<_> = parameters
        .iter()
        .map(|(name, value)| (*name, value.as_str()))
        .collect();
    address::link(route, &borrowed)
}
