//! Makes levels from seeds, by changing a solvable level for as long as that improves it.

mod mutation;
mod recipe;
mod review;

pub use recipe::{Difficulty, Kind, Recipe};

use self::{mutation::Mutator, review::Review};
use super::{Draft, Floor, Level, Solver, Verdict};
use crate::Random;

/// What an attempt costs beside its search, in nodes.
const ATTEMPT_NODES: u64 = 100;
/// What one game of random play costs, in nodes.
const RANDOM_GAME_NODES: u64 = 30;
/// The most nodes for one attempt. A level that needs more is passed over.
const MOST_ATTEMPT_NODES: u64 = 30_000;
/// How far the merit may fall in one accepted change, so that the climb can leave a low hill.
const TOLERANCE: usize = 12;

/// The level that a recipe names, on every device. Its par is proved, and it has no name.
///
/// A solution takes at least three moves, of which at least two paint.
pub fn generate(recipe: &Recipe) -> Level {
    let mut random = Random::from_seed(recipe.seed);
    let mutator = Mutator::new(recipe, &mut random);
    let mut climb = Climb {
        recipe,
        random,
        nodes: 0,
    };
    let (draft, solution) = mutator.first_level(&mut climb.random);
    let mut current = Review::new(recipe, draft, &solution);
    let mut best = current.clone();
    while climb.nodes < recipe.difficulty.effort() {
        let draft = mutator.mutate(&current.draft, &mut climb.random);
        let least_merit = current.merit - climb.random.below(TOLERANCE) as i32;
        if let Some(review) = climb.attempt(draft, least_merit) {
            current = review;
            if current.merit >= best.merit {
                best = current.clone();
            }
        }
    }
    let Review { draft, par, .. } = climb.tidy(best);
    Level(draft).with_par(Some(par))
}

struct Climb<'a> {
    recipe: &'a Recipe,
    random: Random,
    nodes: u64,
}

impl Climb<'_> {
    fn review(&mut self, draft: Draft) -> Option<Review> {
        let mut solver = Solver::with_budget(&draft.board(), MOST_ATTEMPT_NODES);
        let verdict = solver.finish();
        self.nodes += ATTEMPT_NODES + solver.progress().nodes;
        let Verdict::Shortest(solution) = verdict else {
            return None;
        };
        Some(Review::new(self.recipe, draft, &solution)).filter(|review| !review.is_trivial())
    }

    /// The draft's review, if it is a fit level of at least that merit.
    fn attempt(&mut self, draft: Draft, least_merit: i32) -> Option<Review> {
        let mut review = self
            .review(draft)
            .filter(|review| review.merit >= least_merit)?;
        self.nodes +=
            RANDOM_GAME_NODES * review.charge_for_luck(self.recipe.difficulty, &mut self.random);
        (review.merit >= least_merit).then_some(review)
    }

    /// Removes each piece that the solution doesn't touch and the par doesn't depend on.
    fn tidy(&mut self, mut best: Review) -> Review {
        for cell in best.draft.cells() {
            let (floor, tile) = (best.draft.floor(cell), best.draft.tile(cell));
            if floor != Floor::Plain && !best.used_floors.contains(&cell) {
                best = self.try_without(best, |draft| draft.set_floor(cell, Floor::Plain));
            }
            if tile.is_some() && best.idle_tiles.contains(&cell) {
                best = self.try_without(best, |draft| draft.set_tile(cell, None));
            }
        }
        best
    }

    fn try_without(&mut self, best: Review, remove: impl Fn(&mut Draft)) -> Review {
        let mut draft = best.draft.clone();
        remove(&mut draft);
        self.review(draft)
            .filter(|review| review.par == best.par)
            .unwrap_or(best)
    }
}
