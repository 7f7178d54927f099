//! The line that gives the par after a win, and the search for it.

use leptos::prelude::*;
use tilework_worker::{SlideSolution, SlideSolve};

use super::{
    panel::SearchLine,
    par::Comparison,
    search::{self, SearchUpdate},
    state::Search,
    wording,
};
use crate::{platform::worker::Running, slide::state::Slide, text::Words};

/// The search goes with this component, so it never runs into the next game.
#[component]
pub fn Par() -> impl IntoView {
    let Slide { games, .. } = expect_context();
    move || {
        games.id.track();
        let par = ParSearch {
            comparison: StoredValue::new(untrack(|| games.game(|it| Comparison::new(&it.game)))),
            job: StoredValue::new(None),
            search: RwSignal::new(None),
            words: RwSignal::default(),
        };
        par.search(0);
        view! {
            <div class="par">
                <p aria-live="polite">{move || par.words.get()}</p>
                <SearchLine search=par.search.into() on_cancel=move || par.stop() />
            </div>
        }
    }
}

#[derive(Clone, Copy)]
struct ParSearch {
    comparison: StoredValue<Comparison>,
    job: StoredValue<Option<Running>>,
    search: RwSignal<Option<Search>>,
    words: RwSignal<String>,
}

impl ParSearch {
    /// Searches the boards from this one on, one after another.
    fn search(self, index: usize) {
        let job = self.comparison.read_value().legs.get(index).map(|leg| {
            let job = SlideSolve {
                board: leg.board.clone(),
                known: Some(leg.best.clone()),
                patient: search::is_provable(leg.board.size()),
                // Nobody asked for par, so it is not worth the large tables' memory.
                frugal: true,
            };
            let listener = Box::new(move |update| self.on_update(index, update));
            search::start(job, listener)
        });
        if job.is_none() {
            return self.stop();
        }
        self.job.set_value(job);
        self.search.set(Some(Search::default()));
    }

    fn on_update(self, index: usize, update: SearchUpdate) {
        if let SearchUpdate::Early(found) | SearchUpdate::SoFar(found) | SearchUpdate::Final(found) =
            &update
            && let Some(leg) = self.comparison.write_value().legs.get_mut(index)
        {
            (leg.best, leg.is_shortest) = (found.moves.clone(), found.shortest);
            // A win card says nothing of tables: the small ones take only a moment.
            let found = SlideSolution {
                tables: None,
                ..found.clone()
            };
            self.search.set(Some(Search(Some(found))));
        }
        match update {
            SearchUpdate::Early(_) => {}
            SearchUpdate::SoFar(_) => self.show(),
            SearchUpdate::Final(_) => self.search(index + 1),
            SearchUpdate::Failed(failure) => {
                self.stop();
                self.words.set(failure.words());
            }
        }
    }

    fn stop(self) {
        self.job.set_value(None);
        self.search.set(None);
        self.show();
    }

    fn show(self) {
        self.words.set(wording::par(&self.comparison.read_value()));
    }
}
