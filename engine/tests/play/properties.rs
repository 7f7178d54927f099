//! Random intents, reloads and midnights in two tabs, watched by a model that knows only what the
//! player has seen.

use std::collections::{HashMap, HashSet};

use proptest::{
    prelude::*,
    test_runner::{Config, RngSeed},
};
use tilework_engine::{
    Day, Direction,
    history::{Action, write_log},
    play::{
        Arrival, Attempt, Game, Intent, MAX_UNFINISHED, Outcome, PaintGame, PaintOrigin,
        PaintPuzzle, Phase, Session,
    },
    slide::{Deal, Move},
};

use crate::*;

#[derive(Clone, Copy, Debug)]
enum Step {
    Move(usize),
    Undo,
    Redo,
    Help,
    Pause,
    Restart,
    Shuffle,
    Link(usize),
    Daily,
    Resume(usize),
    TakeBack,
    Save,
    Hide,
    Reload,
    /// The tab is closed, and the page opened in a new one.
    Reopen,
    Midnight,
}

fn steps() -> impl Strategy<Value = Vec<(usize, Step)>> {
    use Step::*;
    let rare = [
        Undo, Redo, Help, Pause, Daily, TakeBack, Hide, Reload, Reopen, Midnight,
    ];
    let step = prop_oneof![
        16 => (0..4_usize).prop_map(Move),
        6 => prop::sample::select(vec![Shuffle, Restart, Save]),
        1 => (0..3_usize).prop_map(Link),
        1 => (0..MAX_UNFINISHED).prop_map(Resume),
        8 => prop::sample::select(rare.to_vec()),
    ];
    prop::collection::vec((0..2_usize, step), 0..500)
}

/// The games that the steps start.
trait Dealer: Game {
    fn fresh(seed: u64) -> Self;
    fn given(number: usize) -> Self;
    fn daily(day: Day) -> Self;
    fn some_move(&self, choice: usize) -> Option<Self::Move>;
    /// `None` where practice costs nothing.
    fn is_repeated(&self) -> Option<bool>;
}

impl Dealer for SlideGame {
    fn fresh(seed: u64) -> Self {
        random_shuffle(["2x2", "3x3"][seed as usize % 2], seed)
    }

    fn given(number: usize) -> Self {
        link([POSITION, "1 2/0 3", "0 1/3 2"][number])
    }

    fn daily(day: Day) -> Self {
        slide(Deal::daily(day))
    }

    fn some_move(&self, choice: usize) -> Option<Move> {
        let all = Direction::ALL.map(Move::single).into_iter().cycle();
        all.skip(choice).find(|&it| self.game.board().can_slide(it))
    }

    fn is_repeated(&self) -> Option<bool> {
        Some(self.game.deal().is_repeated())
    }
}

impl Dealer for PaintGame {
    fn fresh(_seed: u64) -> Self {
        paint(PaintOrigin::Endless)
    }

    fn given(number: usize) -> Self {
        let level = format!("2 4 B  0 0 M B {}  0 2 I R", number + 2);
        PaintGame::new(PaintPuzzle {
            origin: PaintOrigin::Shipped(number.to_string()),
            level: level.parse().unwrap(),
        })
    }

    fn daily(day: Day) -> Self {
        paint(PaintOrigin::Daily(day))
    }

    fn some_move(&self, choice: usize) -> Option<Self::Move> {
        let all: Vec<_> = self.history.current().moves().collect();
        all.iter().cycle().nth(choice).copied()
    }

    fn is_repeated(&self) -> Option<bool> {
        None
    }
}

/// The moves, undos and redos of a game, with their times.
fn line<G: Game>(attempt: &Attempt<G>) -> String {
    let mut events = attempt.game().events().to_vec();
    events.retain(|event| !matches!(event.action, Action::Pause | Action::Help));
    write_log(&events, 0..events.len()) + "."
}

