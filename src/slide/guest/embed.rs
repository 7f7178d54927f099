//! Slide in a frame on another site's page.

use leptos::prelude::*;
use tilework_engine::{
    play::{Intent, Phase},
    slide::{Category, Deal, Difficulty, Mode, Size},
};

use super::state::Guest;
use crate::{
    game::embed::{EmbedFrame, EmbedOptions, Refusal, switch_in},
    pictures::Picture,
    platform::random,
    route::Query,
    slide::{assist::AssistKind, board::Board, links},
    text::{Words, t},
    ui::{Choice, Draw, Loading, Router, When, lazy, provide_once, resource},
};

#[derive(Clone)]
struct Embedded {
    /// Without one, each game is a fresh shuffle of the category.
    deal: Option<Deal>,
    category: Category,
    picture: Option<Picture>,
    has_numbers: bool,
    options: EmbedOptions,
}

lazy!(pub embedded_slide in sheets: Draw = || {
    let link = expect_context::<Router>().route().into_query();
    let opened = resource(move || read(link.clone()));
    let draw = move || match opened.get() {
        None => view! { <Loading /> }.into_any(),
        Some(Ok(embedded)) => untrack(|| draw(embedded)),
        Some(Err(cause)) => view! { <Refusal cause /> }.into_any(),
    };
    draw.into_any()
});

async fn read(link: Query) -> Result<Embedded, String> {
    let text = |name| link.get(name).map(str::to_ascii_lowercase);
    let size = text("size").map(|size| size.parse::<Size>()).transpose();
    let difficulty =
        text("difficulty").map_or(Some(Difficulty::default()), |it| Difficulty::from_code(&it));
    let options = EmbedOptions::read(&link)?;
    Ok(Embedded {
        deal: link.get("p").map(|_| links::puzzle_in(&link)).transpose()?,
        category: Category {
            size: size
                .map_err(|error| error.words())?
                .unwrap_or(Size::CLASSIC),
            difficulty: difficulty.ok_or_else(|| t!("link.damaged", name = "difficulty"))?,
            mode: Mode::Classic,
        },
        has_numbers: switch_in(&link, "numbers")?.unwrap_or(true),
        picture: match (link.get("photo"), link.get("picture")) {
            (Some(text), _) => Some(Picture::from_link_text(text, "").await?),
            (None, Some(name)) => Some(Picture::named(name).await?),
            (None, None) => None,
        },
        options,
    })
}

fn draw(embedded: Embedded) -> AnyView {
    let Embedded {
        deal,
        category,
        options,
        ..
    } = embedded;
    let guest @ Guest { slide, .. } = provide_once(Guest::new);
    let (games, assistant) = (slide.games, guest.provide(&[], options.has_hints));
    let is_fixed = deal.is_some();
    let shuffled = move || Deal::shuffled(category, &mut random::generator());
    slide.settings.numbers.set(embedded.has_numbers);
    slide.start(deal.unwrap_or_else(shuffled));
    let prompt = match embedded.picture {
        Some(_) => t!("sent.prompt"),
        None => t!("embed.slide-goal"),
    };
    guest.picture.set(embedded.picture);
    let on_restart = move || match games.phase.get() {
        Phase::Won if !is_fixed => slide.start(shuffled()),
        _ => games.send(Intent::Restart),
    };
    let status = move || {
        view! {
            <When
                holds=move || assistant.is_open()
                otherwise=move || view! { <p class="prompt">{prompt.clone()}</p> }
            >
                {move || assistant.panel()}
            </When>
        }
    };
    let on_hint = move || assistant.ask(AssistKind::Hint);
    view! { <EmbedFrame games name="slide" options status on_hint on_restart><Board /></EmbedFrame> }.into_any()
}
