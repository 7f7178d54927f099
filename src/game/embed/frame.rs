//! All that an embedded puzzle shows: its board, a counter and Restart.

use leptos::prelude::*;
use tilework_engine::play::{Game, Outcome, Phase};
use wasm_bindgen::JsValue;

use super::options::EmbedOptions;
use crate::{
    game::{Confetti, Games, StoredGame},
    platform::{page, time},
    text::t,
    ui::{Button, Look, Preferences, When, icon},
};

/// A longer message may cover some of the board.
const ONE_LINE_CHARS: usize = 30;

#[component]
pub fn EmbedFrame<G: StoredGame>(
    games: Games<G>,
    /// What the message to the page around it calls the game.
    name: &'static str,
    options: EmbedOptions,
    /// One line: what to do, or a hint.
    #[prop(into)]
    status: ViewFnOnce,
    #[prop(into)] on_hint: Callback<()>,
    #[prop(into)] on_restart: Callback<()>,
    /// The board.
    children: Children,
) -> impl IntoView {
    // There is no room for a mute button, and the page is somebody else's.
    let Preferences {
        sound, vibration, ..
    } = expect_context();
    [sound, vibration].iter().for_each(|it| it.set(false));
    games.on_outcome(move |outcome| {
        if matches!(outcome, Outcome::Won(_)) {
            report_win(games, name);
        }
    });
    let is_won = Signal::derive(move || games.phase.get() == Phase::Won);
    let EmbedOptions {
        caption, has_hints, ..
    } = options;
    let (heading_class, title) = match caption.title {
        title if title.is_empty() => ("visually-hidden", t!("app.name")),
        title => ("", title),
    };
    let message = Some(caption.message).filter(|it| !it.is_empty());
    let message = message.unwrap_or_else(|| t!("game.won"));
    let hint = move || {
        view! { <Button label=t!("action.hint") look=Look::Tool icon=icon::HINT disabled=is_won on_press=on_hint /> }
    };
    view! {
        <h1 class=heading_class dir="auto">{title}</h1>
        <div class="game-stage">
            <div class="easel">{children()} <Confetti games is_record=|| false /></div>
        </div>
        <div class="embed-status">
            <div class:unseen=is_won>{status.run()}</div>
            <When holds=is_won>
                <WinningMessage text=message.clone() />
            </When>
        </div>
        <div class="embed-bar">
            <p>{move || t!("count.moves", moves = games.game(Game::moves))}</p>
            {has_hints.then(hint)}
            <Button label=t!("action.restart") look=Look::Tool icon=icon::RESTART on_press=on_restart />
        </div>
    }
}

#[component]
fn WinningMessage(text: String) -> impl IntoView {
    let is_closed = RwSignal::new(false);
    let close = (text.chars().count() > ONE_LINE_CHARS).then(|| {
        view! { <Button label=t!("action.close") look=Look::Bare icon=icon::CLOSE on_press=move || is_closed.set(true) /> }
    });
    view! {
        <div class="embed-message" class:unseen=is_closed>
            <p role="status" dir="auto">{text}</p>
            {close}
        </div>
    }
}

/// Stands in for a puzzle whose link is wrong.
#[component]
pub fn Refusal(cause: String) -> impl IntoView {
    view! { <p class="blurb error-text" role="alert">{t!("embed.not-shown", cause)}</p> }
}

fn report_win<G: StoredGame>(games: Games<G>, name: &str) {
    games.current(|won| {
        let time = G::HAS_CLOCK.then(|| won.clock().reading(time::now()));
        page::post_to_parent(&[
            ("type", "tilework:won".into()),
            ("game", name.into()),
            ("moves", won.game().moves().into()),
            ("milliseconds", time.map_or(JsValue::NULL, Into::into)),
            ("helped", won.game().is_helped().into()),
        ]);
    });
}