fn is_under_way<G: Game>(attempt: &Attempt<G>) -> bool {
    attempt.has_begun() && attempt.game().counts() && !attempt.game().is_won()
}

/// All that a player can tell of a session, but for the pause.
fn appearance<G: Dealer>(session: &Session<G>) -> impl PartialEq + std::fmt::Debug + use<G> {
    let (current, game) = (session.current(), session.current().game());
    let id = |game: &Attempt<G>| game.id().to_owned();
    let mut unfinished: Vec<_> = session.unfinished().into_iter().map(id).collect();
    unfinished.sort();
    (
        (id(current), game.start_text(), line(current)),
        (game.is_helped(), game.is_repeated(), current.clock()),
        (session.replaced().map(id), unfinished),
    )
}

#[derive(Default)]
struct Model {
    /// The puzzle of each game.
    puzzles: HashMap<String, String>,
    helped: HashSet<String>,
    /// The games that have made a move, for each puzzle.
    tries: HashMap<String, HashSet<String>>,
    /// The start, the moves and the count of moves of each game under way, as last seen.
    games: HashMap<String, (String, String, usize)>,
    /// The most moves that a game may have had, and been pushed out by the limit.
    pushed_out: Option<usize>,
}

impl Model {
    fn puzzle<G: Game>(&mut self, attempt: &Attempt<G>) -> String {
        let name = match attempt.game().is_shuffled() {
            true => attempt.id().to_owned(),
            false => attempt.game().start_text(),
        };
        let puzzle = self.puzzles.entry(attempt.id().to_owned());
        puzzle.or_insert(name).clone()
    }

    /// A game that continues or restarts another is of its puzzle.
    fn same_puzzle<G: Game>(&mut self, before: &Attempt<G>, after: &Attempt<G>) {
        let puzzle = self.puzzle(before);
        self.puzzles.insert(after.id().to_owned(), puzzle);
    }

    fn see<G: Dealer>(&mut self, attempt: &Attempt<G>, outcomes: &[Outcome<G::Move>]) {
        let (puzzle, id, game) = (self.puzzle(attempt), attempt.id(), attempt.game());
        let tries = self.tries.entry(puzzle.clone()).or_default();
        let has_won = matches!(outcomes, [Outcome::Won(_)]);
        let has_moved = has_won || matches!(outcomes, [Outcome::Moved(_)]);
        if game.counts() && (has_won || !game.is_won()) {
            assert!(
                game.is_helped() || !self.helped.contains(&puzzle),
                "help was shed"
            );
            let is_practised = tries.iter().any(|other| other != id);
            assert!(
                game.is_repeated() != Some(false) || !is_practised,
                "practice was shed"
            );
        }
        if has_won && game.win_ends_help() {
            self.helped.remove(&puzzle);
        }
        if has_moved && game.counts() {
            tries.insert(id.to_owned());
            let seen = (game.start_text(), line(attempt), game.moves());
            self.games.insert(format!("{id} {}", seen.1), seen);
            // What this move has continued is no longer a game of its own.
            let now = format!("{id} {}", line(attempt));
            self.games
                .retain(|key, _| !now.starts_with(key) || (*key == now && !has_won));
        }
    }

    fn note_limit<G: Game>(&mut self, session: &Session<G>) {
        let listed = session.unfinished();
        if listed.len() == MAX_UNFINISHED {
            let fewest = listed[1..].iter().map(|game| game.game().moves()).min();
            self.pushed_out = self.pushed_out.max(fewest);
        }
    }
}

