//! The page that replays a stored result, or the game in a link.

mod coach;
mod failure;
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
        stats::{GameResult, Group, ResultId, Standing, Summary},
    },
};

use crate::{
    platform::{lasting::Lasting, page},
    route::Query,
    slide::{
        links,
        results::store,
        state::Slide,
        thumbnail::thumbnail,
        wording::{self, marks},
    },
    text::{Words, exact_time, list, sentences, t},
    ui::{Button, Choice, live, report::note, resource},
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
        Some(Ok(Opened {
            title,
            imported: Some(result),
            ..
        })) if !result.has_moves() => untrack(|| without_moves(slide, &result, title)),
        Some(Ok(opened)) => untrack(|| replay(slide, opened)),
        Some(Err(cause)) => view! {
            <p class="blurb error-text" role="alert">{t!("replay.not-opened", cause)}</p>
        }
        .into_any(),
    })
}

#[derive(Clone)]
struct Opened {
    game: Game,
    title: String,
    /// Its result, if that came from a text and so knows less than one played here.
    imported: Option<GameResult>,
}

/// The game of the address, or why there is none.
async fn open(slide: Slide, query: Query) -> Result<Opened, String> {
    let Some(id) = query.get("id") else {
        let game = link::open(&query)?;
        let Group { size, mode, .. } = Group::of(game.deal());
        let title = list(&[size.to_string(), mode.label()]);
        return Ok(Opened {
            game,
            title,
            imported: None,
        });
    };
    let stored = store::get(ResultId::named(id)).await;
    let absence = stored
        .as_ref()
        .err()
        .map_or_else(|| t!("replay.no-result"), Words::words);
    let result = stored.ok().flatten();
    let stored = result.as_ref().map(GameResult::game);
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
    let imported = result.filter(GameResult::is_imported);
    Ok(Opened {
        game,
        title,
        imported,
    })
}

/// All that is known of it is the position, the time and perhaps a comment.
fn without_moves(slide: Slide, result: &GameResult, title: String) -> AnyView {
    let (
        Summary {
            score, standing, ..
        },
        game,
    ) = (*result.summary(), result.game());
    let deal = links::to_deal(game.deal(), None, links::picture_name(slide));
    let outcome = t!(
        "replay.only-time",
        finished = standing.finished,
        time = exact_time(score.time)
    );
    view! {
        <div class="replay-notes bare-result">
            <h2>{title}</h2>
            {thumbnail(game.deal().start(), false)}
            <p>{outcome}</p>
            {comment(result)}
            <a class="button" href=deal.to_string()>{t!("replay.try")}</a>
        </div>
    }
    .into_any()
}

fn comment(result: &GameResult) -> Option<AnyView> {
    let comment = result.comment();
    (!comment.is_empty()).then(|| note(t!("replay.comment", comment)))
}

fn replay(
    slide: Slide,
    Opened {
        game,
        title,
        imported,
    }: Opened,
) -> AnyView {
    let has_times = imported.as_ref().is_none_or(GameResult::has_move_times);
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
                {imported.as_ref().and_then(comment)}
                {(!has_times).then(|| note(t!("replay.even-times")))}
                <div class="button-row">
                    <Button label=t!("replay.share") on_press=share />
                    <a class="button" href=deal.to_string()>{t!("replay.try")}</a>
                </div>
                {review::cards(playback, has_times)}
            </div>
        </div>
    }
    .into_any()
}
