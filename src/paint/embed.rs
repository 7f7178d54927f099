//! A level of Paint in a frame on another site's page, and the sheet that puts it there.

use leptos::prelude::*;
use tilework_engine::{
    paint::shipped_levels,
    play::{Intent, PaintGame, PaintOrigin, PaintPuzzle},
};

use super::{
    assist::{AssistKind, Assistant, HelpPanel},
    board::PlayBoard,
    commands::{COMMANDS, Page},
    navigation::linked,
    pieces::NewPiece,
    state::{Paint, Phase},
    theme::Themed,
};
use crate::{
    game::{
        Keymap, commands,
        embed::{EmbedFrame, EmbedOptions, EmbedSheet, Refusal},
    },
    route::{Query, Route},
    text::t,
    ui::{Choice, Draw, Router, When, lazy, provide_once},
};

lazy!(pub embedded_paint in paint: Draw = || {
    let link = expect_context::<Router>().route().into_query();
    match read(&link) {
        Ok((puzzle, options)) => embedded(puzzle, options),
        Err(cause) => view! { <Refusal cause /> }.into_any(),
    }
});

fn read(link: &Query) -> Result<(PaintPuzzle, EmbedOptions), String> {
    let level = link.get("level").ok_or_else(|| t!("link.no-level"))?;
    let puzzle = match shipped_levels().find(|shipped| shipped.id == level) {
        Some(shipped) => shipped.into(),
        None => linked(level, false)?,
    };
    Ok((puzzle, EmbedOptions::read(link)?))
}

fn embedded(puzzle: PaintPuzzle, options: EmbedOptions) -> AnyView {
    let paint @ Paint {
        games, settings, ..
    } = provide_once(Paint::new);
    let goal = t!("embed.paint-goal", colour = puzzle.level.goal().label());
    games.send(Intent::Open(PaintGame::new(puzzle)));
    let (assistant, grid) = (Assistant::new(paint), NodeRef::new());
    provide_context(assistant);
    let page = Page {
        paint,
        assistant,
        grid,
        help_open: RwSignal::new(false),
    };
    let keys = commands::basic(
        COMMANDS,
        &["select", "deselect", "select-next"],
        options.has_hints,
    );
    Keymap::listen(settings.keys, &keys, page);
    let prompt = Signal::derive(move || match paint.phase.get() {
        Phase::Lost => t!("embed.paint-lost"),
        _ => goal.clone(),
    });
    let knowledge = paint.knowledge;
    let kinds = Memo::new(move |_| knowledge.new_in(&paint.puzzle.read().level));
    let advice = move || {
        view! {
            <When
                holds=move || !kinds.read().is_empty() && paint.phase.get() == Phase::Playing
                otherwise=move || view! { <p class="prompt">{prompt}</p> }
            >
                <NewPiece knowledge kinds />
            </When>
        }
    };
    let status = move || {
        view! {
            <When holds=move || assistant.is_open() otherwise=advice>
                <HelpPanel />
            </When>
        }
    };
    view! {
        <Themed settings>
            <EmbedFrame
                games
                name="paint"
                options
                status
                on_hint=move || assistant.ask(AssistKind::Hint)
                on_restart=move || games.send(Intent::Restart)
            >
                <PlayBoard grid />
            </EmbedFrame>
        </Themed>
    }
    .into_any()
}

lazy!(pub embed_sheet in tools: Draw = || {
    let Paint { puzzle, .. } = expect_context();
    let puzzle = move || {
        let level = match &*puzzle.read() {
            PaintPuzzle { origin: PaintOrigin::Shipped(id), .. } => id.clone(),
            other => other.level.to_string(),
        };
        Some(Query::default().with("level", level))
    };
    view! { <EmbedSheet route=Route::EmbedPaint puzzle /> }.into_any()
});
