//! The list of the player's own levels.

use leptos::{html, prelude::*};
use tilework_engine::paint::Draft;
use web_sys::File;

use super::{
    state::{Designer, Work},
    user_level::UserLevel,
};
use crate::{
    paint::board::BoardPicture,
    text::{self, t},
    ui::{
        Button, FileButton, Look, icon,
        saved_items::{self, SavedItem, SavedItemRow},
    },
};

#[component]
pub(super) fn Library() -> impl IntoView {
    let designer: Designer = expect_context();
    let levels = saved_items::list::<UserLevel>();
    let list = NodeRef::<html::Div>::new();
    let rows = move || {
        let all = levels.get().into_iter().flatten();
        all.map(|(key, record)| row(designer, list, key, record))
            .collect_view()
    };
    let import = move |files: Vec<File>| files.into_iter().for_each(|file| designer.import(file));
    let begin = move || designer.open(Work::new(Draft::default()));
    view! {
        <div class="button-row">
            <Button label=t!("paint.new-level") on_press=begin />
            <FileButton label=t!("designer.import") accept=".txt,text/*" multiple=true on_pick=import />
        </div>
        <div class="saves" tabindex="-1" node_ref=list>{rows}</div>
        <p class="hint-text">
            {t!("designer.library-advice")}
        </p>
    }
}

fn row(designer: Designer, list: NodeRef<html::Div>, key: String, record: UserLevel) -> AnyView {
    let entry = record.entry(key.clone());
    let label = t!("designer.play-level", name = record.name());
    let UserLevel {
        saved,
        level,
        faulty_text,
    } = record;
    let details = text::facts(&[
        format!("{}×{}", level.height(), level.width()),
        text::moment(saved),
    ]);
    let picture = view! { <BoardPicture board=level.board() /> }.into_any();
    let unsaved = false;
    let work = Work {
        key,
        level,
        faulty_text,
        unsaved,
    };
    let on_open = Callback::new(move |()| designer.open(work.clone()));
    let play = move || {
        on_open.run(());
        designer.play();
    };
    view! {
        <SavedItemRow entry picture details list on_open>
            <Button label look=Look::Bare icon=icon::PLAY on_press=play />
        </SavedItemRow>
    }
    .into_any()
}
