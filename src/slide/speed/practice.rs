//! The session's games of the kind on the board. A new one is added without reading the others.

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::slide::{
    Origin,
    stats::{AVERAGE_LENGTHS, Group, Measure, Page, Source, Tally},
};

use crate::{
    data::trash,
    platform::{changes, lasting::Lasting, record::Record},
    slide::{
        results::{
            sessions::Sessions,
            store::{self, Entry},
        },
        state::Slide,
    },
    text::{list, t},
    ui::{Services, provide_once},
};

/// One of the averages on show.
#[derive(Clone, Copy, Default)]
pub struct Chosen {
    pub length: usize,
    pub is_best: bool,
}

#[derive(Clone, Copy)]
pub struct Practice {
    pub slide: Slide,
    pub sessions: Sessions,
    pub group: Lasting<Memo<Group>>,
    pub tally: Lasting<RwSignal<Tally>>,
    /// The lengths whose best the latest game has beaten.
    pub beaten: Lasting<RwSignal<Vec<usize>>>,
    /// The one that the Average sheet lists.
    pub chosen: StoredValue<Chosen>,
    /// Every result, or `None` while they are being read.
    all: StoredValue<Option<Vec<Entry>>>,
    stale: Trigger,
}

impl Practice {
    pub fn new(_: Services) -> Self {
        let slide: Slide = expect_context();
        let practice = Self {
            slide,
            sessions: provide_once(Sessions::new),
            group: Lasting::memo(move |_| group_on_board(slide)),
            tally: Lasting::signal(Tally::new(Measure::Time)),
            beaten: Lasting::default(),
            chosen: StoredValue::default(),
            all: StoredValue::new(None),
            stale: Trigger::new(),
        };
        let (is_on, arrived) = (
            Memo::new(move |_| slide.settings.speed.get()),
            Trigger::new(),
        );
        let runs = StoredValue::new(0_u32);
        Effect::new(move || {
            practice.stale.track();
            practice.all.set_value(None);
            runs.update_value(|runs| *runs += 1);
            let run = runs.get_value();
            if is_on.get() {
                spawn_local(async move {
                    let (entries, _) = store::entries().await;
                    if runs.get_value() == run {
                        practice.all.set_value(Some(entries));
                        arrived.notify();
                    }
                });
            }
        });
        Effect::new(move || {
            arrived.track();
            practice.count_again();
        });
        for prefix in [store::WAITING, Page::PREFIX] {
            changes::watch(prefix, move |source| {
                if source == changes::Source::Elsewhere {
                    practice.read_again();
                }
            });
        }
        changes::watch(trash::PREFIX, move |_| practice.read_again());
        (slide.results).on_record(Callback::new(move |entry| untrack(|| practice.add(entry))));
        practice
    }

    pub fn read_again(self) {
        self.stale.notify();
    }

    /// `New best average of 5`, or nothing.
    pub fn news(self) -> String {
        let lengths = Vec::from_iter(self.beaten.read().iter().map(usize::to_string));
        match lengths.len() {
            0 => String::new(),
            count => t!("speed.new-best", count, lengths = list(&lengths)),
        }
    }

    fn count_again(self) {
        let (group, is_ours) = (
            self.group.get(),
            self.sessions.filter(self.sessions.current()),
        );
        let all = self.all.read_value();
        let Some(all) = all.as_ref() else {
            return;
        };
        let games = all
            .iter()
            .filter(|(game, session)| game.group == group && is_ours(*session));
        let games = Vec::from_iter(games.map(|(game, _)| game));
        let mut tally = Tally::new(Measure::all_in(group.mode)[0]);
        store::oldest_first(games.iter().map(|game| game.ended))
            .for_each(|index| tally.push(*games[index]));
        if tally.games() != self.tally.read_untracked().games() {
            self.beaten.set(Vec::new());
        }
        self.tally.set(tally);
    }

    fn add(self, entry @ (game, _): Entry) {
        let mut all = self.all.write_value();
        // A game that was taken up again replaces its earlier result, by the store's rules.
        match all
            .as_mut()
            .filter(|all| all.iter().all(|(old, _)| old.id != game.id))
        {
            Some(all) => all.push(entry),
            None => return self.read_again(),
        }
        // One that was left for a game of another kind belongs to a tally that is about to go.
        if game.group == self.group.get() {
            let mut tally = self.tally.write();
            let before = AVERAGE_LENGTHS.map(|length| (length, tally.average(length).best));
            tally.push(game);
            let beaten = before
                .into_iter()
                .filter(|&(length, best)| best.is_some() && tally.average(length).best != best);
            self.beaten.set(beaten.map(|(length, _)| length).collect());
        }
    }
}

/// Before the first shuffle, the one that Shuffle would deal.
fn group_on_board(slide: Slide) -> Group {
    let dealt = slide.games.game(|it| {
        let deal = it.game.deal();
        (deal.origin() != Origin::Unshuffled).then(|| Group::of(deal))
    });
    dealt.unwrap_or_else(|| {
        let category = slide.category();
        Group {
            size: category.size,
            source: Source::Shuffled(category.difficulty),
            mode: category.mode,
        }
    })
}
