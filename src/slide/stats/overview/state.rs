//! The summaries on show, and the player's choice among them.

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::slide::{
    Mode,
    stats::{Figure, Group, Measure, SessionId, Source, Summary},
};

use crate::{
    platform::storage_error::StorageError,
    slide::results::{
        Results,
        sessions::Sessions,
        store::{self, Entry, oldest_first},
    },
    ui::{Choice, provide_once, resource},
};

#[derive(Clone, Copy)]
pub struct Statistics {
    pub results: Results,
    pub sessions: Sessions,
    /// The one on show, unless all are.
    pub session: Memo<Option<SessionId>>,
    /// `None` until they have been read.
    all: ReadSignal<Option<Vec<Entry>>>,
    /// Why some are missing, if they are.
    pub error: RwSignal<Option<StorageError>>,
    pub groups: Memo<Vec<Group>>,
    pub group: Memo<Option<Group>>,
    pub measure: Memo<Measure>,
    /// The group's, oldest first.
    pub games: Memo<Vec<Summary>>,
    pub series: Memo<Vec<Option<Figure>>>,
}

impl Statistics {
    /// Reads the summaries now and after each change, until the calling component goes.
    pub fn load(results: Results) -> Self {
        let is_checked = StoredValue::new(false);
        let error = RwSignal::new(None);
        let all = resource(move || {
            results.track();
            let should_check = !std::mem::replace(&mut *is_checked.write_value(), true);
            async move {
                let (summaries, failure) = read(should_check).await;
                // Blocked storage holds nothing, as the player has been told.
                error.try_set(failure.filter(|&it| it != StorageError::Blocked));
                summaries
            }
        });
        let sessions = provide_once(Sessions::new);
        let session = Memo::new(move |_| Some(sessions.find(results.selection.get().session?)?.id));
        let shown = Memo::new_with_compare(
            move |_| {
                let (all, is_in) = (all.read(), session.get().map(|id| sessions.filter(id)));
                let shown = all
                    .iter()
                    .flatten()
                    .filter(|it| is_in.as_ref().is_none_or(|is_in| is_in(it.1)));
                Vec::from_iter(shown.map(|(summary, _)| *summary))
            },
            |_, _| true,
        );
        let chosen = Memo::new(move |_| results.selection.get().group);
        let groups = Memo::new(move |_| groups_of(&shown.read()));
        let group = Memo::new(move |_| {
            let chosen = chosen.get().filter(|group| groups.read().contains(group));
            let shown = shown.read();
            let latest = || shown.iter().max_by_key(|game| game.ended);
            chosen.or_else(|| latest().map(|game| game.group))
        });
        let measure = Memo::new(move |_| {
            let offered = measures_of(group.get());
            let chosen = results.selection.get().measure;
            chosen
                .filter(|it| offered.contains(it))
                .unwrap_or(offered[0])
        });
        let games = Memo::new(move |_| {
            let (all, group) = (shown.read(), group.get());
            let games = all.iter().filter(|it| Some(it.group) == group);
            let games: Vec<&Summary> = games.collect();
            let order = oldest_first(games.iter().map(|game| game.ended));
            order.map(|index| *games[index]).collect::<Vec<_>>()
        });
        Self {
            results,
            sessions,
            session,
            all,
            error,
            groups,
            group,
            measure,
            games,
            series: Memo::new(move |_| measure.get().series(&games.read())),
        }
    }

    /// `None` until that is known.
    pub fn has_results(self) -> Option<bool> {
        self.all.read().as_ref().map(|all| !all.is_empty())
    }

    pub fn measures(self) -> &'static [Measure] {
        measures_of(self.group.get())
    }

    pub fn choose_group(self, code: &str) {
        self.select(
            self.groups
                .get()
                .into_iter()
                .find(|&it| group_code(it) == code),
            0,
        );
    }

    /// Any code that is no session's stands for all.
    pub fn choose_session(self, code: &str) {
        self.select(self.group.get(), 0);
        self.results.selection.write().session = code.parse().ok();
    }

    pub fn choose_measure(self, code: &str) {
        self.results.selection.write().measure = Measure::from_code(code);
    }

    /// Also holds the group on show, which deleting its latest game would otherwise change.
    pub fn turn_to(self, page: usize) {
        self.select(self.group.get(), page);
    }

    fn select(self, group: Option<Group>, page: usize) {
        let mut selection = self.results.selection.write();
        (selection.group, selection.page) = (group, page);
    }
}

async fn read(should_check: bool) -> (Vec<Entry>, Option<StorageError>) {
    let (summaries, error) = store::entries().await;
    let listed = summaries.len();
    if should_check && error.is_none() {
        spawn_local(async move { _ = store::mend_pages(listed).await });
    }
    (summaries, error)
}

/// `4x4.hard.classic`
pub fn group_code(Group { size, source, mode }: Group) -> String {
    let source = match source {
        Source::Shuffled(difficulty) => difficulty.code(),
        Source::Given => "given",
        Source::Daily => "daily",
    };
    format!("{size:#}.{source}.{}", mode.code())
}

fn measures_of(group: Option<Group>) -> &'static [Measure] {
    Measure::all_in(group.map_or(Mode::Classic, |group| group.mode))
}

fn groups_of(games: &[Summary]) -> Vec<Group> {
    let mut groups = Vec::new();
    for game in games {
        if let Err(place) = groups.binary_search(&game.group) {
            groups.insert(place, game.group);
        }
    }
    groups
}
