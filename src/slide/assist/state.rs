//! The help that is on show, as a state machine with no browser in it.

use tilework_engine::slide::{Board, Move};
use tilework_worker::SlideSolution;

use super::{
    plan::{Plan, Source},
    search::{SearchUpdate, is_provable},
};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AssistKind {
    Hint,
    Solution,
    Pasted,
}

#[derive(Clone, Debug, PartialEq)]
pub enum State {
    /// A plan outlasts a hint, to serve the next.
    Closed(Option<Plan>),
    /// There is nothing to show yet, so the game is not yet helped.
    Waiting {
        kind: AssistKind,
        autoplay: bool,
        search: Search,
    },
    /// The plan stands at the board. It plays by itself once any search has ended.
    Showing {
        kind: AssistKind,
        autoplay: bool,
        search: Option<Search>,
        plan: Plan,
    },
}

/// A search under way, with the best that it has found.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Search(pub Option<SlideSolution>);

pub enum Event {
    Ask(AssistKind),
    Paste(Plan),
    Found(SearchUpdate),
    /// Ends the search, and makes do with the best that it has found.
    Cancel,
    /// Searches on for a shorter solution.
    Improve,
    PlayOrPause,
    StepBack,
    StepForward,
    /// It is time for the next step of a plan that plays by itself.
    Beat,
    Close,
    /// The board has changed, by the plan's move or by the player's.
    Moved,
}

/// What the state needs done.
#[derive(Debug, PartialEq)]
pub enum Request {
    Solve { patient: bool },
    Play(Move),
}

type Next = (State, Option<Request>);

impl State {
    pub fn next(self, event: Event, board: &Board) -> Next {
        match (event, self) {
            (Event::Ask(asked), state)
                if state.kind() == Some(asked) && state.search().is_some() =>
            {
                (state, None)
            }
            (Event::Ask(kind), state) => state.ask(kind, kind != AssistKind::Hint, board),
            (Event::Paste(plan), _) => (Self::showing(AssistKind::Pasted, true, plan), None),
            (Event::Found(update), state) => (state.on_update(update, board), None),
            (Event::Cancel, state) => (state.stop(false, board), None),
            (Event::Improve, Self::Showing { kind, plan, .. }) => {
                let search = Some(Search::default());
                let state = Self::Showing {
                    kind,
                    autoplay: false,
                    search,
                    plan,
                };
                (state, Some(Request::Solve { patient: true }))
            }
            (Event::PlayOrPause, state) if state.has_playback() => {
                let plays = !state.is_playing();
                (state.stop(plays, board), None)
            }
            (Event::StepBack, state) if state.has_playback() => {
                state.stop(false, board).step(false)
            }
            (Event::StepForward, state) if state.has_playback() => {
                state.stop(false, board).step(true)
            }
            (Event::Beat, state) if state.is_playing() => state.step(true),
            (Event::Close, state) => (Self::Closed(state.into_plan()), None),
            (Event::Moved, state) => state.on_move(board),
            (_, state) => (state, None),
        }
    }

    pub fn kind(&self) -> Option<AssistKind> {
        match self {
            Self::Closed(_) => None,
            Self::Waiting { kind, .. } | Self::Showing { kind, .. } => Some(*kind),
        }
    }

    /// The plan that is on show.
    pub fn shown(&self) -> Option<(AssistKind, &Plan)> {
        match self {
            Self::Showing { kind, plan, .. } => Some((*kind, plan)),
            _ => None,
        }
    }

    pub fn search(&self) -> Option<&Search> {
        match self {
            Self::Closed(_) => None,
            Self::Waiting { search, .. } => Some(search),
            Self::Showing { search, .. } => search.as_ref(),
        }
    }

    pub fn is_playing(&self) -> bool {
        matches!(
            self,
            Self::Showing {
                autoplay: true,
                search: None,
                ..
            }
        )
    }

    pub fn has_playback(&self) -> bool {
        self.shown()
            .is_some_and(|(kind, _)| kind != AssistKind::Hint)
    }

