//! Slide's part of the Embed sheet: the picture, the numbers and the shuffle.

use leptos::prelude::*;
use tilework_engine::slide::Board;

use crate::{
    game::embed::EmbedSheet,
    pictures::MAX_LINK_CHARS,
    route::{Query, Route},
    slide::{
        new_game::{DifficultyChoice, SizeChoice},
        state::Slide,
    },
    text::t,
    ui::{Checkbox, Chips, Choice, Draw, Select, TextField, When, lazy, resource},
};

/// Values of the list of pictures that no picture has as its id.
const NO_PICTURE: &str = "";
const A_FILE: &str = "/";
/// What is left of a link for all but its picture.
const OPTIONS_CHARS: usize = 4000;

lazy!(pub embed_sheet in tools: Draw = || SlideEmbedSheet().into_any());

#[component]
fn SlideEmbedSheet() -> impl IntoView {
    let slide @ Slide {
        pictures, settings, ..
    } = expect_context();
    let shown = slide.shown_picture();
    let id = RwSignal::new(shown.map(|it| it.id).unwrap_or_default());
    let (file, has_numbers) = (
        RwSignal::new(String::new()),
        RwSignal::new(settings.numbers.get()),
    );
    let category = RwSignal::new(slide.category());
    let start: Board = slide.games.game(|it| it.game.deal().start().clone());
    let (can_fix, start) = (!start.is_solved(), StoredValue::new(start));
    let is_fresh = RwSignal::new(true);

    let size = move || {
        if is_fresh.get() {
            category.get().size
        } else {
            start.read_value().size()
        }
    };
    let photo = Memo::new(move |_| {
        let picture = pictures.find(&id.read()).filter(|it| it.is_own());
        picture.map(|picture| (picture, size()))
    });
    let encoded = resource(move || {
        let photo = photo.get();
        async move {
            let (picture, size) = photo.clone()?;
            Some((
                photo,
                picture
                    .to_link_text(size, MAX_LINK_CHARS - OPTIONS_CHARS)
                    .await?,
            ))
        }
    });
    let puzzle = move || {
        let link = match is_fresh.get() {
            true => Query::default()
                .with("size", category.get().size.into())
                .with("difficulty", category.get().difficulty.code().to_owned()),
            false => Query::default().with("p", start.read_value().to_string()),
        };
        let link = link.with_some("numbers", (!has_numbers.get()).then(|| "0".to_owned()));
        Some(match id.get().as_str() {
            NO_PICTURE => link,
            A_FILE => link.with_some(
                "picture",
                Some(file.read().trim().to_owned()).filter(|it| !it.is_empty()),
            ),
            _ if photo.read().is_some() => {
                let (_, text) = encoded.get().flatten().filter(|it| it.0 == *photo.read())?;
                link.with("photo", text)
            }
            id => link.with("picture", id.to_owned()),
        })
    };
    let options = move || {
        let fixed = [
            (NO_PICTURE, t!("embed.no-picture")),
            (A_FILE, t!("embed.a-file")),
        ];
        let fixed = fixed.into_iter().map(|(id, words)| (id.to_owned(), words));
        fixed
            .chain(pictures.all().into_iter().map(|it| (it.id, it.title)))
            .collect()
    };
    let shuffles = [(true, t!("embed.fresh")), (false, t!("embed.fixed"))];
    let shuffles = Vec::from(shuffles.map(|(is_fresh, words)| (is_fresh.to_string(), words)));
    view! {
        <EmbedSheet route=Route::EmbedSlide puzzle>
            <Select label=t!("new-game.picture") options value=id on_choose=move |it| id.set(it) />
            <When holds=move || *id.read() == A_FILE>
                <TextField
                    label=t!("embed.file")
                    max_chars=200
                    value=file.get_untracked()
                    on_input=move |text| file.set(text)
                />
            </When>
            <When holds=move || photo.read().is_some()>
                <p class="hint-text">{t!("embed.privacy")}</p>
            </When>
            <Checkbox label=t!("slide.numbers") is_on=has_numbers />
            <When holds=can_fix>
                <Chips
                    label=t!("slide.shuffle")
                    options=shuffles.clone()
                    value=move || is_fresh.get().to_string()
                    on_choose=move |code: String| is_fresh.set(code == "true")
                />
            </When>
            <When holds=is_fresh>
                <SizeChoice category />
                <DifficultyChoice category />
            </When>
        </EmbedSheet>
    }
}
