//! What the Send sheet holds. It outlives the sheet, which a stray tap can close.

use leptos::prelude::*;
use tilework_engine::slide::{Category, Mode};

use crate::{game::Caption, pictures::Pictures, ui::provide_once};

#[derive(Clone)]
struct Draft {
    /// The picture that the sheet last opened on.
    start: String,
    picture: String,
    category: Category,
    caption: Caption,
    is_mystery: bool,
}

/// The sheet's choices, each of which is its own signal.
#[derive(Clone, Copy)]
pub struct Form {
    pub picture: RwSignal<String>,
    pub category: RwSignal<Category>,
    pub caption: RwSignal<Caption>,
    pub is_mystery: RwSignal<bool>,
}

impl Form {
    /// Carries on where the player left off. Another `start` begins afresh, but for the words.
    pub fn open(start: String, category: Category, insists: bool) -> Self {
        let kept = provide_once(|_| StoredValue::new(None::<Draft>));
        let category = Category {
            mode: Mode::Classic,
            ..category
        };
        let mut draft = kept.get_value().unwrap_or(Draft {
            start: String::new(),
            picture: String::new(),
            category,
            caption: Caption::default(),
            is_mystery: false,
        });
        let is_gone = expect_context::<Pictures>().lacks(&draft.picture);
        if draft.start != start {
            draft.category = category;
        }
        if draft.start != start || insists || is_gone {
            draft.picture = start.clone();
        }
        let form = Self {
            picture: RwSignal::new(draft.picture),
            category: RwSignal::new(draft.category),
            caption: RwSignal::new(draft.caption),
            is_mystery: RwSignal::new(draft.is_mystery),
        };
        Effect::new(move || {
            kept.set_value(Some(Draft {
                start: start.clone(),
                picture: form.picture.get(),
                category: form.category.get(),
                caption: form.caption.get(),
                is_mystery: form.is_mystery.get(),
            }));
        });
        form
    }
}
