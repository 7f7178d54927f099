//! Boards, moves and results put into words.

use tilework_engine::{
    history::{Change, Millis, whole_seconds},
    play::{Game as _, NoBest, SlideGame},
    slide::{
        Board, Category, Cell, GAP, Game, Mode, Move, Score, Size, Tile,
        stats::{Figure, Group, Measure, Source, Standing},
    },
};

use super::bests::NewBests;
use crate::{
    text::{Words, decimal, exact_time, list, sentences, t},
    ui::Choice,
};

pub fn place(cell: Cell) -> String {
    t!("slide.place", row = cell.row + 1, column = cell.col + 1)
}

pub fn gap(board: &Board) -> String {
    t!("slide.said.gap", place = place(board.gap()))
}

/// `5, 6, gap, 8`
pub fn tiles(tiles: &[Tile]) -> String {
    let name = |&tile: &Tile| match tile {
        GAP => t!("slide.gap"),
        _ => tile.to_string(),
    };
    list(&Vec::from_iter(tiles.iter().map(name)))
}

/// What a change has just done to the game.
pub fn change(game: &Game, change: Change<Move>) -> String {
    let slide = match change {
        Change::Played(slide) => slide,
        Change::TakenBack(slide) => slide.reversed(),
        Change::Marked => return String::new(),
    };
    let (board, direction) = (game.board(), slide.direction().words());
    // A marathon or a relay may have gone on to another board, or back to one.
    let is_new_board = game.deal().later().contains(board);
    let moved = match tiles(&board.tiles_moved_by(slide.reversed())) {
        _ if is_new_board => t!("slide.said.stage", stage = stage(game)),
        _ if game.is_blind() => t!("slide.said.moved-blind", direction),
        tiles => t!("slide.said.moved", tiles, direction),
    };
    sentences(&[moved, gap(board)])
}

/// `Board 2 of 5` in a marathon or a relay.
pub fn stage(game: &Game) -> String {
    match game.deal().later().len() {
        0 => String::new(),
        later => t!("slide.stage", board = game.stage() + 1, boards = later + 1),
    }
}

/// `12 moves, 0:31`
pub fn progress(game: &Game, clock: Millis) -> String {
    let moves = t!("count.moves", moves = game.score().moves);
    let time = game.deal().mode().is_timed().then(|| whole_seconds(clock));
    list(&[moves, time.unwrap_or_default()])
}

pub fn result(game: &Game) -> String {
    score(game.score(), game.deal().mode().is_timed())
}

pub fn score(
    Score {
        time,
        moves,
        slides,
    }: Score,
    is_timed: bool,
) -> String {
    match is_timed {
        true => t!("slide.result.timed", time = exact_time(time), moves, slides),
        false => t!("slide.result.untimed", moves, slides),
    }
}

/// What others should know of a result.
pub fn caveat(helped: bool, repeated: bool) -> String {
    match (helped, repeated) {
        (true, _) => t!("slide.result.helped"),
        (false, true) => t!("slide.result.repeated"),
        (false, false) => String::new(),
    }
}

/// Why a win sets no best, if it doesn't. A daily puzzle counts for its streak instead.
pub fn why_no_best(won: &SlideGame, is_timed: bool) -> String {
    match won.best() {
        Err(NoBest::Repeated) if won.day().is_some() => caveat(false, true),
        Err(NoBest::Helped) => t!("slide.no-best.helped"),
        Err(NoBest::Repeated) => t!("slide.no-best.repeated"),
        Err(_) if won.day().is_none() => t!("slide.no-best.given"),
        Ok(best) if best.time.is_none() && is_timed => t!("slide.no-best.instant"),
        _ => String::new(),
    }
}

pub fn why_no_average(won: &Game) -> String {
    match Standing::of(won) {
        Standing { paused: true, .. } => t!("slide.no-average.paused"),
        Standing { undone: true, .. } => t!("slide.no-average.undone"),
        _ => String::new(),
    }
}

/// A result as one would say it aloud, with no milliseconds.
pub fn plain_score(Score { time, moves, .. }: Score, is_timed: bool) -> String {
    let (minutes, seconds) = (time / 60_000, time / 1000 % 60);
    match (is_timed, minutes) {
        (false, _) => t!("slide.plain.untimed", moves),
        (true, 0) => t!("slide.plain.seconds", seconds, moves),
        (true, _) => t!("slide.plain.clock", time = whole_seconds(time), moves),
    }
}

pub fn new_bests(new: NewBests) -> String {
    match (new.time, new.moves) {
        (true, true) => t!("slide.best.both"),
        (true, false) => t!("slide.best.time"),
        (false, true) => t!("slide.best.moves"),
        (false, false) => String::new(),
    }
}

/// How a mode is played.
pub fn rule(mode: Mode) -> String {
    match mode {
        Mode::Classic => t!("mode.rule.classic"),
        Mode::Relay => t!("mode.rule.relay"),
        Mode::WidthRelay => t!("mode.rule.width-relay"),
        Mode::HeightRelay => t!("mode.rule.height-relay"),
        Mode::Blindfold => t!("mode.rule.blindfold"),
        Mode::FewestMoves => t!("mode.rule.fewest-moves"),
        _ => t!("mode.rule.marathon"),
    }
}

/// `4×4, Hard, Relay`
pub fn category(category: Category) -> String {
    kind(category.size, category.difficulty.label(), category.mode)
}

pub fn group(group: Group) -> String {
    let source = match group.source {
        Source::Shuffled(difficulty) => difficulty.label(),
        Source::Given => t!("source.given"),
        Source::Daily => t!("source.daily"),
    };
    kind(group.size, source, group.mode)
}

/// The classic mode goes without saying.
pub fn kind(size: Size, source: String, mode: Mode) -> String {
    let mode = (mode != Mode::Classic).then(|| mode.label());
    list(&[size.to_string(), source, mode.unwrap_or_default()])
}

pub fn written(measure: Measure, figure: Option<Figure>) -> String {
    figure.map_or_else(|| "–".to_owned(), |figure| decimal(measure.write(figure)))
}

/// `paused, helped`
pub fn marks(standing: Standing) -> String {
    let all = [
        (standing.paused, t!("mark.paused")),
        (standing.helped, t!("mark.helped")),
        (standing.undone, t!("mark.undone")),
        (standing.repeated, t!("mark.repeated")),
    ];
    list(&all.map(|(is_set, word)| if is_set { word } else { String::new() }))
}
