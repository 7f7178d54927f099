//! The summaries on show, and the player's choice among them.

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::slide::{
    Mode,
    stats::{Figure, Group, Measure, Summary, Timestamp},
};

use crate::stats::{Results, store};

/// What is being looked at. It outlives the page, to be there after a replay.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Selection {
    /// Without one, that of the latest game.
    group: Option<Group>,
    measure: Option<Measure>,
    /// Of the list, from 0.
    pub page: usize,
}

impl Selection {
    /// The same measure, for the latest game.
    pub fn of_latest(self) -> Self {
        Self {
            measure: self.measure,
            ..Self::default()
        }
    }
}

#[derive(Clone, Copy)]
pub struct Statistics {
    pub results: Results,
    /// `None` until they have been read.
    all: RwSignal<Option<Vec<Summary>>>,
    pub groups: Memo<Vec<Group>>,
    pub group: Memo<Option<Group>>,
    pub measure: Memo<Measure>,
    /// The group's, oldest first.
    pub games: Memo<Vec<Summary>>,
    pub series: Memo<Vec<Option<Figure>>>,
}

impl Statistics {
    /// Reads the summaries now and after each change, until the calling component goes.
    pub fn load() -> Self {
        let results: Results = expect_context();
        let all = RwSignal::new(None::<Vec<Summary>>);
        Effect::new(move |earlier: Option<()>| {
            results.track();
            spawn_local(read(results, all, earlier.is_none()));
        });
        let chosen = Memo::new(move |_| results.selection.get().group);
        let groups = Memo::new(move |_| groups_of(all.read().as_deref().unwrap_or_default()));
        let group = Memo::new(move |_| {
            let chosen = chosen.get().filter(|group| groups.read().contains(group));
            let all = all.read();
            let latest = || all.iter().flatten().max_by_key(|game| game.ended);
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
            let (all, group) = (all.read(), group.get());
            let games = all.iter().flatten().filter(|it| Some(it.group) == group);
            let games: Vec<&Summary> = games.collect();
            let order = oldest_first(games.iter().map(|game| game.ended));
            order.map(|index| *games[index]).collect::<Vec<_>>()
        });
        Self {
            results,
            all,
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

    pub fn choose_group(self, name: &str) {
        let groups = self.groups.get();
        self.select(groups.into_iter().find(|it| it.to_string() == name), 0);
    }

    pub fn choose_measure(self, name: &str) {
        let measure = self.measures().iter().find(|it| it.name() == name);
        self.results.selection.write().measure = measure.copied();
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

async fn read(results: Results, all: RwSignal<Option<Vec<Summary>>>, should_check: bool) {
    let summaries = store::summaries().await;
    let listed = summaries.len();
    all.try_set(Some(summaries));
    if should_check && store::mend_pages(listed).await == Ok(true) {
        results.refresh();
    }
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

/// The indices of the dates, in the order of the dates.
pub fn oldest_first(dates: impl Iterator<Item = Timestamp>) -> impl Iterator<Item = usize> {
    let mut order: Vec<(Timestamp, usize)> = dates.zip(0..).collect();
    order.sort_unstable();
    order.into_iter().map(|(_, index)| index)
}