fn take<G: Dealer>(browser: &mut Browser<G>, model: &mut Model, tab: usize, step: Step) {
    let before = browser.current(tab).clone();
    browser.catch_up(tab);
    model.same_puzzle(&before, browser.current(tab));
    let before = browser.current(tab).clone();
    let seed = browser.now.monotonic as u64 / 100;
    let intent = match step {
        Step::Move(choice) => before.game().some_move(choice).map(Intent::Move),
        Step::Undo => Some(Intent::Undo),
        Step::Redo => Some(Intent::Redo),
        Step::Help => Some(Intent::Help),
        Step::Pause => Some(Intent::TogglePause),
        Step::Restart => Some(Intent::Restart),
        Step::Shuffle => Some(Intent::Start(G::fresh(seed))),
        Step::Link(number) => Some(Intent::Open(G::given(number))),
        Step::Daily => Some(Intent::Open(G::daily(browser.now.local.day))),
        Step::Resume(index) => {
            let listed = browser.tabs[tab].unfinished();
            listed
                .get(index)
                .map(|game| Intent::Resume(game.id().to_owned()))
        }
        Step::TakeBack => Some(Intent::TakeBack),
        Step::Save => Some(Intent::Save { is_closing: false }),
        Step::Hide | Step::Reload | Step::Reopen => {
            browser.hide(tab);
            None
        }
        Step::Midnight => {
            let today = browser.now.local.day;
            let mut days = (1..=28).filter_map(|day| Day::new(2027, 1, day));
            browser.set_time(days.find(|&day| day > today).unwrap_or(today), 0);
            None
        }
    };
    let outcomes = intent.map_or_else(Vec::new, |intent| browser.send(tab, intent));
    model.note_limit(&browser.tabs[tab]);
    match step {
        Step::Help if before.game().counts() && !before.game().is_won() => {
            let puzzle = model.puzzle(&before);
            model.helped.insert(puzzle);
        }
        Step::Restart if outcomes.contains(&Outcome::Arrived(Arrival::Restarted)) => {
            model.same_puzzle(&before, browser.current(tab));
        }
        Step::Shuffle => {
            let game = browser.game(tab);
            assert!(!game.is_helped() && game.is_repeated() != Some(true));
        }
        Step::Reload => {
            let seen = appearance(&browser.tabs[tab]);
            browser.reload(tab);
            assert_eq!(appearance(&browser.tabs[tab]), seen);
            let current = browser.current(tab);
            assert_eq!(
                current.phase() == Phase::Paused,
                G::HAS_CLOCK && is_under_way(current)
            );
        }
        Step::Reopen => browser.visit(tab, None),
        _ => {}
    }
    model.see(browser.current(tab), &outcomes);
}

fn check<G: Dealer>(first: G, steps: Vec<(usize, Step)>) {
    let (mut browser, mut model) = (Browser::new(first), Model::default());
    for (tab, step) in steps.into_iter().chain([(0, Step::Hide), (1, Step::Hide)]) {
        take(&mut browser, &mut model, tab, step);
    }
    browser.visit(0, None);
    let session = &browser.tabs[0];
    model.note_limit(session);
    assert!(session.unfinished().len() <= MAX_UNFINISHED);
    let mut found = session.unfinished();
    found.push(session.current());
    // A game that was played on to a win elsewhere has not been lost.
    let won: Vec<Attempt<G>> = browser.storage.kept.values().map(|it| it.read()).collect();
    found.extend(won.iter().filter(|game| game.game().is_won()));
    for (start, moves, count) in model.games.values() {
        let holds = |game: &&Attempt<G>| {
            game.game().start_text() == *start && line(game).starts_with(moves)
        };
        let is_excused = model.pushed_out >= Some(*count);
        assert!(
            found.iter().any(holds) || is_excused,
            "lost {start}: {moves}"
        );
    }
}

proptest! {
    #![proptest_config(Config {
        cases: 200,
        rng_seed: RngSeed::Fixed(9),
        failure_persistence: None,
        ..Config::default()
    })]

    #[test]
    fn slide_loses_no_game_and_sheds_no_mark(steps in steps()) {
        check(slide_browser().game(0).clone(), steps);
    }

    #[test]
    fn paint_loses_no_game_and_sheds_no_mark(steps in steps()) {
        check(PaintGame::given(0), steps);
    }
}
