//! How help and practice get from an attempt to its puzzle, and from there to every other attempt.

use super::{Attempt, Game, PuzzleMarks, Session, Write};
use crate::{history::Action, text::digest};

impl<G: Game> Session<G> {
    pub(super) fn mark_help(&mut self) {
        if self.current.is_open() {
            for puzzle in self.puzzles_touched_by(&self.current) {
                self.mark(&puzzle, &|marks| marks.helped = true);
            }
            self.apply_marks();
        }
    }

    pub(super) fn mark_review(&mut self, reviewed: &G) {
        if reviewed.is_won() {
            return;
        }
        let start = reviewed.start_text();
        let shown = |game: &&Attempt<G>| {
            game.game.start_text() == start || are_related(reviewed, &game.game)
        };
        let puzzles = self
            .all()
            .filter(shown)
            .map(|game| game.notes.puzzle.clone());
        for puzzle in puzzles.chain([digest(&start)]).collect::<Vec<_>>() {
            self.mark(&puzzle, &|marks| marks.helped = true);
        }
        self.apply_marks();
    }

    pub(super) fn mark_try(&mut self) {
        if !self.current.game.counts_tries() {
            return;
        }
        let (id, today) = (self.current.id.clone(), self.now.local.day);
        for puzzle in self.puzzles_touched_by(&self.current) {
            self.mark(&puzzle, &|marks| {
                marks.note_try(&id);
                marks.begun.get_or_insert(today);
            });
        }
    }

    pub(super) fn mark_win(&mut self) {
        let Attempt { game, notes, .. } = &self.current;
        let (counts_tries, ends_help) = (game.counts_tries(), game.win_ends_help());
        self.mark(&notes.puzzle.clone(), &|marks| {
            // Another tab may still hold this very attempt, some moves back.
            marks.practised |= counts_tries;
            if ends_help && marks.helped {
                (marks.round, marks.helped) = (marks.round.saturating_add(1), false);
            }
        });
    }

    /// A position that is taken from another game comes with that game's help and practice.
    pub(super) fn inherit_marks(&mut self, next: &Attempt<G>) {
        let (mut helped, mut practised) = (false, false);
        for source in self.all().filter(|it| it.game.leads_to(&next.game)) {
            let marks = self.marks(&source.notes.puzzle);
            helped |= marks.is_some_and(|marks| marks.helped);
            practised |= marks.is_some_and(|marks| marks.is_repeat(&next.id));
        }
        self.mark(&next.notes.puzzle, &|marks| {
            marks.helped |= helped;
            marks.practised |= practised;
        });
    }

    /// Takes the marks from the log of a game that was not played in a session.
    pub(super) fn adopt_marks(&mut self, attempt: &Attempt<G>) {
        let game = &attempt.game;
        let is_helped = game.is_helped() && !(game.is_won() && game.win_ends_help());
        self.mark(&attempt.notes.puzzle, &|marks| {
            marks.helped |= is_helped;
            if attempt.has_begun() && game.counts_tries() {
                marks.note_try(&attempt.id);
                marks.begun = marks.begun.or(game.day());
            }
        });
    }

    /// Writes the puzzle's marks into the game on the board, whose result will carry them.
    pub(super) fn apply_marks(&mut self) {
        let current = &self.current;
        let Some(marks) = self.marks(&current.notes.puzzle) else {
            return;
        };
        let is_repeat = current.is_open() && marks.is_repeat(&current.id);
        if current.is_open() && marks.helped && !current.game.is_helped() {
            self.current.log(Action::Help, self.now.monotonic);
        }
        if is_repeat {
            self.current.game.mark_repeated();
        }
    }

    /// The attempt's own puzzle, and those of the games that it shares a position with.
    fn puzzles_touched_by(&self, attempt: &Attempt<G>) -> Vec<String> {
        let is_touched =
            |other: &&Attempt<G>| other.id == attempt.id || are_related(&attempt.game, &other.game);
        let touched = self.all().filter(is_touched);
        touched.map(|other| other.notes.puzzle.clone()).collect()
    }

    fn mark(&mut self, puzzle: &str, change: &dyn Fn(&mut PuzzleMarks)) {
        let old = self.marks(puzzle).cloned().unwrap_or_else(|| PuzzleMarks {
            puzzle: puzzle.to_owned(),
            ..PuzzleMarks::default()
        });
        let mut new = old.clone();
        change(&mut new);
        if new != old {
            new.touched = self.next_timestamp();
            self.marks.retain(|marks| marks.puzzle != puzzle);
            self.marks.push(new);
            self.write(Write::Marks(puzzle.to_owned()));
        }
    }
}

fn are_related<G: Game>(one: &G, other: &G) -> bool {
    one.leads_to(other) || other.leads_to(one)
}
