//! Saving the game in play, under a name or to a file, and the list of saves.

use std::collections::BTreeSet;

use leptos::{ev, prelude::*, task::spawn_local};
use tilework_engine::slide::SavedGame;
use web_sys::File;

use super::saves::Save;
use crate::{
    data::{
        saved_items::{self, SavedItemRow, SavedItems, SavedList},
        trash::TrashButton,
    },
    platform::{database::Row, files, time},
    slide::{state::Slide, thumbnail::thumbnail, wording},
    text::{self, t},
    ui::{Button, FileButton},
};

#[component]
pub(super) fn SaveList() -> impl IntoView {
    let slide: Slide = expect_context();
    let items = SavedItems::of::<Save>();
    let name = RwSignal::new(String::new());
    let suggested = move || unused_name(items);
    let save = move || {
        let given = name.get().trim().to_owned();
        let name_or_number = if given.is_empty() { suggested() } else { given };
        let save = Save {
            name: name_or_number,
            saved: time::timestamp(),
            game: slide.saved_game(),
        };
        spawn_local(async move { _ = saved_items::store(&save, slide.services.notices).await });
        slide.remember();
        name.set(String::new());
    };
    let save_on_enter = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            save();
        }
    };
    let draw = move |it: Row| {
        it.read()
            .map(|save| row(slide, items, it.key, save))
            .into_any()
    };
    let open = move |files: Vec<File>| files.into_iter().for_each(|file| slide.load_file(file));
    view! {
        <div class="save-form">
            <div class="field">
                <label for="save-name">{t!("field.name")}</label>
                <input
                    id="save-name"
                    maxlength="60"
                    autocomplete="off"
                    placeholder=suggested
                    prop:value=move || name.get()
                    on:input=move |event| name.set(event_target_value(&event))
                    on:keydown=save_on_enter
                />
            </div>
            <Button label=t!("action.save") once=true on_press=save />
        </div>
        <SavedList items draw none=t!("positions.no-saves") />
        <div class="button-row">
            <Button label=t!("positions.save-file") on_press=move || download(slide) />
            <FileButton label=t!("positions.open-file") accept=".txt,.csv,.tsv,.sav,text/*" on_pick=open />
            <TrashButton />
        </div>
    }
}

fn unused_name(items: SavedItems) -> String {
    let names = BTreeSet::from_iter(items.names());
    let mut numbered = (1_usize..).map(|number| t!("positions.default-name", number));
    numbered
        .find(|name| !names.contains(name))
        .unwrap_or_default()
}

fn row(slide: Slide, items: SavedItems, key: String, save: Save) -> AnyView {
    let Save { name, saved, game } = save;
    let picture = thumbnail(game.game.board(), game.game.is_blind());
    let details = text::facts(&[summary(&game), text::moment(saved)]);
    let on_open = move || slide.load_game(game.clone());
    view! { <SavedItemRow items key name picture details on_open /> }.into_any()
}

/// `4×4, 12 moves, 0:31`
fn summary(SavedGame { game, clock }: &SavedGame) -> String {
    let kind = wording::kind(
        game.deal().start().size(),
        String::new(),
        game.deal().mode(),
    );
    let progress = game.counts().then(|| wording::progress(game, *clock));
    text::list(&[kind, progress.unwrap_or_default()])
}

fn download(slide: Slide) {
    let saved = slide.saved_game();
    let day = time::local().day;
    let name = format!("slide-{:#}-{day}.txt", saved.game.deal().start().size());
    files::download_text(&name, "text/plain", &saved.to_string());
    slide.remember();
}
