//! Slide's state: the board signal, and the ways to move and to start a game.

mod outcomes;
mod picture;

use leptos::prelude::*;
use tilework_engine::{
    Day, Direction,
    history::Action,
    play::{Intent, Phase, Place, SlideGame, SlideSetup},
    slide::{Board, Category, Cell, Deal, Difficulty, Move, Origin, Size},
};

use super::{
    bests::{Bests, NewBests},
    daily::SlideResult,
    open_sheets::OpenSheets,
    results::Results,
    settings::{Settings, first_release_challenge},
    wording,
};
use crate::{
    daily::{self, Daily},
    data::Data,
    game::{Games, StoredGame},
    pictures::{Picture, Pictures},
    platform::{lasting::Lasting, random},
    text::{sentences, t},
    ui::{Cue, Services},
};
pub(super) use picture::LINKED;
use picture::picture_of;

impl StoredGame for SlideGame {
    const KEY: &str = "game.slide";

    fn upgrade(setup: &mut SlideSetup) {
        setup.challenge = first_release_challenge(&setup.deal);
    }
}

#[derive(Clone, Copy)]
pub struct Slide {
    pub(super) games: Games<SlideGame>,
    pub(super) board: Lasting<Memo<Board>>,
    pub(super) picture: Lasting<Memo<Option<Picture>>>,
    pub(super) previewing: Lasting<RwSignal<bool>>,
    pub(super) hover_suspended: Lasting<RwSignal<bool>>,
    /// The step that the grids colours show, where the player can turn it.
    pub(super) grid_step: Option<Lasting<RwSignal<usize>>>,
    pub(super) sheets: OpenSheets,
    pub(super) new_bests: Lasting<RwSignal<NewBests>>,
    pub(super) settings: Settings,
    pub(super) bests: Bests,
    pub(super) daily: Daily<SlideResult>,
    pub(super) results: Results,
    pub(super) pictures: Pictures,
    pub(super) services: Services,
    /// The picture to show until the player chooses a background.
    pub(super) dealt_picture: RwSignal<String>,
    /// The picture that the game's link named, which goes before a chosen background.
    pub(super) linked_picture: Lasting<RwSignal<Option<String>>>,
    /// The visit's picture, while a game that was won before it still shows its own.
    pub(super) waiting_picture: StoredValue<Option<String>>,
    /// The id of the latest game that had Teach me.
    pub(super) taught_game: StoredValue<String>,
    /// How many rows were finished before the latest move.
    pub(super) rows_before: StoredValue<usize>,
}

impl Slide {
    pub fn new(services: Services, pictures: Pictures, data: Data) -> Self {
        let (settings, any_picture) = (Settings::load().with_speed(), pictures.first_id());
        let ordered = SlideGame::new(Deal::unshuffled(settings.size.get()), any_picture.clone());
        let games = Games::open(ordered, services);
        let waiting_picture = (games.phase.get() == Phase::Won).then(|| any_picture.clone());
        let dealt_picture = RwSignal::new(match games.phase.get() {
            Phase::Idle => any_picture,
            _ => games.game(|game| picture_of(game).0),
        });
        let linked_picture = Lasting::signal(games.game(|game| picture_of(game).1));
        let slide = Self {
            games,
            board: Lasting::memo(move |_| games.game(|it| it.game.board().clone())),
            picture: Lasting::memo(move |_| {
                services.language.shown.track();
                let linked = linked_picture.get().filter(|id| !pictures.lacks(id));
                let chosen = linked.or_else(|| settings.background.get());
                pictures.find(&chosen.unwrap_or_else(|| dealt_picture.get()))
            }),
            previewing: Lasting::signal(false),
            hover_suspended: Lasting::signal(false),
            grid_step: Some(Lasting::signal(0)),
            sheets: OpenSheets::new(),
            new_bests: Lasting::default(),
            settings,
            bests: Bests::new(),
            daily: Daily::new(services.today),
            results: Results::new(services.notices, data, settings.session),
            pictures,
            services,
            dealt_picture,
            linked_picture,
            waiting_picture: StoredValue::new(waiting_picture),
            taught_game: StoredValue::default(),
            rows_before: StoredValue::new(0),
        };
        slide.rows_before.set_value(slide.finished_rows());
        games.on_outcome(move |outcome| slide.on_outcome(outcome));
        slide
    }

    /// The slide that pressing this cell would make.
    pub(super) fn slide_from(self, cell: Cell) -> Option<Move> {
        let slide = self.board.read().slide_from(cell)?;
        let in_reach = slide.tiles() == 1 || !self.settings.neighbours_only.get();
        (in_reach && self.games.current(|it| it.allows(Action::Move(slide)))).then_some(slide)
    }

    pub(super) fn press(self, cell: Cell) {
        match self.slide_from(cell) {
            Some(slide) => self.games.send(Intent::Move(slide)),
            None if self.board.read().gap() != cell => self.refuse(),
            None => {}
        }
    }

