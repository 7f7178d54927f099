//! Slide's state, and the actions that change the game in play. Components read it and call these.

mod changeover;

use leptos::prelude::*;
use tilework_engine::{
    Direction,
    history::Action,
    slide::{Best, Board, Category, Cell, Deal, Move},
};

use super::{
    attempt::{Attempt, Phase},
    bests::{Bests, NewBests},
    positions::Positions,
    settings::{Face, Settings},
    wording,
};
use crate::{
    daily::Daily,
    kept_game::KeptGame,
    pictures::{Picture, Pictures},
    platform::{
        game_slot::{Resumable, Stake},
        page, time,
    },
    stats::Results,
    ui::{Announcer, Sounds},
};

#[derive(Clone, Copy)]
pub struct Slide {
    pub settings: Settings,
    pub bests: Bests,
    pub daily: Daily,
    pub positions: Positions,
    pub board: Memo<Board>,
    pub phase: Memo<Phase>,
    /// What the next shuffle will be, and so which bests are on show.
    pub category: Memo<Category>,
    pub picture: Memo<Option<Picture>>,
    pub previewing: RwSignal<bool>,
    pub hover_suspended: RwSignal<bool>,
    pub new_bests: RwSignal<NewBests>,
    kept: KeptGame<Attempt>,
    /// How long the log of the game in play was when it was loaded.
    loaded_at: RwSignal<Option<usize>>,
    results: Results,
    announcer: Announcer,
    sounds: Sounds,
}

impl Slide {
    pub fn new() -> Self {
        let settings = Settings::load();
        let pictures: Pictures = expect_context();
        // Before the autosave's own listener, so that the game is saved paused.
        let pause_on_leave = StoredValue::new(None::<Self>);
        page::on_leave(move || pause_on_leave.get_value().into_iter().for_each(Self::leave));
        let kept = KeptGame::new("slide", |saved| {
            untrack(|| opening(saved, settings, pictures))
        });
        let attempt = kept.current;
        let picture_id = Memo::new(move |_| attempt.read().picture.clone());
        let slide = Self {
            settings,
            bests: Bests::new(),
            daily: Daily::new("Slide"),
            positions: Positions::new(),
            board: Memo::new(move |_| attempt.read().game.board().clone()),
            phase: Memo::new(move |_| attempt.read().phase()),
            category: Memo::new(move |_| Category {
                size: attempt.read().game.deal().start().size(),
                difficulty: settings.difficulty.get(),
                mode: settings.mode.get(),
            }),
            picture: Memo::new(move |_| pictures.find(&picture_id.read())),
            previewing: RwSignal::new(false),
            hover_suspended: RwSignal::new(false),
            new_bests: RwSignal::default(),
            kept,
            loaded_at: RwSignal::new(None),
            results: expect_context(),
            announcer: expect_context(),
            sounds: expect_context(),
        };
        pause_on_leave.set_value(Some(slide));
        slide
    }

    /// Reads the game in play.
    pub fn with<T>(self, read: impl FnOnce(&Attempt) -> T) -> T {
        read(&self.kept.current.read())
    }

    pub fn allows(self, action: Action<Move>) -> bool {
        self.with(|attempt| attempt.allows(action))
    }

    /// The slide that pressing this cell would make.
    pub fn slide_from(self, cell: Cell) -> Option<Move> {
        let slide = self.board.read().slide_from(cell)?;
        let in_reach = slide.tiles() == 1 || !self.settings.neighbours_only.get();
        (in_reach && self.allows(Action::Move(slide))).then_some(slide)
    }

    pub fn press(self, cell: Cell) {
        if let Some(slide) = self.slide_from(cell) {
            self.act(Action::Move(slide));
        }
    }

    /// What an arrow key does.
    pub fn push(self, direction: Direction) {
        let slide = Move::single(direction);
        let moves_gap = self.settings.keys_move_gap.get();
        self.act(Action::Move(if moves_gap {
            slide.reversed()
        } else {
            slide
        }));
    }

