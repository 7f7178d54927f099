//! What the keyboard can do in Slide.

use leptos::prelude::*;
use tilework_engine::{
    Direction::{Down, Left, Right, Up},
    play::{Intent, Phase},
};

use super::{
    assist::{AssistCommand, AssistKind, LazyAssistant},
    grids,
    open_sheets::Sheet,
    state::Slide,
};
use crate::{
    game::commands::{Command, HELP, HINT, REDO, RESTART, UNDO, movement, once},
    text::msg,
};

/// What the commands act on.
#[derive(Clone, Copy)]
pub struct Page {
    pub slide: Slide,
    pub assistant: LazyAssistant,
}

#[rustfmt::skip]
pub const COMMANDS: &[Command<Page>] = &[
    (movement(Up, msg!("slide.key.up")), |page| page.slide.push(Up)),
    (movement(Down, msg!("slide.key.down")), |page| page.slide.push(Down)),
    (movement(Left, msg!("slide.key.left")), |page| page.slide.push(Left)),
    (movement(Right, msg!("slide.key.right")), |page| page.slide.push(Right)),
    (once("shuffle", msg!("slide.shuffle"), &["N"]), |page| page.slide.shuffle()),
    (UNDO, |page| page.slide.games.send(Intent::Undo)),
    (REDO, |page| page.slide.games.send(Intent::Redo)),
    (once("pause", msg!("slide.key.pause"), &["P"]), |page| page.slide.games.send(Intent::TogglePause)),
    (once("carry-on", msg!("slide.key.carry-on"), &["Enter"]), carry_on),
    (RESTART, |page| page.slide.games.send(Intent::Restart)),
    (HINT, |page| page.assistant.ask(AssistKind::Hint)),
    (once("solve", msg!("slide.key.solve"), &["X"]), |page| page.assistant.run(AssistCommand::PlayOrPause)),
    (once("step-back", msg!("slide.key.step-back"), &[","]).repeating(), |page| page.assistant.run(AssistCommand::StepBack)),
    (once("step-forward", msg!("slide.key.step-forward"), &["."]).repeating(), |page| page.assistant.run(AssistCommand::StepForward)),
    (once("record", msg!("slide.key.record"), &["M"]), |page| page.slide.record()),
    (once("recall", msg!("slide.key.recall"), &["C"]), |page| page.slide.recall()),
    (once("preview", msg!("slide.preview"), &["V"]), |page| page.slide.toggle_preview()),
    (once("end-preview", msg!("slide.key.end-preview"), &["Escape"]), |page| page.slide.end_preview()),
    (once("numbers", msg!("slide.key.numbers"), &["B"]), |page| page.slide.settings.numbers.toggle()),
    (once("suspend-hover", msg!("slide.key.suspend-hover"), &["G"]), |page| page.slide.hover_suspended.update(|it| *it = !*it)),
    (once("speed-shuffle", msg!("slide.key.speed-shuffle"), &["Space"]), |page| in_speed(page, Slide::shuffle)),
    (once("larger", msg!("slide.key.larger"), &["+", "="]), |page| in_speed(page, |slide| slide.resize(1))),
    (once("smaller", msg!("slide.key.smaller"), &["-"]), |page| in_speed(page, |slide| slide.resize(-1))),
    (once("grids-back", msg!("grids.back"), &["Q"]), |page| grids::turn(page.slide, -1)),
    (once("grids-on", msg!("grids.on"), &["E"]), |page| grids::turn(page.slide, 1)),
    (HELP, |page| page.slide.sheets.open(Sheet::Help)),
];

fn carry_on(Page { slide, .. }: Page) {
    match slide.games.phase.get() {
        Phase::Paused => slide.games.send(Intent::TogglePause),
        Phase::Idle | Phase::Won => slide.shuffle(),
        Phase::Ready | Phase::Running => {}
    }
}

/// Elsewhere a stray key would cost a newcomer their game.
fn in_speed(Page { slide, .. }: Page, run: fn(Slide)) {
    if slide.settings.speed.get() {
        run(slide);
    }
}
