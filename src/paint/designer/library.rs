//! The list of the player's own levels.

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::paint::Draft;
use web_sys::File;

use super::{state::Designer, user_level::UserLevel, work::Work};
use crate::{
    data::{
        saved_items::{SavedItem, SavedItemRow, SavedItems, SavedList},
        trash::TrashButton,
    },
    paint::board::BoardPicture,
    platform::database::Row,
    text::{self, t},
    ui::{Button, FileButton, Look, icon},
};

#[component]
pub(super) fn Library() -> impl IntoView {
    let designer: Designer = expect_context();
    let items = SavedItems::of::<UserLevel>();
    let draw = move |it: Row| {
        it.read()
            .map(|level| row(designer, items, it.key, level))
            .into_any()
    };
    let import = move |files: Vec<File>| files.into_iter().for_each(|file| designer.import(file));
    let begin = move || designer.open_soon(Work::new(Draft::default()));
    view! {
        <div class="button-row">
            <Button label=t!("paint.new-level") on_press=begin />
            <FileButton label=t!("designer.import") accept=".txt,text/*" multiple=true on_pick=import />
            <TrashButton />
        </div>
        <SavedList items draw none=t!("designer.no-levels") />
        <p class="hint-text">{t!("designer.library-advice")}</p>
    }
}

fn row(designer: Designer, items: SavedItems, key: String, record: UserLevel) -> AnyView {
    let (name, level) = (record.name(), &record.level);
    let label = t!("designer.play-level", name);
    let details = text::facts(&[
        format!("{}×{}", level.height(), level.width()),
        text::moment(record.saved),
    ]);
    let board = level.board();
    let picture = view! { <BoardPicture board /> }.into_any();
    let work = StoredValue::new(Work::of_saved(key.clone(), record));
    let on_open = move || designer.open_soon(work.get_value());
    let play = move || {
        let opening = designer.open(work.get_value());
        spawn_local(async move {
            if opening.await {
                untrack(|| designer.play());
            }
        });
    };
    view! {
        <SavedItemRow items key name picture details on_open>
            <Button label look=Look::Bare icon=icon::PLAY on_press=play />
        </SavedItemRow>
    }
    .into_any()
}
