//! A solve as its text states it, and the checks that make it a result.

use super::{Context, Fault, figures};
use crate::{
    history::{Action, Event, Millis},
    slide::{
        Board, Deal, Difficulty, Game, Mode, Move, Moves, Origin, Score, Size,
        stats::{GameResult, ResultId, Standing, Timestamp, result::Imported},
    },
    text::excerpt,
};

const DAY: Timestamp = 24 * 60 * 60 * 1000;
const LONGEST_COMMENT: usize = 1000;
/// How long a move is shown for in a replay of a game that had no clock.
const UNTIMED_MOVE: u64 = 300;
/// A smaller board has so few positions that one may well come again with the same time.
const VARIED_AREA: usize = 9;

pub(super) enum Date {
    /// In milliseconds since 1970.
    Moment(Timestamp),
    Local(String),
}

pub(super) struct Solve {
    /// Each is a position or a scramble.
    pub boards: Vec<String>,
    /// What a scramble is for, if the text says.
    pub size: Option<Size>,
    pub mode: Mode,
    /// `None` for a shuffle in which every position is as likely, as other programs make them.
    pub origin: Option<Origin>,
    /// Moves and slides of 0 are taken from the solution, or else are not known.
    pub score: Score,
    pub standing: Standing,
    pub solution: String,
    /// For each single-tile move, or empty.
    pub move_times: Vec<Millis>,
    pub date: Option<Date>,
    /// Whether the date is that of the first move, and not of the last.
    pub is_dated_at_start: bool,
    pub session: String,
    pub comment: String,
}

impl Solve {
    pub fn new(board: &str, (time, finished): (Millis, bool)) -> Self {
        Self {
            boards: vec![board.to_owned()],
            size: None,
            mode: Mode::Classic,
            origin: None,
            score: Score {
                time,
                ..Score::default()
            },
            standing: Standing {
                finished,
                ..Standing::default()
            },
            solution: String::new(),
            move_times: Vec::new(),
            date: None,
            is_dated_at_start: false,
            session: String::new(),
            comment: String::new(),
        }
    }

    pub fn ended(&self, context: &Context<'_>) -> Result<Timestamp, Fault> {
        let (moment, text) = match &self.date {
            // A minute back, so that a game played now comes after them all.
            None => return Ok(context.now.saturating_sub(60_000)),
            Some(Date::Moment(moment)) => (Some(*moment), moment.to_string()),
            Some(Date::Local(text)) => {
                let (day, clock) = figures::date(text)?;
                ((context.moment)(&format!("{day}T{clock}")), excerpt(text))
            }
        };
        let playing = if self.is_dated_at_start {
            self.score.time
        } else {
            0
        };
        let moment = moment.filter(|&moment| moment <= context.now.saturating_add(DAY));
        Ok(moment.ok_or(Fault::Date(text))? + Timestamp::from(playing))
    }

    pub fn result(&self, ended: Timestamp, size: Size) -> Result<GameResult, Fault> {
        let moves: Moves = self.solution.parse().map_err(|_| Fault::Solution)?;
        let has_move_times = self.move_times.len() == moves.len()
            && self.move_times.is_sorted()
            && self.move_times.last() == Some(&self.score.time);
        let game = self.play(self.deal(size)?, &moves, has_move_times)?;
        let mut score = self.score;
        if score.moves == 0 {
            (score.moves, score.slides) = (game.score().moves, game.score().slides);
        }
        let imported = Imported {
            score,
            standing: self.standing,
            has_move_times,
            comment: self.comment.chars().take(LONGEST_COMMENT).collect(),
        };
        let id = self.id(game.deal(), ended);
        Ok(GameResult::of(id, ended, &game, Some(imported)))
    }

    fn deal(&self, size: Size) -> Result<Deal, Fault> {
        let read = |text: &String| match text.is_empty() {
            true => Err(Fault::NoGame),
            false => Ok(Board::read(text, self.size.unwrap_or(size))?),
        };
        let mut boards = self.boards.iter().map(read);
        let start = boards.next().ok_or(Fault::NoGame)??;
        let deal = Deal::given_in(self.mode, start, boards.collect::<Result<_, _>>()?);
        let origin = self
            .origin
            .unwrap_or(Origin::Shuffled(Difficulty::VeryHard));
        let deal = deal.map_err(|_| Fault::NoGame)?.with_origin(origin);
        Ok(if self.standing.repeated {
            deal.repeated()
        } else {
            deal
        })
    }

    fn play(&self, deal: Deal, moves: &Moves, has_move_times: bool) -> Result<Game, Fault> {
        let mut game = Game::new(deal);
        if moves.is_empty() {
            return Ok(game);
        }
        if self.standing.helped {
            game.apply(Event {
                at: 0,
                action: Action::Help,
            });
        }
        let waits = moves.len() as u64 - 1;
        let time = match self.mode.is_timed() {
            true => self.score.time.into(),
            false => waits * UNTIMED_MOVE,
        };
        for (index, &step) in moves.steps().iter().enumerate() {
            let at = match has_move_times {
                true => self.move_times[index],
                false => (time * index as u64).checked_div(waits).unwrap_or(time) as Millis,
            };
            let action = Action::Move(Move::single(step));
            game.apply(Event { at, action }).ok_or(Fault::Solution)?;
        }
        (game.is_won() == self.standing.finished)
            .then_some(game)
            .ok_or(Fault::Solution)
    }

    /// csTimer's table cuts times to hundredths, and some forms have no date. So one solve has one id
    /// in all of them, unless only its date can tell it from another.
    fn id(&self, deal: &Deal, ended: Timestamp) -> ResultId {
        let may_recur = self.origin.is_some() || deal.start().size().area() < VARIED_AREA;
        let second = (may_recur && self.date.is_some()).then_some(ended / 1000);
        let (hundredths, finished) = (self.score.time / 10, self.standing.finished);
        let second = second.unwrap_or(0);
        ResultId::hashed(&format!(
            "{} {hundredths} {finished} {second}",
            deal.start()
        ))
    }
}
