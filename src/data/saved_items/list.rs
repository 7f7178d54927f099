//! The list of a kind's items, newest first.

use std::time::Duration;

use leptos::{html, prelude::*, task::spawn_local};

use super::{
    index::{self, Line},
    item::{self, SavedItem, line_of},
    row_list::{PAGE_LENGTH, RowList},
};
use crate::{
    data::state::Data,
    platform::{
        changes,
        database::{self, Row},
    },
    text::{Words, t},
    ui::{Button, Look, When, focus, icon, resource},
};

/// How long a list that has just opened is left to draw, before its index is checked.
const CHECK_DELAY: Duration = Duration::from_millis(300);

/// The index of a kind. It is read now, and after each change.
#[derive(Clone, Copy)]
pub struct SavedItems {
    lines: ReadSignal<Option<Result<Vec<Line>, String>>>,
    changed: Trigger,
    /// The list, which takes the focus from a row that goes.
    node: NodeRef<html::Div>,
}

impl SavedItems {
    pub fn of<T: SavedItem>() -> Self {
        Self::new(T::PREFIX, |row| Some(line_of(&row.key, &row.read::<T>()?)))
    }

    fn new(prefix: &'static str, read: fn(&Row) -> Option<Line>) -> Self {
        let (changed, is_opening) = (changes::trigger(prefix), StoredValue::new(true));
        let load = async move |is_opening: bool| {
            if is_opening {
                let lines = database::read(async |it| index::load(it, prefix).await).await?;
                if lines.len() >= PAGE_LENGTH {
                    set_timeout(move || changed.notify(), CHECK_DELAY);
                    return Ok(lines);
                }
            }
            index::checked(prefix, read).await
        };
        let lines = resource(move || {
            changed.track();
            let is_opening = std::mem::take(&mut *is_opening.write_value());
            async move { load(is_opening).await.map_err(|error| error.words()) }
        });
        Self {
            lines,
            changed,
            node: NodeRef::new(),
        }
    }

    pub fn names(self) -> Vec<String> {
        let lines = self.lines.read();
        Vec::from_iter(lines.iter().flatten().flatten().map(|line| line.2.clone()))
    }
}

/// A long one can be searched by name.
#[component]
pub fn SavedList(
    items: SavedItems,
    #[prop(into)] draw: Callback<(Row,), AnyView>,
    none: String,
) -> impl IntoView {
    let sought = RwSignal::new(String::new());
    let keys = Signal::derive(move || {
        let sought = sought.read().trim().to_lowercase();
        let matches = |line: &&Line| sought.is_empty() || line.2.to_lowercase().contains(&sought);
        Some(match items.lines.read().as_ref()? {
            Ok(lines) => Ok(Vec::from_iter(
                lines.iter().filter(matches).map(|it| it.1.clone()),
            )),
            Err(cause) => Err(cause.clone()),
        })
    });
    let is_long = move || matches!(&*items.lines.read(), Some(Ok(all)) if all.len() > PAGE_LENGTH);
    let is_searching = move || !sought.read().is_empty();
    let none = move || {
        if is_searching() {
            t!("list.no-match")
        } else {
            none.clone()
        }
    };
    view! {
        <When holds=move || is_long() || is_searching()>
            <div class="field">
                <label for="item-search">{t!("list.find")}</label>
                <input
                    id="item-search"
                    type="search"
                    maxlength="60"
                    autocomplete="off"
                    on:input=move |event| sought.set(event_target_value(&event))
                />
            </div>
        </When>
        <RowList keys changed=items.changed list=items.node draw none />
    }
}

/// One line of a list: a button that opens the item, and one that deletes it.
#[component]
pub fn SavedItemRow(
    items: SavedItems,
    key: String,
    name: String,
    picture: AnyView,
    details: String,
    #[prop(into)] on_open: Callback<()>,
    /// Further buttons.
    #[prop(optional)]
    children: Option<Children>,
) -> impl IntoView {
    let data: Data = expect_context();
    let (label, shown_name) = (t!("item.delete", name), name.clone());
    let delete = move || {
        focus::keep_place(items.node);
        spawn_local(data.delete(key.clone(), name.clone(), item::remove));
    };
    view! {
        <div class="save">
            <button type="button" class="button" on:click=move |_| on_open.run(())>
                {picture}
                <span>{shown_name} " " <span class="hint-text">{details}</span></span>
            </button>
            {children.map(|children| children())}
            <Button label look=Look::Bare icon=icon::BIN once=true on_press=delete />
        </div>
    }
}
