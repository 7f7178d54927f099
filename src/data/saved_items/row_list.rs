//! A list of rows of the database, which reads and draws one page of them.

use leptos::{html, prelude::*};

use crate::{
    platform::database::{self, Row},
    text::{Words, t},
    ui::{Button, Pager, When, resource},
};

pub(super) const PAGE_LENGTH: usize = 20;

#[component]
pub fn RowList(
    /// In the order to show, or why they can't be had. `None` while they are being read.
    #[prop(into)]
    keys: Signal<Option<Result<Vec<String>, String>>>,
    /// Has the keys read again.
    changed: Trigger,
    list: NodeRef<html::Div>,
    #[prop(into)] draw: Callback<(Row,), AnyView>,
    /// What stands in place of no rows.
    #[prop(into)]
    none: Signal<String>,
) -> impl IntoView {
    let count = Memo::new(move |_| Some(keys.read().as_ref()?.as_ref().ok()?.len()));
    let last_page = Memo::new(move |_| count.get().unwrap_or(0).saturating_sub(1) / PAGE_LENGTH);
    let wanted_page = RwSignal::new(0);
    let page = Memo::new(move |_| wanted_page.get().min(last_page.get()));
    let rows = resource(move || {
        let all = keys.read();
        let shown = all
            .iter()
            .flatten()
            .flatten()
            .skip(page.get() * PAGE_LENGTH);
        let shown = Vec::from_iter(shown.take(PAGE_LENGTH).cloned());
        async move {
            if shown.is_empty() {
                return Ok(Vec::new());
            }
            let rows = database::read(async |it| it.get_all(&shown).await).await;
            rows.map_err(|error| error.words())
        }
    });
    let failure = Memo::new(move |_| match (&*keys.read(), &*rows.read()) {
        (Some(Err(cause)), _) | (_, Some(Err(cause))) => Some(t!("list.not-read", cause)),
        _ => None,
    });
    let turn_to = move |page| {
        wanted_page.set(page);
        list.get().inspect(|list| list.scroll_into_view());
    };
    view! {
        <When holds=move || failure.read().is_some()>
            <p class="error-text" role="alert">
                {move || failure.get()} " "
                <Button label=t!("action.try-again") on_press=move || changed.notify() />
            </p>
        </When>
        <div class="saves" tabindex="-1" node_ref=list>
            <For
                each=move || rows.get().and_then(Result::ok).unwrap_or_default()
                key=|row| (row.key.clone(), row.text.clone())
                children=move |row| draw.run((row,))
            />
        </div>
        <When holds=move || count.get() == Some(0)>
            <p class="hint-text">{none}</p>
        </When>
        <When holds=move || last_page.get() != 0>
            <Pager page last_page turn_to />
        </When>
    }
}
