//! Makes levels from seeds, by changing a solvable level for as long as that improves it.

mod mutation;
mod recipe;
mod review;

use std::iter::once;

pub use recipe::{Difficulty, Kind, Recipe};

use self::{
    mutation::{Mutator, mirror},
    review::{KIND_MERIT, Review},
};
use super::{Draft, Floor, Level, Solver, Tile, Verdict};
use crate::Random;

/// What an attempt costs beside its search, in nodes.
const ATTEMPT_NODES: u64 = 100;
/// What one game of random play costs, in nodes.
const RANDOM_GAME_NODES: u64 = 30;
/// The most nodes for one attempt. A level that needs more is passed over.
const MAX_ATTEMPT_NODES: u64 = 12_000;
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
    let filled_out = climb.fill_out(best);
    let Review { draft, par, .. } = climb.tidy(filled_out);
    Level(draft).with_par(Some(par))
}

struct Climb<'a> {
    recipe: &'a Recipe,
    random: Random,
    nodes: u64,
}

impl Climb<'_> {
    /// The par rises slowly, so that the picture takes shape while searches are still cheap.
    fn longest_par(&self) -> usize {
        let difficulty = self.recipe.difficulty;
        let rise = self.nodes * (difficulty.par() as u64 + 2) / difficulty.effort();
        difficulty.par().min(Difficulty::Easy.par() + rise as usize)
    }

    fn review(&mut self, draft: Draft) -> Option<Review> {
        let mut solver = Solver::with_budget(&draft.board(), MAX_ATTEMPT_NODES);
        let mut verdict = None;
        while verdict.is_none() && solver.progress().at_least <= self.longest_par() {
            verdict = solver.run(ATTEMPT_NODES);
        }
        self.nodes += ATTEMPT_NODES + solver.progress().nodes;
        let solution = match verdict? {
            Verdict::Shortest(moves) if moves.len() <= self.longest_par() => moves,
            _ => return None,
        };
        Some(Review::new(self.recipe, draft, &solution)).filter(|review| !review.is_trivial())
    }

    /// The draft's review, if it is a fit level of at least that merit. Dearer checks come later.
    fn attempt(&mut self, draft: Draft, least_merit: i32) -> Option<Review> {
        let is_enough = |review: &Review| review.merit >= least_merit;
        let mut review = self.review(draft).filter(is_enough)?;
        let mut open = review.draft.clone();
        for cell in open
            .cells()
            .filter(|&cell| review.draft.floor(cell) == Floor::Wall)
        {
            open.set_floor(cell, Floor::Plain);
        }
        if open != review.draft && self.review(open).is_some_and(|open| open.par == review.par) {
            review.merit -= KIND_MERIT;
        }
        if is_enough(&review) {
            let games = review.charge_for_luck(self.recipe.difficulty, &mut self.random);
            self.nodes += games * RANDOM_GAME_NODES;
        }
        Some(review).filter(is_enough)
    }

    /// Gives each empty cell the colour of its mirror image or a neighbour, if that is better.
    fn fill_out(&mut self, mut best: Review) -> Review {
        let last_node = self.nodes + self.recipe.difficulty.effort() / 4;
        for cell in best.draft.cells().chain(best.draft.cells()) {
            for model in once(mirror(&best.draft, cell)).chain(cell.neighbours()) {
                let is_empty =
                    best.draft.tile(cell).is_none() && best.draft.floor(cell) == Floor::Plain;
                if let Some(model) = best.draft.tile(model)
                    && is_empty
                    && self.nodes < last_node
                {
                    let mut draft = best.draft.clone();
                    draft.set_tile(cell, Some(Tile::plain(model.colour())));
                    best = self.attempt(draft, best.merit + 1).unwrap_or(best);
                }
            }
        }
        best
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
