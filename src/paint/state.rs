//! Paint's state: the board signal, and what follows from an outcome.

use leptos::prelude::*;
use tilework_engine::{
    history::Change,
    paint::{Board, Ending, Level, Move, shipped_levels},
    play::{Arrival, Outcome, PaintGame, PaintOrigin, PaintPuzzle},
};

use super::{
    daily::PaintResult,
    generation::Generator,
    pieces::{self, Knowledge},
    selection::Selection,
    settings::Settings,
    stars::Stars,
    wording,
};
use crate::{
    daily::Daily,
    game::{Games, StoredGame},
    platform::lasting::Lasting,
    text::{sentences, t},
    ui::{Cue, Services},
};

impl StoredGame for PaintGame {
    const KEY: &str = "game.paint";
}

#[derive(Clone, Copy, PartialEq)]
pub enum Phase {
    /// A level is being made, and the last one is out of reach.
    Waiting,
    Playing,
    Won,
    Lost,
}

#[derive(Clone, Copy)]
pub struct Paint {
    pub games: Games<PaintGame>,
    pub board: Lasting<Memo<Board>>,
    pub puzzle: Lasting<Memo<PaintPuzzle>>,
    pub phase: Lasting<Memo<Phase>>,
    /// Whether the board's latest move has just been made, rather than uncovered by an undo.
    pub just_moved: Lasting<RwSignal<bool>>,
    /// The latest level from outside whose par the solver has found.
    pub proved_par: Lasting<RwSignal<Option<(Level, usize)>>>,
    /// The test that "Edit this level" was pressed on, until the designer takes it.
    pub to_edit: StoredValue<Option<Level>>,
    /// The ending whose sheet is open.
    pub ending: Lasting<RwSignal<Option<Ending>>>,
    /// Whether the level was unsolved until this visit to it.
    is_first_win: Lasting<RwSignal<bool>>,
    pub knowledge: Knowledge,
    pub selection: Selection,
    pub generator: Generator,
    pub settings: Settings,
    pub stars: Stars,
    pub daily: Daily<PaintResult>,
    pub services: Services,
}

impl Paint {
    pub fn new(services: Services) -> Self {
        let (games, settings) = (Games::open(first_level(), services), Settings::load());
        let board = Lasting::memo(move |_| games.game(|game| game.history.current().clone()));
        let (explained, stars) = (settings.explained, Stars::new());
        let knowledge = Knowledge { explained, stars };
        let generator = Generator::new(games, settings, knowledge, services.notices);
        let paint = Self {
            games,
            board,
            puzzle: Lasting::memo(move |_| games.game(|game| game.puzzle.clone())),
            phase: Lasting::memo(move |_| match &*board.read() {
                _ if generator.awaited().is_some() => Phase::Waiting,
                board if board.is_won() => Phase::Won,
                board if board.is_lost() => Phase::Lost,
                _ => Phase::Playing,
            }),
            just_moved: Lasting::signal(false),
            proved_par: Lasting::signal(None),
            to_edit: StoredValue::new(None),
            ending: Lasting::signal(None),
            is_first_win: Lasting::signal(false),
            knowledge,
            selection: Selection::new(games, board, services),
            generator,
            settings,
            stars,
            daily: Daily::new(services.today),
            services,
        };
        games.on_outcome(move |outcome| paint.on_outcome(outcome));
        paint
    }

    /// That of the level on the board, or of the one that is being made.
    pub fn origin(self) -> PaintOrigin {
        self.generator
            .awaited()
            .unwrap_or_else(|| self.puzzle.read().origin.clone())
    }

    /// What the moves so far would come to.
    pub fn result(self) -> PaintResult {
        let mut result = self.games.game(PaintResult::of);
        if let Some((level, par)) = &*self.proved_par.read()
            && *level == self.puzzle.read().level
        {
            result.par = Some(*par);
        }
        result
    }

    /// What the win on the board has finished.
    pub fn ending_reached(self) -> Option<Ending> {
        match self.origin() {
            PaintOrigin::Shipped(id) if self.phase.get() == Phase::Won => {
                self.stars.campaign().ending(&id, self.is_first_win.get())
            }
            _ => None,
        }
    }

    fn on_outcome(self, outcome: &Outcome<Move>) {
        match outcome {
            Outcome::Moved(change) | Outcome::Won(change) => self.on_move(*change),
            Outcome::Arrived(arrival) => {
                self.just_moved.set(false);
                self.ending.set(None);
                // Trying again for more stars must not cost the ending.
                if *arrival != Arrival::Restarted {
                    self.is_first_win.set(false);
                }
                self.selection.reset();
                if *arrival == Arrival::Started {
                    self.introduce();
                }
            }
            _ => {}
        }
    }

    fn introduce(self) {
        let puzzle = self.puzzle.get();
        let new_pieces = self.knowledge.new_in(&puzzle.level).into_iter();
        self.services.announcer.say(sentences(&[
            wording::introduction(&puzzle),
            self.knowledge.how_to_move(),
            sentences(&Vec::from_iter(new_pieces.map(pieces::explanation))),
        ]));
    }

    fn on_move(self, change: Change<Move>) {
        let (words, cursor) = match (change, self.board.read().latest()) {
            (Change::Played(_), Some(outcome)) => (wording::outcome(outcome), outcome.destination),
            (Change::TakenBack(played), _) => (t!("paint.said.undone"), played.cell),
            _ => return,
        };
        self.services.preferences.play(self.cue(change));
        self.just_moved.set(matches!(change, Change::Played(_)));
        self.selection.put_down_at(cursor);
        let ending = match self.phase.get() {
            Phase::Waiting | Phase::Playing => String::new(),
            Phase::Lost => t!("paint.said.lost"),
            Phase::Won => self.record_win(),
        };
        self.services.announcer.say(sentences(&[words, ending]));
    }

    /// The sound of the most telling thing that the change did.
    fn cue(self, change: Change<Move>) -> Cue {
        let board = self.board.read();
        match (change, board.latest()) {
            _ if board.is_won() && self.result().is_perfect() => Cue::Record,
            _ if board.is_won() => Cue::Win,
            (Change::Played(_), Some(it)) if it.painted.iter().any(|it| it.merged) => Cue::Peel,
            (Change::Played(_), Some(it)) if it.travels() && it.destination != it.target => {
                Cue::Ice
            }
            (Change::Played(_), Some(it)) if !it.painted.is_empty() => Cue::Flood,
            _ => Cue::Slide,
        }
    }

    /// Returns the win in words.
    fn record_win(self) -> String {
        let (result, level) = (self.result(), self.puzzle.get().level);
        self.knowledge.note_win(&level);
        match (self.origin(), result.stars()) {
            (PaintOrigin::Shipped(id), Some(count)) => {
                if self.stars.of(&id) == 0 {
                    self.is_first_win.set(true);
                }
                self.stars.offer(&id, count);
            }
            (PaintOrigin::Endless, Some(count)) => self.generator.record_win(&level, count),
            (PaintOrigin::Daily(day), _) => {
                let is_on_time = self
                    .games
                    .session(|it| it.is_on_time(self.services.today.time()));
                self.daily.record(day, result, is_on_time);
            }
            _ => {}
        }
        let stars = result.stars().map(wording::stars).unwrap_or_default();
        sentences(&[t!("game.won"), result.sentence(), stars])
    }
}

#[expect(clippy::expect_used, reason = "the levels are compiled in, and tested")]
fn first_level() -> PaintGame {
    PaintGame::new(shipped_levels().next().expect("a first level").into())
}
