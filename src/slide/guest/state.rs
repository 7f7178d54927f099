//! A second `Slide`, with games of its own and one given picture.

use leptos::prelude::*;
use tilework_engine::{
    play::{Outcome, SlideGame},
    slide::{Deal, Size},
};

use crate::{
    game::{Games, Keymap, commands},
    pictures::Picture,
    platform::{lasting::Lasting, setting::Setting},
    slide::{
        assist::LazyAssistant,
        commands::{COMMANDS, Page},
        look_alikes::LookAlikes,
        settings::Settings,
        state::Slide,
        wording,
    },
    ui::{Cue, Services},
};

const KEY: &str = "game.sent";

#[derive(Clone, Copy)]
pub struct Guest {
    pub slide: Slide,
    pub picture: RwSignal<Option<Picture>>,
}

impl Guest {
    pub fn new(services: Services) -> Self {
        let host: Slide = expect_context();
        let first = SlideGame::new(Deal::unshuffled(Size::CLASSIC), String::new());
        let (games, picture) = (Games::open_at(KEY, first, services), RwSignal::new(None));
        let slide = Slide {
            games,
            board: Lasting::memo(move |_| games.game(|it| it.game.board().clone())),
            picture: Lasting::memo(move |_| picture.get()),
            previewing: Lasting::signal(false),
            grid_step: None,
            rows_before: StoredValue::new(0),
            // A player who likes plain tiles must still see the picture.
            settings: Settings {
                numbers: Setting::new("setting.sent.numbers", || true),
                plain_tiles: Setting::new("setting.sent.plain-tiles", || false),
                ..Settings::load()
            },
            ..host
        };
        games.on_outcome(move |outcome| match outcome {
            Outcome::Moved(change) => slide.on_move(*change),
            Outcome::Won(_) => {
                slide.end_preview();
                services.preferences.play(Cue::Win);
                slide.say(&[games.game(|it| wording::score(it.game.score(), false))]);
            }
            Outcome::Arrived(_) => slide.rows_before.set_value(slide.finished_rows()),
            _ => {}
        });
        Self { slide, picture }
    }

    /// Makes it the Slide of the calling component, with the basic keys and these.
    pub fn provide(self, keys: &[&str], has_hints: bool) -> LazyAssistant {
        let (slide, assistant) = (self.slide, LazyAssistant::new(self.slide));
        provide_context(slide);
        provide_context(assistant);
        provide_context(LookAlikes::watch(slide));
        let keys = commands::basic(COMMANDS, keys, has_hints);
        Keymap::listen(slide.settings.keys, &keys, Page { slide, assistant });
        assistant
    }
}
