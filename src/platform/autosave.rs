//! Saving that stays off the path of a move.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::page;

/// The most play that a crash can lose.
const DELAY_MS: u32 = 250;

/// Runs `save` a moment after the signals that `watch` reads change, and before the page goes.
///
/// Many changes make one save. `save` also runs on leaving when nothing has changed, and is told
/// so: it may want to reclaim its place from another tab.
pub fn autosave(watch: impl Fn() + Send + Sync + 'static, save: impl Fn(Cause) + 'static) {
    let save = Rc::new(save);
    let timer = Rc::new(RefCell::new(None::<Timeout>));
    // A memo knows at once that it is stale; an effect might not run before the page is gone.
    let revision = Memo::new(move |before: Option<&u32>| {
        watch();
        before.map_or(0, |before| before.wrapping_add(1))
    });
    let saved = StoredValue::new(revision.get_untracked());
    let flush = {
        let timer = Rc::clone(&timer);
        move || {
            timer.take();
            let Some(latest) = revision.try_get_untracked() else {
                return;
            };
            let cause = if latest == saved.get_value() {
                Cause::Leaving
            } else {
                Cause::Changed
            };
            saved.set_value(latest);
            untrack(|| save(cause));
        }
    };
    page::on_leave(flush.clone());
    Effect::new(move || {
        if revision.get() != saved.get_value() {
            let mut timer = timer.borrow_mut();
            timer.get_or_insert_with(|| Timeout::new(DELAY_MS, flush.clone()));
        }
    });
}

/// Why a save is asked for.
#[derive(Clone, Copy, PartialEq)]
pub enum Cause {
    Changed,
    Leaving,
}
