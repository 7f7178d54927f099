//! Another player's result on the same boards, and sending one's own.

use leptos::prelude::*;
use tilework_engine::play::{Challenge, ChallengeVerdict, SlideGame};

use super::{links, state::Slide, wording};
use crate::text::{exact_time, sentences, t};

#[component]
pub fn ChallengeLine() -> impl IntoView {
    let Slide { games, .. } = expect_context();
    let words = Memo::new(move |_| games.game(words));
    move || {
        words
            .get()
            .map(|words| view! { <p class="challenge">{words}</p> })
    }
}

fn words(
    SlideGame {
        game, challenge, ..
    }: &SlideGame,
) -> Option<String> {
    let challenge @ Challenge { time, moves } = (*challenge)?;
    let target = match time.map(exact_time) {
        Some(time) => t!("challenge.timed", time, moves),
        None => t!("challenge.untimed", moves),
    };
    let verdict = game.is_won().then(|| match challenge.judge(game) {
        ChallengeVerdict::Helped => t!("challenge.helped"),
        ChallengeVerdict::BeatBoth => t!("challenge.beat-both"),
        ChallengeVerdict::BeatTime => t!("challenge.beat-time"),
        ChallengeVerdict::BeatMoves => t!("challenge.beat-moves"),
        ChallengeVerdict::Tied => t!("challenge.tied"),
        ChallengeVerdict::MatchedMoves => t!("challenge.matched-moves"),
        ChallengeVerdict::Stands => t!("challenge.stands"),
    });
    Some(sentences(&[target, verdict.unwrap_or_default()]))
}

pub fn share(slide: Slide) {
    slide.games.game(|SlideGame { game, .. }| {
        let challenge = Challenge::set_by(game);
        let text = match challenge {
            Some(_) => sentences(&[
                wording::result(game),
                wording::caveat(false, game.deal().is_repeated()),
                t!("challenge.beat-it"),
            ]),
            None => t!("challenge.solve-it"),
        };
        let route = links::to_deal(game.deal(), challenge, links::picture_name(slide));
        links::share(slide, text, &route, t!("challenge.copied"));
    });
}
