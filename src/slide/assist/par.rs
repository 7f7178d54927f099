//! After a win: the moves taken beside the fewest that would have done.

use tilework_engine::slide::{Board, Game, Mode, Move, Moves};

pub struct Comparison {
    pub taken: usize,
    pub legs: Vec<Leg>,
    is_unhelped: bool,
    is_fewest_moves: bool,
}

/// One board of a game, and the best way known to solve it.
pub struct Leg {
    pub board: Board,
    pub best: Moves,
    pub is_shortest: bool,
}

impl Comparison {
    pub fn new(won: &Game) -> Self {
        Self {
            taken: won.score().moves as usize,
            legs: legs(won),
            is_unhelped: !won.marks().helped,
            is_fewest_moves: won.deal().mode() == Mode::FewestMoves,
        }
    }

    pub fn par(&self) -> usize {
        self.legs.iter().map(|leg| leg.best.len()).sum()
    }

    pub fn is_proven(&self) -> bool {
        self.legs.iter().all(|leg| leg.is_shortest)
    }

    /// The moves over par, where they are judged: in Fewest moves, and in any perfect game.
    pub fn margin(&self) -> Option<usize> {
        let over = self.taken.saturating_sub(self.par());
        (self.is_proven() && self.is_unhelped && (self.is_fewest_moves || over == 0))
            .then_some(over)
    }
}

/// The boards of a won game, each with the player's own solution.
fn legs(game: &Game) -> Vec<Leg> {
    let line = game.line();
    let mut steps = line.steps().iter().copied();
    let leg = |board: &Board| {
        let mut walker = board.clone();
        let own = std::iter::from_fn(|| {
            let step = (!walker.is_solved()).then(|| steps.next())??;
            walker.slide(Move::single(step)).then_some(step)
        });
        Leg {
            board: board.clone(),
            best: own.collect(),
            is_shortest: false,
        }
    };
    game.deal().boards().map(leg).collect()
}

#[cfg(test)]
mod tests {
    use tilework_engine::slide::Deal;

    use super::*;

    #[test]
    fn only_a_proven_par_judges_and_only_a_win_without_help() {
        for (mode, log, expected) in [
            (Mode::Classic, "0L", Some(0)),
            (Mode::Classic, "0h.0L", None),
            (Mode::Classic, "0D.0U.0L", None),
            (Mode::FewestMoves, "0D.0U.0L", Some(2)),
        ] {
            let deal = Deal::given_in(mode, "1 2/0 3".parse().unwrap(), Vec::new()).unwrap();
            let mut comparison = Comparison::new(&Game::replay(deal, log).unwrap());
            assert_eq!(comparison.margin(), None);
            (comparison.legs[0].best, comparison.legs[0].is_shortest) =
                ("L".parse().unwrap(), true);
            assert_eq!(comparison.margin(), expected, "{log}");
        }
    }
}