    fn showing(kind: AssistKind, autoplay: bool, plan: Plan) -> Self {
        Self::Showing {
            kind,
            autoplay,
            search: None,
            plan,
        }
    }

    fn into_plan(self) -> Option<Plan> {
        match self {
            Self::Closed(plan) => plan,
            Self::Waiting { .. } => None,
            Self::Showing { plan, .. } => Some(plan),
        }
    }

    fn ask(self, kind: AssistKind, autoplay: bool, board: &Board) -> Next {
        let (search, patient) = (Search::default(), is_provable(board.size()));
        let is_new_solution = kind == AssistKind::Solution && self.kind() != Some(kind);
        let mut kept = self
            .into_plan()
            .filter(|plan| matches!(plan.source, Source::Solver { .. }));
        let Some(mut plan) = kept.take_if(|plan| plan.follow(board)) else {
            return (
                Self::Waiting {
                    kind,
                    autoplay,
                    search,
                },
                Some(Request::Solve { patient }),
            );
        };
        if is_new_solution {
            plan.begin_here();
        }
        let search = (patient && !plan.is_shortest_from(plan.done())).then_some(search);
        let request = search.as_ref().map(|_| Request::Solve { patient });
        (
            Self::Showing {
                kind,
                autoplay,
                search,
                plan,
            },
            request,
        )
    }

    fn on_update(mut self, update: SearchUpdate, board: &Board) -> Self {
        let (found, search) = match (update, &mut self) {
            (
                SearchUpdate::Early(found),
                Self::Waiting { search, .. }
                | Self::Showing {
                    search: Some(search),
                    ..
                },
            ) => {
                search.0 = Some(found);
                return self;
            }
            (SearchUpdate::SoFar(found), _) => (found.clone(), Some(Search(Some(found)))),
            (SearchUpdate::Final(found), _) => (found, None),
            _ => return self.stop(false, board),
        };
        let (Self::Waiting { kind, autoplay, .. } | Self::Showing { kind, autoplay, .. }) = self
        else {
            return self;
        };
        let plan = Plan::improved(self.into_plan(), board.clone(), &found);
        Self::Showing {
            kind,
            autoplay,
            search,
            plan,
        }
    }

    /// Ends any search.
    fn stop(self, autoplay: bool, board: &Board) -> Self {
        match self {
            Self::Showing {
                kind,
                plan,
                search: Some(Search(Some(found))),
                ..
            } => Self::showing(
                kind,
                autoplay,
                Plan::improved(Some(plan), board.clone(), &found),
            ),
            Self::Showing { kind, plan, .. } => Self::showing(kind, autoplay, plan),
            state => Self::Closed(state.into_plan()),
        }
    }

    fn step(mut self, forward: bool) -> Next {
        let slide = match &mut self {
            Self::Showing { plan, .. } => plan.step(forward),
            _ => None,
        };
        (self, slide.map(Request::Play))
    }

    /// Playback waits while the player keeps to the plan.
    fn on_move(self, board: &Board) -> Next {
        use AssistKind::{Hint, Pasted};
        match self {
            _ if board.is_solved() => (Self::Closed(None), None),
            Self::Showing {
                kind: Pasted, plan, ..
            } if plan.left() == 0 => (Self::Closed(None), None),
            // A marathon or a relay has gone on to its next board.
            Self::Showing {
                kind,
                autoplay,
                plan,
                ..
            } if plan.left() == 0 => Self::Closed(None).ask(kind, autoplay, board),
            Self::Showing { ref plan, .. } if plan.board() == board => (self, None),
            Self::Showing { kind, mut plan, .. } => {
                match (kind, plan.follow(board) && plan.left() > 0) {
                    (Hint, _) | (_, false) => (Self::Closed(Some(plan)), None),
                    (_, true) => (Self::showing(kind, false, plan), None),
                }
            }
            state => (Self::Closed(state.into_plan()), None),
        }
    }
}

#[cfg(test)]
mod tests;
