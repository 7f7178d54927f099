//! After a win: the moves taken beside the fewest that would have done.

use leptos::prelude::*;
use tilework_engine::slide::{Board, Game, Mode, Move, Moves};
use tilework_worker::SlideSolution;

use super::{
    effort::{Effort, EffortLine},
    search::{self, News},
    wording,
};
use crate::{platform::worker::Failure, slide::Slide};

/// The search goes with this component, so it never runs into the next game.
#[component]
pub fn Par() -> impl IntoView {
    let slide: Slide = expect_context();
    let game = Memo::new(move |_| slide.with(|attempt| attempt.id.clone()));
    move || {
        game.track();
        untrack(|| slide.with(|attempt| par_view(&attempt.game)))
    }
}

fn par_view(game: &Game) -> impl IntoView + use<> {
    let survey = Survey {
        legs: RwSignal::new(legs(game)),
        effort: RwSignal::new(None),
        is_shown: RwSignal::new(false),
        failure: RwSignal::new(None),
    };
    survey.search(0);
    let taken = game.score().moves as usize;
    let is_own = !game.marks().helped;
    let is_judged = is_own && game.deal().mode() == Mode::FewestMoves;
    let text = move || {
        if let Some(failure) = survey.failure.get() {
            return failure.to_string();
        }
        let legs = survey.legs.read();
        let par = legs.iter().map(|leg| leg.best.len()).sum();
        let is_shortest = legs.iter().all(|leg| leg.is_shortest);
        let words = wording::par(taken, par, is_shortest);
        match survey.is_shown.get() {
            true if is_shortest && (is_judged || is_own && taken == par) => {
                format!("{words} {}", wording::margin(taken, par))
            }
            true => words,
            false => String::new(),
        }
    };
    let stop = move || {
        survey.effort.set(None);
        survey.is_shown.set(true);
    };
    view! {
        <div class="par">
            <p aria-live="polite">{text}</p>
            <EffortLine effort=survey.effort on_stop=stop />
        </div>
    }
}

/// One board of a game, and the best way known to solve it.
struct Leg {
    board: Board,
    best: Moves,
    is_shortest: bool,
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
    let deal = game.deal();
    std::iter::once(deal.start())
        .chain(deal.later())
        .map(leg)
        .collect()
}

#[derive(Clone, Copy)]
struct Survey {
    legs: RwSignal<Vec<Leg>>,
    effort: RwSignal<Option<Effort>>,
    is_shown: RwSignal<bool>,
    failure: RwSignal<Option<Failure>>,
}

impl Survey {
    fn search(self, index: usize) {
        let job = self.legs.read_untracked().get(index).map(|leg| {
            let patient = search::is_provable(leg.board.size());
            let listener = Box::new(move |news| self.hear(index, news));
            search::start(leg.board.clone(), Some(leg.best.clone()), patient, listener)
        });
        if job.is_none() {
            self.is_shown.set(true);
        }
        self.effort.set(job.and_then(Effort::begun));
    }

    fn hear(self, index: usize, news: News) {
        if matches!(news, News::SoFar(_)) {
            self.is_shown.set(true);
        }
        match news {
            News::Early(found) | News::SoFar(found) => {
                self.record(index, &found);
                Effort::note(self.effort, found);
            }
            News::Final(found) => {
                self.record(index, &found);
                self.search(index + 1);
            }
            News::Failed(failure) => {
                self.effort.set(None);
                self.failure.set(Some(failure));
            }
        }
    }

    fn record(self, index: usize, found: &SlideSolution) {
        if let Some(leg) = self.legs.write().get_mut(index) {
            leg.best.clone_from(&found.moves);
            leg.is_shortest = found.shortest;
        }
    }
}
