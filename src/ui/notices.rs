//! Short messages that float over the page.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{
    button::{Button, Look},
    icon,
};
use crate::{
    platform::lasting::Lasting,
    text::{Message, msg, t},
};

/// The least time that news stays, and the time that each of its letters needs.
const NEWS_LIFE_MS: u32 = 5000;
const LETTER_MS: u32 = 70;
const OFFER_LIFE_MS: u32 = 12_000;
const UNNOTICED_MS: u32 = 400;

/// Unlike a `Callback`, it outlives the component that made it.
type Action = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Default)]
struct Notice {
    id: u32,
    text: String,
    is_warning: bool,
    /// It goes by itself.
    is_passing: bool,
    /// A button's label, and what it does.
    offer: Option<(Message, Action)>,
    /// How much of some work is done, from 0 to 1.
    done: Option<ArcRwSignal<f64>>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    /// One that goes leaves `None`, so that the others keep their places, and so their nodes.
    shown: Lasting<RwSignal<Vec<Option<Notice>>>>,
    last_id: StoredValue<u32>,
    /// How many dialogs are open. A dialog hides all below it, so the top one shows the notices.
    depth: Lasting<RwSignal<usize>>,
}

impl Notices {
    pub fn new() -> Self {
        Self {
            shown: Lasting::default(),
            last_id: StoredValue::new(0),
            depth: Lasting::signal(0),
        }
    }

    /// Good news, which goes by itself.
    pub fn tell(self, text: String) {
        let life = NEWS_LIFE_MS.max(LETTER_MS * text.chars().count() as u32);
        self.retract(&text);
        self.show_for(life, text, None);
    }

    /// Something went wrong. It stays until it is dismissed.
    pub fn warn(self, text: String) {
        self.warn_with(text, None);
    }

    /// A warning, with a button that helps.
    pub fn suggest(self, text: String, label: Message, help: impl Fn() + Send + Sync + 'static) {
        self.warn_with(text, Some((label, Arc::new(help))));
    }

    /// News of a deletion that is kept elsewhere too.
    pub fn offer_shortcut(self, text: String, undo: impl Fn() + Send + Sync + 'static) {
        self.offer(text, msg!("action.take-back"), undo);
    }

    /// News with a button. It goes by itself, or when the next with that label comes.
    pub fn offer(self, text: String, label: Message, accept: impl Fn() + Send + Sync + 'static) {
        self.remove(&|notice| {
            notice.is_passing && notice.offer.as_ref().is_some_and(|it| it.0 == label)
        });
        self.show_for(OFFER_LIFE_MS, text, Some((label, Arc::new(accept))));
    }

    /// News of something that can be taken back only from here, and so it stays.
    pub fn offer_undo(self, text: String, undo: impl Fn() + Send + Sync + 'static) {
        self.show(Notice {
            text,
            offer: Some((msg!("action.take-back"), Arc::new(undo))),
            ..Notice::default()
        });
    }

    /// Takes down a notice that no longer holds.
    pub fn retract(self, text: &str) {
        self.remove(&|notice| notice.text == text);
    }

    /// Says that a part of the app is coming, if it takes long enough to be missed, and warns if
    /// it does not come.
    pub async fn while_loading<T>(self, loading: impl Future<Output = Option<T>>) -> Option<T> {
        let busy = self.busy(t!("lazy.loading"), None);
        let loaded = loading.await;
        drop(busy);
        match loaded {
            Some(_) => self.retract(&t!("lazy.not-loaded")),
            None => self.warn(t!("lazy.not-loaded")),
        }
        loaded
    }

    /// Says that work is under way, if it lasts, until the value is dropped.
    pub(super) fn busy(self, text: String, done: Option<ArcRwSignal<f64>>) -> Busy {
        let notice = Notice {
            id: self.next_id(),
            text,
            is_passing: true,
            done,
            ..Notice::default()
        };
        let id = notice.id;
        let timer = Timeout::new(UNNOTICED_MS, move || self.shown.write().push(Some(notice)));
        Busy(self, id, timer)
    }

    fn warn_with(self, text: String, offer: Option<(Message, Action)>) {
        self.retract(&text);
        self.show(Notice {
            text,
            is_warning: true,
            offer,
            ..Notice::default()
        });
    }

    fn show_for(self, life_ms: u32, text: String, offer: Option<(Message, Action)>) {
        let id = self.show(Notice {
            text,
            is_passing: true,
            offer,
            ..Notice::default()
        });
        Timeout::new(life_ms, move || self.dismiss(id)).forget();
    }

    fn show(self, notice: Notice) -> u32 {
        let id = self.next_id();
        self.shown.write().push(Some(Notice { id, ..notice }));
        id
    }

    fn next_id(self) -> u32 {
        self.last_id.update_value(|id| *id += 1);
        self.last_id.get_value()
    }

    fn dismiss(self, id: u32) {
        self.remove(&|notice| notice.id == id);
    }

    fn remove(self, goes: &dyn Fn(&Notice) -> bool) {
        let mut shown = self.shown.write();
        for place in shown.iter_mut() {
            place.take_if(|notice| goes(notice));
        }
        while shown.pop_if(|place| place.is_none()).is_some() {}
    }

    /// Counts the caller as an open dialog for as long as it lives, and returns its depth.
    pub(super) fn cover(self) -> usize {
        self.depth.update(|depth| *depth += 1);
        on_cleanup(move || self.depth.update(|depth| *depth -= 1));
        self.depth.get_untracked()
    }
}

/// The notice of some work, and the timer that has yet to show it.
pub(super) struct Busy(
    Notices,
    u32,
    #[expect(dead_code, reason = "dropping cancels it")] Timeout,
);

impl Drop for Busy {
    fn drop(&mut self) {
        self.0.dismiss(self.1);
    }
}

#[component]
pub fn NoticeList(depth: usize) -> impl IntoView {
    let notices: Notices = expect_context();
    let shown = move || match notices.depth.get() == depth {
        true => notices.shown.get(),
        false => Vec::new(),
    };
    let row = move |notice: Notice| {
        let Notice { id, text, .. } = notice;
        let class = if notice.is_passing {
            "notice passing"
        } else {
            "notice"
        };
        let offer = notice.offer.map(|(label, action)| {
            let accept = move || {
                notices.dismiss(id);
                action();
            };
            view! { <Button label=label.text() on_press=accept /> }.into_any()
        });
        let bar = notice.done.map(|done| {
            let percent = move || ((done.get() * 100.0) as u32).to_string();
            view! { <progress max="100" value=percent aria-label=text.clone() /> }.into_any()
        });
        view! {
            <div class=class role=if notice.is_warning { "alert" } else { "status" }>
                <p>{text}</p>
                {offer.or(bar)}
                <Button
                    label=t!("action.dismiss")
                    look=Look::Bare
                    icon=icon::CLOSE
                    on_press=move || notices.dismiss(id)
                />
            </div>
        }
    };
    view! {
        <div class="notices" aria-live="polite">
            {move || Vec::from_iter(shown().into_iter().map(|it| it.map(row).into_any())).into_any()}
        </div>
    }
}
