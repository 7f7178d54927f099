//! Saving the game in play, under a name or to a file, and the list of saves.

use leptos::{ev, html, prelude::*};
use tilework_engine::{
    history::whole_seconds,
    slide::{Mode, SavedGame},
};
use web_sys::File;

use super::{saves::Save, thumbnail::thumbnail};
use crate::{
    platform::{files, time},
    shelf::{self, ShelfRow, Shelved},
    slide::Slide,
    ui::{Button, FileButton, counted},
};

#[component]
pub(super) fn SaveList() -> impl IntoView {
    let slide: Slide = expect_context();
    let saves = shelf::list::<Save>();
    let name = RwSignal::new(String::new());
    let save = move || {
        let given = name.get().trim().to_owned();
        let name_or_number = if given.is_empty() {
            unused_name(&saves.read())
        } else {
            given
        };
        let save = Save {
            name: name_or_number,
            saved: time::timestamp(),
            game: slide.saved_game(),
        };
        save.entry(Save::new_key()).put(slide.positions.notices);
        slide.remember();
        name.set(String::new());
    };
    let save_on_enter = move |event: ev::KeyboardEvent| {
        if event.key() == "Enter" && !event.is_composing() {
            save();
        }
    };
    let list = NodeRef::<html::Div>::new();
    let rows = move || {
        let all = saves.get().into_iter();
        all.map(|(key, save)| row(slide, list, key, save))
            .collect_view()
    };
    let open = move |files: Vec<File>| files.into_iter().for_each(|file| slide.load_file(file));
    view! {
        <div class="save-form">
            <div class="field">
                <label for="save-name">"Name"</label>
                <input
                    id="save-name"
                    maxlength="60"
                    autocomplete="off"
                    placeholder=move || unused_name(&saves.read())
                    prop:value=move || name.get()
                    on:input=move |event| name.set(event_target_value(&event))
                    on:keydown=save_on_enter
                />
            </div>
            <Button label="Save" on_press=save />
        </div>
        <div class="saves" tabindex="-1" node_ref=list>{rows}</div>
        <div class="button-row">
            <Button label="Save to file" on_press=move || download(slide) />
            <FileButton label="Open file" accept=".txt,.csv,.tsv,text/*" on_pick=open />
        </div>
    }
}

fn unused_name(saves: &[(String, Save)]) -> String {
    let is_free = |name: &String| saves.iter().all(|(_, save)| save.name != *name);
    (1..)
        .map(|number| format!("Game {number}"))
        .find(is_free)
        .unwrap_or_default()
}

fn row(slide: Slide, list: NodeRef<html::Div>, key: String, save: Save) -> AnyView {
    let entry = save.entry(key);
    let Save { saved, game, .. } = save;
    let picture = thumbnail(game.game.board(), game.game.is_blind()).into_any();
    let details = format!("{} · {}", summary(&game), time::local_text(saved));
    let on_open = move || slide.load_game(game.clone());
    view! { <ShelfRow entry picture details list on_open /> }.into_any()
}

/// `4×4, 12 moves, 0:31`
fn summary(SavedGame { game, clock }: &SavedGame) -> String {
    let mode = game.deal().mode();
    let parts = [
        Some(game.deal().start().size().to_string()),
        (mode != Mode::Classic).then(|| mode.name().to_owned()),
        game.counts()
            .then(|| counted(game.score().moves as usize, "move")),
        (game.counts() && mode.is_timed()).then(|| whole_seconds(*clock)),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}

fn download(slide: Slide) {
    let saved = slide.saved_game();
    let day = time::today().map(String::from).unwrap_or_default();
    let name = format!("slide-{:#}-{day}.txt", saved.game.deal().start().size());
    files::download_text(&name, "text/plain", &saved.to_string());
    slide.remember();
}
