//! The text that the import sheet is about. It can arrive on any page.

use std::sync::Arc;

use leptos::prelude::*;
use tilework_engine::slide::{Size, stats::import::Context};

use crate::{
    platform::{lasting::Lasting, time},
    route::Route,
    ui::{Router, Services},
};

#[derive(Clone, Default)]
pub struct Text {
    pub text: Arc<str>,
    /// Whether it is that of the sheet's own field. Any other may be too long to show.
    pub is_typed: bool,
}

#[derive(Clone, Copy)]
pub struct Incoming {
    pub(super) open: RwSignal<bool>,
    pub(super) text: Lasting<RwSignal<Text>>,
    router: Router,
}

impl Incoming {
    pub fn new(Services { router, .. }: Services) -> Self {
        Self {
            open: RwSignal::new(false),
            text: Lasting::default(),
            router,
        }
    }

    /// Opens the sheet with nothing in it.
    pub fn ask(self) {
        self.offer("");
    }

    /// Opens the sheet with a preview of this text.
    pub fn offer(self, text: &str) {
        self.text.set(Text {
            text: text.into(),
            is_typed: false,
        });
        self.open.set(true);
        if untrack(|| self.router.route()) != Route::Stats {
            self.router.go(Route::Stats);
        }
    }

    /// What a text is read with, here and now.
    pub fn context(text: &str, size: Size) -> Context<'_> {
        Context {
            now: time::timestamp(),
            moment: time::local_moment,
            size,
            text,
        }
    }
}
