//! The solver's advice, read for whichever position the game has reached since it was asked.

use tilework_engine::paint::{Advice, Move, Verdict};

pub struct Plan {
    /// The moves that had been made when the solver was asked.
    pub asked: Vec<Move>,
    pub advice: Advice,
}

/// What to do in one position.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NextStep {
    Play {
        next: Move,
        done: usize,
        left: usize,
        is_shortest: bool,
    },
    /// Unless `is_enough`, the position after undoing may be hopeless too.
    Undo {
        moves: usize,
        is_enough: bool,
    },
    Unsolvable,
    Unknown,
}

impl Plan {
    /// What to do after these moves, unless they have left all that the plan knows.
    pub fn next_step(&self, line: &[Move]) -> Option<NextStep> {
        let Advice { undo, verdict } = &self.advice;
        if *verdict == Verdict::Unsolvable {
            return Some(NextStep::Unsolvable);
        }
        let (sound, hopeless) = self.asked.split_at(self.asked.len().checked_sub(*undo)?);
        let since = line.strip_prefix(sound)?;
        if !since.is_empty() && since.first() == hopeless.first() {
            return Some(NextStep::Undo {
                moves: since.len(),
                is_enough: *verdict != Verdict::Unknown,
            });
        }
        let Some(solution) = verdict.solution() else {
            return since.is_empty().then_some(NextStep::Unknown);
        };
        let rest = solution.strip_prefix(since)?;
        Some(NextStep::Play {
            next: *rest.first()?,
            done: since.len(),
            left: rest.len(),
            is_shortest: matches!(verdict, Verdict::Shortest(_)),
        })
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::{Cell, Direction};

    use super::*;

    /// Moves that differ by their column alone.
    fn line(columns: &[usize]) -> Vec<Move> {
        let played = |&col| Move {
            cell: Cell::new(0, col),
            direction: Direction::Right,
        };
        columns.iter().map(played).collect()
    }

    /// Asked after three moves, of which the last two are hopeless.
    fn next_step(verdict: Verdict, columns: &[usize]) -> Option<NextStep> {
        let (asked, advice) = (line(&[1, 2, 3]), Advice { undo: 2, verdict });
        Plan { asked, advice }.next_step(&line(columns))
    }

    fn undo(moves: usize, is_enough: bool) -> Option<NextStep> {
        Some(NextStep::Undo { moves, is_enough })
    }

    #[test]
    fn it_counts_the_undos_down_and_then_follows_the_solution() {
        let after = |columns| next_step(Verdict::Shortest(line(&[7, 8])), columns);
        let play = |column, done, left| {
            Some(NextStep::Play {
                next: line(&[column])[0],
                done,
                left,
                is_shortest: true,
            })
        };
        assert_eq!(after(&[1, 2, 9, 9]), undo(3, true));
        assert_eq!(after(&[1, 2]), undo(1, true));
        assert_eq!(after(&[1]), play(7, 0, 2));
        assert_eq!(after(&[1, 7]), play(8, 1, 1));
        for elsewhere in [&[][..], &[2], &[1, 8], &[1, 7, 8]] {
            assert_eq!(after(elsewhere), None);
        }
    }

    #[test]
    fn it_claims_no_more_than_was_proved() {
        assert_eq!(next_step(Verdict::Unknown, &[1, 2]), undo(1, false));
        assert_eq!(next_step(Verdict::Unknown, &[1]), Some(NextStep::Unknown));
        assert_eq!(next_step(Verdict::Unknown, &[1, 5]), None);
        let found = next_step(Verdict::Found(line(&[7])), &[1]);
        assert!(matches!(found, Some(NextStep::Play { is_shortest, .. }) if !is_shortest));
    }
}
