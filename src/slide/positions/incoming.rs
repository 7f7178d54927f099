//! Text and files from outside. Each is checked in full before it touches the game in play.

use leptos::prelude::*;
use tilework_engine::slide::{
    Board, Mode, SavedGame, SavedGameError, Size,
    import::Import,
    stats::import::{Form, MAX_TEXT},
};
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use crate::{
    pictures::PICTURE_ENDINGS,
    platform::text_file,
    route::Route,
    slide::{import::Incoming, links, open_sheets::Sheet, state::Slide},
    text::{Words, exact_time, msg, t},
};

impl Slide {
    /// Loads a saved game, a link or a position, or shows what results it would add, or says why not.
    pub(super) fn load_text(self, text: &str) -> Result<(), String> {
        let loaded = match Form::of(text) {
            Some(form) => self.load_results(form, text),
            None => self.load_one(text),
        };
        loaded.inspect(|()| {
            self.services
                .notices
                .retract(&self.sheets.refusal.read_value())
        })
    }

    fn load_one(self, text: &str) -> Result<(), String> {
        match text.parse() {
            Ok(saved) => self.load_game(saved),
            Err(SavedGameError::NotAGame | SavedGameError::TooLong) => self.import(text)?,
            Err(error) => return Err(error.words()),
        }
        Ok(())
    }

    /// A single solve is more likely meant to be played, except on the page of statistics.
    fn load_results(self, form: Form, text: &str) -> Result<(), String> {
        let incoming = self.services.provide_once(Incoming::new);
        let is_listing = matches!(form, Form::SlidysimText | Form::CsTimerList);
        let may_play = (is_listing || form == Form::SlidysimLinks)
            && self.services.router.route() != Route::Stats;
        let mut entries = form.read(Incoming::context(text, Size::CLASSIC));
        let single = may_play.then(|| entries.next().filter(|_| entries.next().is_none()));
        let result = match single.flatten().map(|entry| entry.result) {
            Some(Ok(result)) if result.summary().group.mode == Mode::Classic => result,
            Some(Err(_)) if is_listing => return self.import(text),
            _ => {
                self.sheets.close_all();
                incoming.offer(text);
                return Ok(());
            }
        };
        // A scramble is played on the size in play if it fits that.
        if !is_listing || self.import(text).is_err() {
            let (game, is_scramble) = (result.game(), form == Form::CsTimerList);
            let start = game.deal().start().clone();
            let how = is_scramble.then(|| t!("readings.scramble", size = start.size()));
            self.load_with(
                start,
                result.has_moves().then(|| game.line()),
                how.unwrap_or_default(),
            );
        }
        let (news, text) = (
            t!(
                "import.single",
                time = exact_time(result.summary().score.time)
            ),
            text.to_owned(),
        );
        self.services
            .notices
            .offer(news, msg!("import.keep"), move || incoming.offer(&text));
        Ok(())
    }

    fn import(self, text: &str) -> Result<(), String> {
        let import = self.games.game(|it| Import::read(text, &it.game));
        match import.map_err(|error| error.words())? {
            Import::Game(saved) => self.load_game(*saved),
            Import::Solution => {
                self.sheets.solution.set(text.trim().to_owned());
                self.ask(Sheet::Paste);
            }
            Import::Positions(readings) => match (&readings[..], links::link_in(text)) {
                ([reading], Some(link)) => {
                    links::open(self, reading.board.clone(), &link)?;
                    self.show_loaded();
                }
                ([reading], None) => self.load_reading(reading.clone()),
                _ => {
                    self.sheets.readings.set_value(readings);
                    self.ask(Sheet::Readings);
                }
            },
        }
        Ok(())
    }

    pub fn load_file(self, file: File) {
        spawn_local(async move {
            let limit = match Form::of(&text_file::sample(&file).await.unwrap_or_default()) {
                Some(_) => MAX_TEXT,
                None => SavedGame::MAX_TEXT,
            };
            let text = text_file::read(&file, limit as u32).await;
            let text = text.map_err(|error| error.words());
            if let Err(cause) = text.and_then(|text| untrack(|| self.load_text(&text))) {
                self.warn_of_text(t!("positions.file-not-loaded", name = file.name(), cause));
            }
        });
    }

    pub fn load_pasted(self, text: &str) {
        if let Err(cause) = self.load_text(text) {
            self.warn_of_text(t!("positions.paste-not-loaded", cause));
        }
    }

    fn warn_of_text(self, warning: String) {
        self.sheets.refusal.set_value(warning.clone());
        self.services.notices.warn(warning);
    }
}

/// Any text is ours even when it is wrong, so that the player hears why, unless it is meant as a picture.
pub fn claims_file(name: &str, start: &str) -> bool {
    let has_ending = |endings: &[&str]| endings.iter().any(|ending| name.ends_with(ending));
    let is_binary = |letter: char| letter.is_control() && !letter.is_whitespace();
    let is_text = !start.is_empty() && !start.contains(is_binary) && !start.contains("<svg");
    has_ending(&[".txt", ".csv", ".tsv"])
        || is_text && !has_ending(&PICTURE_ENDINGS)
        || is_ours(start)
}

/// Beside the board, any text is meant for it.
pub fn claims_text(text: &str, route: &Route) -> bool {
    *route == Route::Slide || is_ours(text)
}

fn is_ours(text: &str) -> bool {
    !matches!(text.parse::<SavedGame>(), Err(SavedGameError::NotAGame))
        || text.parse::<Board>().is_ok()
        || holds_results(text)
}

pub fn holds_results(start: &str) -> bool {
    Form::of(start).is_some()
}

/// The limit of text that starts like this. Only a saved game or results may be longer than a position.
pub fn max_length(start: &str) -> usize {
    match start.parse::<SavedGame>() {
        _ if holds_results(start) => MAX_TEXT,
        Err(SavedGameError::NotAGame) => Board::MAX_TEXT,
        _ => SavedGame::MAX_TEXT,
    }
}
