//! The list of what was deleted, to restore or to be rid of.

use std::rc::Rc;

use leptos::{html, prelude::*};

use super::{
    actions::{delete_overdue, remove_row},
    key,
};
use crate::{
    data::{
        collection::{Category, Contents, Description},
        saved_items::RowList,
        state::Data,
    },
    platform::{
        changes,
        database::{self, Row},
        files::BlobUrl,
        time,
    },
    text::{self, Words, t},
    ui::{
        Button, Dialog, Draw, Lazy, Look, When, focus,
        icon::{self, Glyph},
        lazy, resource,
    },
};

#[component]
pub fn TrashButton() -> impl IntoView {
    let data: Data = expect_context();
    view! { <Button label=t!("trash.title") on_press=move || data.trash_open.set(true) /> }
}

#[component]
pub fn TrashDialog() -> impl IntoView {
    let data: Data = expect_context();
    view! {
        <Dialog title=t!("trash.title") open=data.trash_open>
            <Lazy load=sheet />
        </Dialog>
    }
}

lazy!(sheet in tools: Draw = || Sheet().into_any());

#[component]
fn Sheet() -> impl IntoView {
    let data: Data = expect_context();
    let changed = changes::trigger(key::PREFIX);
    let contents = StoredValue::new_local(Rc::new(Contents::new()));
    let keys = resource(move || {
        changed.track();
        async move {
            contents.try_set_value(Rc::new(data.contents().await?));
            // An installed app may have been open for weeks.
            let _ = delete_overdue().await;
            let keys = database::keys(key::PREFIX).await;
            Ok(keys
                .map_err(|it| it.words())?
                .into_iter()
                .rev()
                .collect::<Vec<_>>())
        }
    });
    let count = move || keys.get().and_then(Result::ok).map_or(0, |keys| keys.len());
    let list = NodeRef::<html::Div>::new();
    let draw = move |it: Row| row(data, &contents.get_value(), list, it);
    let is_asking = RwSignal::new(false);
    let empty = move || {
        is_asking.set(false);
        data.empty_trash();
    };
    view! {
        <p class="hint-text">{t!("trash.advice", days = key::DAYS)}</p>
        <RowList keys changed list draw none=t!("trash.none") />
        <When holds=move || count() != 0>
            <div class="button-row">
                <Button label=t!("trash.empty") on_press=move || is_asking.set(true) />
            </div>
        </When>
        <Dialog title=t!("trash.empty-title") open=is_asking>
            <p>{t!("trash.empty-warning", count = count())}</p>
            <div class="button-row">
                <Button label=t!("action.cancel") on_press=move || is_asking.set(false) />
                <Button label=t!("trash.for-good") on_press=empty />
            </div>
        </Dialog>
    }
}

fn row(data: Data, contents: &Contents, list: NodeRef<html::Div>, row: Row) -> AnyView {
    let (deleted, own_key) = key::parts(&row.key).unwrap_or((0, &row.key));
    let collection = contents.iter().find(|it| it.holds(own_key));
    let described = collection.and_then(|it| it.describe(&row.text));
    let Description {
        name,
        details,
        thumbnail_bytes,
    } = described.unwrap_or_else(|| Description::named(own_key.to_owned()));
    let days = key::days_left(deleted, time::timestamp());
    let details = text::facts(&[details, t!("trash.days-left", days)]);
    let picture = match (&row.blob, collection.map(|it| it.category())) {
        (Some(blob), _) => {
            let url = BlobUrl::of_part(blob, 0.0, thumbnail_bytes.into());
            let source = url.as_str().to_owned();
            on_cleanup(move || drop(url));
            view! { <img src=source alt="" /> }.into_any()
        }
        (_, Some(Category::Result)) => view! { <Glyph icon=icon::CHART /> }.into_any(),
        (_, Some(Category::Level)) => view! { <Glyph icon=icon::DESIGN /> }.into_any(),
        _ => view! { <Glyph icon=icon::BOOKMARK /> }.into_any(),
    };
    let (key, shown_name) = (StoredValue::new(row.key), name.clone());
    let pressed_key = move || {
        focus::keep_place(list);
        key.get_value()
    };
    let restore = move || data.restore_soon(pressed_key());
    let label = name.clone();
    let delete = move || data.delete_for_good(pressed_key(), name.clone(), remove_row);
    view! {
        <div class="deleted" role="group" aria-label=label>
            {picture}
            <p><b>{shown_name}</b> " " <span class="hint-text">{details}</span></p>
            <div class="button-row">
                <Button label=t!("trash.restore") once=true on_press=restore />
                <Button label=t!("trash.delete-now") look=Look::Inline once=true on_press=delete />
            </div>
        </div>
    }
    .into_any()
}
