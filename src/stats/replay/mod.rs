//! The page that replays a stored result, or the game in a link.

mod judgement;
mod link;
mod playback;
mod player;
mod review;

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::slide::{
    Game,
    stats::{Group, ResultId, Standing},
};

use super::{store, widgets::live};
use crate::{
    platform::address::Address,
    slide::{links, wording},
    ui::{Button, Notices},
};
use playback::Playback;

pub const PATH: &str = "/stats/replay";

/// Where the result of an attempt is replayed, in this browser.
pub fn replay_route(id: &str) -> String {
    format!("#{PATH}?id={}", ResultId::named(id))
}

/// A game and a title for it, or why there is none.
type Opened = Result<(Game, String), String>;

#[component]
pub fn ReplayPage(address: Address) -> impl IntoView {
    let opened = RwSignal::new(None::<Opened>);
    spawn_local(async move { drop(opened.try_set(Some(open(address).await))) });
    show_top();
    live(move || match opened.get() {
        None => ().into_any(),
        Some(Ok((game, title))) => untrack(|| page(game, title)),
        Some(Err(cause)) => view! {
            <p class="blurb error-text" role="alert">"The replay was not opened. " {cause}</p>
        }
        .into_any(),
    })
}

async fn open(address: Address) -> Opened {
    if let Some(id) = address.parameter("id") {
        let result = store::get(ResultId::named(&id)).await.ok_or(
            "This browser has no such result. To show a game to others, use “Share replay”.",
        )?;
        return Ok((result.game(), result.summary().group.to_string()));
    }
    let game = link::open(&address)?;
    let Group { size, mode, .. } = Group::of(game.deal());
    Ok((game, format!("{size}, {}", mode.name())))
}

fn page(game: Game, title: String) -> AnyView {
    let notices: Notices = expect_context();
    let mut outcome = match game.is_won() {
        true => wording::result(&game),
        false => "Not finished.".to_owned(),
    };
    let marks = Standing::of(&game).marks();
    if !marks.is_empty() {
        outcome += &format!(" Marked: {marks}.");
    }
    let deal = links::to_deal(game.deal());
    let link = link::to(&game);
    let words = format!("Tilework, {title}. {outcome}");
    let share = move || match &link {
        Ok(link) => notices.share("Replay", words.clone(), link.clone()),
        Err(error) => notices.warn(format!("The replay can't be shared. {error}")),
    };
    let playback = Playback::new(game);
    view! {
        <div class="replay">
            {player::player(playback)}
            <div class="replay-notes">
                <h2>"Replay: " {title}</h2>
                <p>{outcome}</p>
                <div class="button-row">
                    <Button label="Share replay" on_press=share />
                    <a class="button" href=deal>"Try it yourself"</a>
                </div>
                {review::cards(playback)}
            </div>
        </div>
    }
    .into_any()
}

/// The board is at the top, and what leads to it may be far down a page.
fn show_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}
