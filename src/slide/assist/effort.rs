//! A search under way: how far it has got, and the button that stops it.

use leptos::prelude::*;
use tilework_worker::SlideSolution;

use crate::{
    platform::worker::Running,
    ui::{Button, Look},
};

pub struct Effort {
    _job: Running,
    pub latest: Option<SlideSolution>,
}

impl Effort {
    pub fn begun(job: Running) -> Option<Self> {
        Some(Self {
            _job: job,
            latest: None,
        })
    }

    pub fn note(effort: RwSignal<Option<Self>>, found: SlideSolution) {
        if let Some(effort) = &mut *effort.write() {
            effort.latest = Some(found);
        }
    }
}

#[component]
pub fn EffortLine(
    effort: RwSignal<Option<Effort>>,
    #[prop(into)] on_stop: Callback<()>,
) -> impl IntoView {
    let is_busy = Memo::new(move |_| effort.read().is_some());
    let text = move || {
        let latest = effort.with(|effort| {
            let found = effort.as_ref()?.latest.as_ref()?;
            Some((found.tables, found.nodes / 1_000_000))
        });
        match latest {
            Some((Some(percent), _)) => format!("Getting ready: {percent}%"),
            Some((None, millions @ 1..)) => format!("Searched {millions} million positions"),
            _ => "Thinking…".to_owned(),
        }
    };
    let line = move || {
        view! {
            <p class="prompt effort">
                {text} " " <Button label="Cancel" look=Look::Inline on_press=on_stop />
            </p>
        }
    };
    move || is_busy.get().then(line)
}