    /// The one way in for a move, an undo, a redo or a call for help.
    pub fn act(self, action: Action<Move>) {
        if !self.allows(action) {
            return;
        }
        let stage = self.with(|attempt| attempt.game.stage());
        let change = self.kept.current.write().act(action, time::of_input());
        self.end_preview();
        if self.phase.get() == Phase::Won {
            return self.finish();
        }
        let words = self.with(|Attempt { game, .. }| match game.stage() == stage {
            true => wording::change(game, change?),
            false => Some(format!(
                "{}. {}",
                wording::stage(game),
                wording::gap(game.board())
            )),
        });
        if let Some(words) = words {
            self.announcer.say(words);
            self.sounds.moved();
        }
    }

    fn finish(self) {
        let best = self.with(|Attempt { game, .. }| {
            game.competes_in()
                .map(|category| Best::of(category, game.score()))
        });
        let new_bests = best.map(|best| self.bests.offer(best)).unwrap_or_default();
        self.new_bests.set(new_bests);
        self.with(|won| self.results.record(&won.id, &won.game));
        // A link or a daily puzzle is a detour, which may have interrupted a game.
        let is_detour = self.with(|won| won.game.deal().category().is_none());
        if !is_detour || self.kept.replaced_stake() != Stake::UnderWay {
            self.kept.take_replaced();
        }
        let result = self.with(|attempt| wording::result(&attempt.game));
        self.announcer
            .say(format!("{result} {}", wording::new_bests(new_bests)));
        self.sounds.won();
        if let Some(day) = self.day() {
            let note = self.with(|attempt| wording::daily_note(&attempt.game));
            self.daily.record(day, result + note);
        }
    }

    /// Before a game's first move, undo goes on to the game that it replaced.
    pub fn undo(self) {
        match self.undo_takes_back() {
            true => self.take_back(),
            false => self.act(Action::Undo),
        }
    }

    pub fn can_undo(self) -> bool {
        self.allows(Action::Undo) || self.undo_takes_back()
    }

    fn undo_takes_back(self) -> bool {
        self.is_untouched() && self.kept.replaced_stake() == Stake::UnderWay
    }

    pub fn is_untouched(self) -> bool {
        self.with(|attempt| attempt.events().is_empty())
    }

    pub fn toggle_pause(self) {
        match self.phase.get() {
            Phase::Paused => self.kept.current.write().unpause(time::of_input()),
            Phase::Ready | Phase::Running => self.kept.current.write().pause(time::of_input()),
            Phase::Free | Phase::Won => return,
        }
        let paused = self.phase.get() == Phase::Paused;
        self.announcer
            .say(if paused { "Paused." } else { "Resumed." }.to_owned());
    }

    /// Goes on from a pause or a win.
    pub fn carry_on(self) {
        match self.phase.get() {
            Phase::Paused => self.toggle_pause(),
            Phase::Free | Phase::Won => self.shuffle(),
            Phase::Ready | Phase::Running => {}
        }
    }

    /// Stops a running clock, because the player can no longer see the board.
    pub fn leave(self) {
        if self.phase.get_untracked() == Phase::Running {
            self.kept.current.write().pause(time::now());
        }
    }

    pub fn toggle_preview(self) {
        self.previewing
            .update(|previewing| *previewing = !*previewing);
    }

    pub fn end_preview(self) {
        if self.previewing.get_untracked() {
            self.previewing.set(false);
        }
    }

    /// Shows the picture from now on, without disturbing the game.
    pub fn choose_picture(self, id: String) {
        if self.settings.face() == Face::Numbers {
            self.settings.set_face(Face::Both);
        }
        self.settings.background.set(Some(id.clone()));
        self.kept.current.write().picture = id;
    }
}

/// The game that a visit opens with.
fn opening(saved: Option<Attempt>, settings: Settings, pictures: Pictures) -> Attempt {
    let picture = || {
        settings
            .background
            .get()
            .unwrap_or_else(|| pictures.random_id())
    };
    match saved {
        Some(resumed) if resumed.stake() != Stake::Nothing => resumed,
        Some(mut idle) => {
            idle.picture = picture();
            idle
        }
        None => Attempt::new(Deal::unshuffled(settings.size.get()), picture()),
    }
}
