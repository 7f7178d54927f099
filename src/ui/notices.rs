//! Short messages that float over the page.

use std::sync::Arc;

use gloo_timers::callback::Timeout;
use leptos::prelude::*;

use super::{
    button::{Button, Look},
    icon,
};
use crate::text::t;

const NEWS_LIFE_MS: u32 = 5000;
const UNNOTICED_MS: u32 = 400;

/// Takes something back. Unlike a `Callback`, it outlives the component that made it.
type Offer = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone)]
struct Notice {
    id: u32,
    text: String,
    is_warning: bool,
    offer: Option<Offer>,
}

#[derive(Clone, Copy)]
pub struct Notices {
    /// One that goes leaves `None`, so that the others keep their places, and so their nodes.
    shown: RwSignal<Vec<Option<Notice>>>,
    last_id: StoredValue<u32>,
    /// How many dialogs are open. A dialog hides all below it, so the top one shows the notices.
    depth: RwSignal<usize>,
}

impl Notices {
    pub fn new() -> Self {
        Self {
            shown: RwSignal::default(),
            last_id: StoredValue::new(0),
            depth: RwSignal::new(0),
        }
    }

    /// Good news, which goes by itself.
    pub fn tell(self, text: String) {
        let id = self.show(text, false, None);
        Timeout::new(NEWS_LIFE_MS, move || self.dismiss(id)).forget();
    }

    /// Something went wrong. It stays until it is dismissed.
    pub fn warn(self, text: String) {
        self.show(text, true, None);
    }

    /// News of something that can be taken back.
    pub fn offer_undo(self, text: String, undo: impl Fn() + Send + Sync + 'static) {
        self.show(text, false, Some(Arc::new(undo)));
    }

    /// Says that something is coming, if it takes long enough to be missed.
    pub async fn while_loading<T>(self, loading: impl Future<Output = T>) -> T {
        let show = move || _ = self.show(t!("lazy.loading"), false, None);
        let _timer = Timeout::new(UNNOTICED_MS, show);
        let loaded = loading.await;
        self.remove(&|notice| notice.text == t!("lazy.loading"));
        loaded
    }

    fn show(self, text: String, is_warning: bool, offer: Option<Offer>) -> u32 {
        self.last_id.update_value(|id| *id += 1);
        let id = self.last_id.get_value();
        let twin = text.clone();
        self.shown.write().push(Some(Notice {
            id,
            text,
            is_warning,
            offer,
        }));
        self.remove(&|notice| notice.id != id && notice.text == twin);
        id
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

#[component]
pub fn NoticeList(depth: usize) -> impl IntoView {
    let notices: Notices = expect_context();
    let shown = move || match notices.depth.get() == depth {
        true => notices.shown.get(),
        false => Vec::new(),
    };
    let row = move |notice: Notice| {
        let Notice {
            id,
            text,
            is_warning,
            offer,
        } = notice;
        let class = match is_warning || offer.is_some() {
            true => "notice",
            false => "notice passing",
        };
        let offer = offer.map(|action: Offer| {
            let accept = move || {
                action();
                notices.dismiss(id);
            };
            view! { <Button label=t!("action.take-back") on_press=accept /> }
        });
        view! {
            <div class=class role=if is_warning { "alert" } else { "status" }>
                <p>{text}</p>
                {offer}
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
