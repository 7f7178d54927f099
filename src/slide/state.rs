//! Slide's state: the board signal, the ways to start a game, and what follows from an outcome.

use leptos::prelude::*;
use tilework_engine::{
    Direction,
    history::Action,
    play::{Arrival, Game, Intent, Outcome, Phase, Place, SlideGame, SlideSetup},
    slide::{Board, Category, Cell, Deal, Difficulty, Move, Origin},
};

use super::{
    bests::{Bests, NewBests},
    daily::SlideResult,
    look::BoardLook,
    results::Results,
    settings::{Face, Settings, first_release_challenge},
    wording,
};
use crate::{
    daily::Daily,
    game::{Games, StoredGame},
    pictures::{Picture, PictureTarget, Pictures},
    platform::{page, random},
    text::{self, sentences, t},
    ui::Services,
};

impl StoredGame for SlideGame {
    const KEY: &str = "game.slide";

    fn upgrade(setup: &mut SlideSetup) {
        setup.challenge = first_release_challenge(&setup.deal);
    }
}

#[derive(Clone, Copy)]
pub struct Slide {
    pub(super) games: Games<SlideGame>,
    pub(super) board: Memo<Board>,
    pub(super) picture: Memo<Option<Picture>>,
    pub(super) previewing: RwSignal<bool>,
    pub(super) hover_suspended: RwSignal<bool>,
    pub(super) positions_open: RwSignal<bool>,
    pub(super) new_bests: RwSignal<NewBests>,
    pub(super) settings: Settings,
    pub(super) bests: Bests,
    pub(super) daily: Daily<SlideResult>,
    pub(super) results: Results,
    pub(super) services: Services,
    /// The picture to show until the player chooses a background.
    dealt_picture: RwSignal<String>,
}

impl Slide {
    pub fn new(services: Services, pictures: Pictures) -> Self {
        let (settings, any_picture) = (Settings::load(), pictures.random_id());
        let ordered = SlideGame::new(Deal::unshuffled(settings.size.get()), any_picture.clone());
        let games = Games::open(ordered, services);
        let dealt_picture = RwSignal::new(match games.phase.get() {
            Phase::Idle | Phase::Won => any_picture,
            _ => games.game(|game| game.picture.clone()),
        });
        let slide = Self {
            games,
            board: Memo::new(move |_| games.game(|it| it.game.board().clone())),
            picture: Memo::new(move |_| {
                pictures.find(
                    &settings
                        .background
                        .get()
                        .unwrap_or_else(|| dealt_picture.get()),
                )
            }),
            previewing: RwSignal::new(false),
            hover_suspended: RwSignal::new(false),
            positions_open: RwSignal::new(false),
            new_bests: RwSignal::default(),
            settings,
            bests: Bests::new(),
            daily: Daily::new(services.today),
            results: Results::new(services.notices),
            services,
            dealt_picture,
        };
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
        if let Some(slide) = self.slide_from(cell) {
            self.games.send(Intent::Move(slide));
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
        self.games.send(Intent::Move(Move::single(direction)));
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
        self.shuffle_as(self.category());
    }

    pub(super) fn shuffle_as(self, category: Category) {
        self.settings.size.set(category.size);
        self.settings.difficulty.set(category.difficulty);
        self.settings.mode.set(category.mode);
        self.start(Deal::shuffled(category, &mut random::generator()));
        self.say(&[t!("slide.said.shuffled"), wording::gap(&self.board.read())]);
    }

    pub(super) fn reset(self) {
        self.start(Deal::unshuffled(self.category().size));
        self.say(&[t!("slide.said.reset")]);
    }

    pub(super) fn start(self, deal: Deal) {
        self.games.send(Intent::Start(self.new_game(deal)));
    }

    pub(super) fn open_daily(self) {
        let day = self.services.today.refresh().day;
        // Marks stay on this device, while a result may have come with a backup.
        let is_known =
            self.daily.result(day).is_some() || self.settings.daily_tried.get() == Some(day);
        let deal = if is_known {
            Deal::daily(day).repeated()
        } else {
            Deal::daily(day)
        };
        self.games.send(Intent::Open(self.new_game(deal)));
        self.say(&[t!("daily.title", day = text::day(day))]);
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

    /// Shows the picture from now on, without disturbing the game.
    pub(super) fn choose_picture(self, id: String) {
        if self.settings.face() == Face::Numbers {
            self.settings.set_face(Face::Both);
        }
        self.settings.background.set(Some(id));
    }

    pub(super) fn look(self) -> Memo<BoardLook> {
        Memo::new(move |_| BoardLook::new(self.settings, self.picture.get()))
    }

    pub fn picture_target(self) -> PictureTarget {
        PictureTarget {
            picture: self.picture,
            size: Memo::new(move |_| self.board.read().size()),
            show: Callback::new(move |id| untrack(|| self.choose_picture(id))),
        }
    }

    pub(super) fn say(self, words: &[String]) {
        self.services.announcer.say(sentences(words));
    }

    fn on_outcome(self, outcome: &Outcome<Move>) {
        match outcome {
            Outcome::Moved(change) => {
                self.end_preview();
                self.say(&[self.games.game(|it| wording::change(&it.game, *change))]);
            }
            Outcome::Won(_) => self.on_win(),
            Outcome::Abandoned(id) => {
                self.games
                    .session(|it| it.find(id).map(|left| self.results.record(left)));
            }
            Outcome::Arrived(arrival) => {
                if *arrival == Arrival::Resumed {
                    self.dealt_picture
                        .set(self.games.game(|game| game.picture.clone()));
                }
                self.new_bests.set(NewBests::default());
                self.end_preview();
                page::scroll_to_top();
            }
            _ => {}
        }
    }

    fn on_win(self) {
        self.end_preview();
        self.games.session(|session| {
            let won = session.current().game();
            self.new_bests.set(
                won.best()
                    .map(|best| self.bests.offer(best))
                    .unwrap_or_default(),
            );
            self.results.record(session.current());
            if let Some(day) = won.day() {
                let is_on_time = session.is_on_time(self.services.today.time());
                self.daily.record(day, SlideResult::of(won), is_on_time);
            }
            let bests = wording::new_bests(self.new_bests.get());
            self.say(&[
                wording::result(&won.game),
                bests,
                wording::why_uncounted(won),
            ]);
        });
    }
}
