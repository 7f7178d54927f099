//! The page that replays a stored result, or the game in a link.

mod coach;
mod judgement;
mod link;
mod playback;
mod player;
mod review;

use leptos::prelude::*;
use tilework_engine::{
    play::Intent,
    slide::{
        Game,
        stats::{Group, ResultId, Standing},
    },
};

use super::widgets::{live, marks, note};
use crate::{
    platform::{lasting::Lasting, page},
    route::Query,
    slide::{links, results::store, state::Slide, wording},
    text::{Words, list, sentences, t},
    ui::{Button, Choice, resource},
};
use playback::Playback;

#[component]
pub fn ReplayPage(query: Query) -> impl IntoView {
    let slide: Slide = expect_context();
    let named = query.get("picture").map(str::to_owned);
    let picture =
        Lasting::memo(
            move |_| match named.as_ref().filter(|it| !slide.pictures.lacks(it)) {
                Some(id) => slide.pictures.find(id),
                None => slide.picture.get(),
            },
        );
    let slide = Slide { picture, ..slide };
    let opened = resource(move || open(slide, query.clone()));
    page::scroll_to_top();
    live(move || match opened.get() {
        None => ().into_any(),
        Some(Ok((game, title))) => untrack(|| replay(slide, game, title)),
        Some(Err(cause)) => view! {
            <p class="blurb error-text" role="alert">{t!("replay.not-opened", cause)}</p>
        }
        .into_any(),
    })
}

/// A game and a title for it, or why there is none.
async fn open(slide: Slide, query: Query) -> Result<(Game, String), String> {
    let Some(id) = query.get("id") else {
        let game = link::open(&query)?;
        let Group { size, mode, .. } = Group::of(game.deal());
        return Ok((game, list(&[size.to_string(), mode.label()])));
    };
    let stored = store::get(ResultId::named(id)).await;
    let absence = stored
        .as_ref()
        .err()
        .map_or_else(|| t!("replay.no-result"), Words::words);
    let stored = stored.ok().flatten().map(|result| result.game());
    // A game that was already won when it was loaded has no result here.
    let loaded = || {
        untrack(|| {
            slide
                .games
                .session(|it| Some(it.find(id)?.game().game.clone()))
        })
    };
    let game = stored.or_else(|| loaded().filter(Game::is_won));
    let game = game.ok_or(absence)?;
    let title = wording::group(Group::of(game.deal()));
    Ok((game, title))
}

fn replay(slide: Slide, game: Game, title: String) -> AnyView {
    let notices = slide.services.notices;
    let marks = Some(marks(Standing::of(&game))).filter(|marks| !marks.is_empty());
    let outcome = sentences(&[
        if game.is_won() {
            wording::result(&game)
        } else {
            t!("replay.not-finished")
        },
        marks
            .map(|marks| t!("replay.marks", marks))
            .unwrap_or_default(),
    ]);
    let picture = links::picture_name(slide);
    let (deal, link) = (
        links::to_deal(game.deal(), None, picture.clone()),
        link::to(&game, picture),
    );
    let words = t!("replay.shared", title, outcome);
    let share = move || match &link {
        Ok(route) => links::share(slide, words.clone(), route, t!("replay.copied")),
        Err(cause) => notices.warn(t!("replay.not-shared", cause)),
    };
    let mut reviewed = slide.new_game(game.deal().clone());
    reviewed.game = game.clone();
    slide.games.send(Intent::Review(reviewed));
    let warning = (!game.is_won()).then(|| note(t!("replay.is-help")));
    let playback = Playback::new(game);
    view! {
        <div class="replay">
            {player::player(playback, slide.look())}
            <div class="replay-notes">
                <h2>{t!("replay.title", title)}</h2>
                <p>{outcome}</p>
                {warning}
                <div class="button-row">
                    <Button label=t!("replay.share") on_press=share />
                    <a class="button" href=deal.to_string()>{t!("replay.try")}</a>
                </div>
                {review::cards(playback)}
            </div>
        </div>
    }
    .into_any()
}
