//! How much a session keeps, and what goes first.

use super::{Attempt, Game, PuzzleMarks, Session, Write, attempt::SHUFFLE_PREFIX};

/// How many games [`Session::unfinished`] lists.
pub const MAX_UNFINISHED: usize = 20;
/// How many places keep their own game under way, listed or not.
const MAX_PLACES: usize = 200;
/// Games that are won or not begun, kept for Back, Take back and a reload.
const MAX_IDLE: usize = 10;
/// Puzzles with no kept game, whose marks wait for a link or a level to be opened again.
const MAX_MARKS: usize = 500;
/// The same for shuffles, which only a tab that is still open can return to.
const MAX_SHUFFLE_MARKS: usize = 30;

impl<G: Game> Session<G> {
    /// The games under way that are not on the board, newest first. When there are too many, the
    /// one with the fewest moves goes, but never the newest.
    pub fn unfinished(&self) -> Vec<&Attempt<G>> {
        let mut games = self.newest_first(&Attempt::is_under_way);
        while games.len() > MAX_UNFINISHED {
            let older = (1..games.len()).rev();
            games.remove(older.min_by_key(|&at| games[at].game.moves()).unwrap_or(0));
        }
        games
    }

    pub(super) fn enforce_limits(&mut self) {
        let own = self.newest_first(&|game| game.is_under_way() && !game.notes.superseded);
        let idle = self.newest_first(&|game| !game.is_under_way());
        let mut kept = self.unfinished();
        kept.extend(own.into_iter().take(MAX_PLACES));
        kept.extend(idle.into_iter().take(MAX_IDLE));
        let goes = |game: &&Attempt<G>| !kept.iter().any(|kept| std::ptr::eq(*kept, *game));
        let gone = self.waiting.iter().filter(goes).map(|game| game.id.clone());
        for id in gone.collect::<Vec<_>>() {
            self.take_waiting(&id);
            self.write(Write::Forget(id));
        }
        self.limit_marks(true, MAX_SHUFFLE_MARKS);
        self.limit_marks(false, MAX_MARKS);
    }

    fn limit_marks(&mut self, of_shuffles: bool, limit: usize) {
        loop {
            let is_spare = |marks: &&PuzzleMarks| {
                marks.puzzle.starts_with(SHUFFLE_PREFIX) == of_shuffles
                    && self.all().all(|game| game.notes.puzzle != marks.puzzle)
            };
            let spare: Vec<_> = self.marks.iter().filter(is_spare).collect();
            let oldest = spare.iter().min_by_key(|marks| marks.touched);
            let Some(oldest) = oldest.filter(|_| spare.len() > limit) else {
                return;
            };
            let puzzle = oldest.puzzle.clone();
            self.marks.retain(|marks| marks.puzzle != puzzle);
            self.write(Write::ForgetMarks(puzzle));
        }
    }

    /// Sorted by insertion: the lists are short, and the library's sort is kilobytes of wasm.
    fn newest_first(&self, is_wanted: &dyn Fn(&Attempt<G>) -> bool) -> Vec<&Attempt<G>> {
        let mut games: Vec<&Attempt<G>> = Vec::new();
        for game in self.waiting.iter().filter(|game| is_wanted(game)) {
            let at = games.partition_point(|other| other.notes.touched > game.notes.touched);
            games.insert(at, game);
        }
        games
    }
}