    /// What an arrow key does.
    pub(super) fn push(self, direction: Direction) {
        let moves_gap = self.settings.keys_move_gap.get();
        let direction = if moves_gap {
            direction.opposite()
        } else {
            direction
        };
        let slide = Move::single(direction);
        if !self.board.read().can_slide(slide) {
            self.refuse();
        }
        self.games.send(Intent::Move(slide));
    }

    /// Whether the tiles can move.
    pub(super) fn is_in_play(self) -> bool {
        !matches!(self.games.phase.get(), Phase::Paused | Phase::Won)
    }

    fn refuse(self) {
        if self.is_in_play() {
            self.services.preferences.play(Cue::Blocked);
        }
    }

    /// The rows at the top that are in order, in a game that is under way and in sight.
    pub(super) fn finished_rows(self) -> usize {
        self.games.game(|SlideGame { game, .. }| {
            let is_shown = game.counts() && !game.is_won() && !game.is_blind();
            game.board().finished_rows() * usize::from(is_shown)
        })
    }

    /// Whether the clock and the par are out of sight. A challenge needs its clock.
    pub(super) fn is_relaxed(self) -> bool {
        self.settings.relaxed.get() && self.games.game(|it| it.challenge.is_none())
    }

    pub(super) fn shows_clock(self) -> bool {
        self.games.game(|it| it.game.deal().mode().is_timed()) && !self.is_relaxed()
    }

    /// What the controls show, and Shuffle deals: that of the game on the board, as far as it has one.
    pub(super) fn category(self) -> Category {
        let (difficulty, mode) = (self.settings.difficulty, self.settings.mode);
        self.games.game(|it| {
            let deal = it.game.deal();
            let (difficulty, mode) = match deal.origin() {
                Origin::Shuffled(difficulty) => (difficulty, deal.mode()),
                Origin::Daily(_) => (Difficulty::VeryHard, deal.mode()),
                Origin::Unshuffled => (difficulty.get(), mode.get()),
                _ => (difficulty.get(), deal.mode()),
            };
            let size = deal.start().size();
            Category {
                size,
                difficulty,
                mode,
            }
        })
    }

    pub(super) fn shuffle(self) {
        if let Some(id) = self.waiting_picture.get_value() {
            self.dealt_picture.set(id);
        }
        self.play_again();
    }

    /// Another shuffle of the same picture.
    pub(super) fn play_again(self) {
        self.shuffle_as(self.category());
    }

    pub(super) fn shuffle_as(self, category: Category) {
        self.settings.size.set(category.size);
        self.settings.difficulty.set(category.difficulty);
        self.settings.mode.set(category.mode);
        self.start(Deal::shuffled(category, &mut random::generator()));
        self.services.preferences.play(Cue::Shuffle);
        self.say(&[t!("slide.said.shuffled"), wording::gap(&self.board.read())]);
    }

    /// Shuffles a board with so many more columns and rows, where a side can change.
    pub(super) fn resize(self, by: isize) {
        let (category, (least, most)) = (self.category(), Size::SIDES.into_inner());
        let side = |side: usize| side.saturating_add_signed(by).clamp(least, most);
        match Size::new(side(category.size.cols()), side(category.size.rows())) {
            Ok(size) if size != category.size => self.shuffle_as(Category { size, ..category }),
            _ => self.refuse(),
        }
    }

    pub(super) fn reset(self) {
        self.start(Deal::unshuffled(self.category().size));
        self.say(&[t!("slide.said.reset")]);
    }

    pub(super) fn start(self, deal: Deal) {
        self.games.send(Intent::Start(self.new_game(deal)));
    }

    pub(super) fn open_daily(self) {
        self.open_day(self.services.today.refresh().day);
    }

    pub(super) fn open_day(self, day: Day) {
        // Marks stay on this device, while a result may have come with a backup.
        let is_known =
            self.daily.result(day).is_some() || self.settings.daily_tried.get() == Some(day);
        let deal = if is_known {
            Deal::daily(day).repeated()
        } else {
            Deal::daily(day)
        };
        self.games.send(Intent::Open(self.new_game(deal)));
        self.say(&[daily::title(day)]);
    }

    pub(super) fn open_free_play(self) {
        if !self.games.return_to(Place::free().as_str()) {
            self.start(Deal::unshuffled(self.settings.size.get()));
        }
    }

    pub(super) fn new_game(self, deal: Deal) -> SlideGame {
        SlideGame::new(deal, self.dealt_picture.get())
    }

    pub(super) fn toggle_preview(self) {
        self.previewing.set(!self.previewing.get());
    }

    pub(super) fn end_preview(self) {
        if self.previewing.get() {
            self.previewing.set(false);
        }
    }

    pub(super) fn say(self, words: &[String]) {
        self.services.announcer.say(sentences(words));
    }
}
