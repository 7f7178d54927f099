//! What is being done with the player's data, and the way to its collections.

use js_sys::Function;
use leptos::prelude::*;

use super::collection::Contents;
use crate::{
    platform::lasting::Lasting,
    text::t,
    ui::{Fetch, Notices},
};

/// Every kind of record brings its code along, so the list is fetched only when it is needed.
pub(super) type LoadContents = fn() -> Fetch<fn() -> Contents>;

#[derive(Clone, Copy)]
pub struct Data {
    pub(super) notices: Notices,
    /// How many exports, imports and erasures are under way.
    pub(super) jobs: Lasting<RwSignal<usize>>,
    pub(super) trash_open: RwSignal<bool>,
    pub(super) questions: RwSignal<Vec<Question>>,
    load_contents: LoadContents,
    app: StoredValue<Owner>,
}

/// Whether to import the sound records of a damaged file.
#[derive(Clone)]
pub(super) struct Question {
    pub file: String,
    pub sound: usize,
    pub damaged: Vec<String>,
    /// Takes a Boolean.
    pub answer: Function,
}

impl Data {
    pub(super) fn new(notices: Notices, load_contents: LoadContents) -> Self {
        Self {
            notices,
            jobs: Lasting::signal(0),
            trash_open: RwSignal::new(false),
            questions: RwSignal::default(),
            load_contents,
            app: StoredValue::new(Owner::current().unwrap_or_default()),
        }
    }

    /// The collections, or why they are not to be had.
    pub(super) async fn contents(self) -> Result<Contents, String> {
        let list = (self.load_contents)().await;
        let list = list.ok_or_else(|| t!("lazy.not-loaded"))?;
        Ok(self.app.get_value().with(list))
    }
}
