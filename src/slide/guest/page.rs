//! The page of a puzzle that somebody has sent. Its link stays in the address, and holds the picture.

use leptos::prelude::*;
use web_sys::File;

use super::table::{photo_picker, table};
use crate::{
    pictures::Picture,
    route::{Query, Route},
    slide::{
        send::{SentPicture, SentPuzzle},
        state::Slide,
    },
    text::t,
    ui::{Draw, Keyed, Loading, Router, lazy, resource},
};

lazy!(pub puzzle_page in sheets: Draw = || {
    let router: Router = expect_context();
    // The page keeps its link while it gives way to another.
    let link = Memo::new(move |before: Option<&Query>| match router.route() {
        Route::Puzzle(link) => link,
        _ => before.cloned().unwrap_or_default(),
    });
    view! { <Keyed key=move || link.read().to_string()>{opened(link.get())}</Keyed> }.into_any()
});

fn opened(link: Query) -> AnyView {
    let puzzle = match SentPuzzle::read(&link) {
        Ok(puzzle) => StoredValue::new(puzzle),
        Err(cause) => return refusal(cause),
    };
    let picked = RwSignal::new(None::<File>);
    let picture = resource(move || {
        let (puzzle, picked) = (puzzle.get_value(), picked.get());
        let name = Some(puzzle.caption.title).filter(|it| !it.is_empty());
        async move {
            let name = name.unwrap_or_else(|| t!("sent.picture-name"));
            Some(match &puzzle.picture {
                SentPicture::Named(name) => Picture::named(name).await,
                SentPicture::Carried(text) => Picture::from_link_text(text, &name).await,
                SentPicture::Apart => Picture::from_file(&picked?).await,
            })
        }
    });
    let is_apart = puzzle.read_value().picture == SentPicture::Apart;
    let pick = Callback::new(move |(file,)| picked.set(Some(file)));
    if is_apart {
        expect_context::<Slide>().pictures.divert(pick);
    }
    let on_pick = is_apart.then_some(pick);
    let draw = move || match (picture.get(), on_pick) {
        (Some(Some(Ok(picture))), _) => untrack(|| table(puzzle.get_value(), picture, on_pick)),
        (Some(failed), Some(on_pick)) => {
            asking(puzzle.get_value(), failed.and_then(Result::err), on_pick)
        }
        (Some(Some(Err(cause))), None) => refusal(cause),
        _ => view! { <Loading /> }.into_any(),
    };
    draw.into_any()
}

fn refusal(cause: String) -> AnyView {
    view! {
        <div class="sent-notice">
            <h2>{t!("sent.not-opened")}</h2>
            <p role="alert">{cause}</p>
            <a class="button" href=Route::Slide.to_string()>{t!("page.play-slide")}</a>
        </div>
    }
    .into_any()
}

fn asking(puzzle: SentPuzzle, fault: Option<String>, on_pick: Callback<(File,)>) -> AnyView {
    view! {
        <div class="sent-notice">
            <h2 dir="auto">{puzzle.title()}</h2>
            <p>{t!("sent.ask")}</p>
            {photo_picker(t!("sent.choose"), on_pick)}
            <p class="error-text" role="alert">{fault}</p>
        </div>
    }
    .into_any()
}
