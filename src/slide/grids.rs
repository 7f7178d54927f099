//! The grids colours: those of one step of halving a large board, which the player turns.

use leptos::prelude::*;
use tilework_engine::slide::{GridStep, Tile};

use super::{settings::Colours, state::Slide, tile::Accent};
use crate::{
    text::t,
    ui::{Button, Draw, Look, icon, lazy},
};

const HALVES: [&str; 2] = ["group-0", "group-3"];
const FRINGES: [&str; 5] = ["group-0", "group-1", "group-2", "group-3", "group-4"];
const OUTSIDE: &str = "group-none";

/// None where the colours are others, or the board is too small to be halved.
fn steps(slide: Slide) -> Vec<GridStep> {
    if slide.grid_step.is_none() || slide.settings.colours.get() != Colours::Grids {
        return Vec::new();
    }
    let steps = GridStep::all(slide.board.read().size());
    Some(steps).filter(|it| it.len() > 1).unwrap_or_default()
}

pub fn has_steps(slide: Slide) -> bool {
    !steps(slide).is_empty()
}

pub fn turn(slide: Slide, by: isize) {
    if let (Some(step), Some(last)) = (slide.grid_step, steps(slide).len().checked_sub(1)) {
        step.set(step.get().saturating_add_signed(by).min(last));
    }
}

/// Each tile's colour. Every new board starts at the first step.
pub fn accents(slide: Slide) -> Memo<Vec<Accent>> {
    let board = Memo::new(move |_| (slide.games.id.get(), slide.games.game(|it| it.game.stage())));
    let start_again = move |_: &(), _: Option<&()>, _| slide.grid_step.inspect(|step| step.set(0));
    Effect::watch(move || board.with(|_| ()), start_again, false);
    let shown = Memo::new(move |_| {
        let step = *steps(slide).get(slide.grid_step?.get())?;
        slide
            .is_in_play()
            .then(|| (step, slide.board.read().size()))
    });
    Memo::new(move |_| {
        let Some((step, size)) = shown.get() else {
            return Vec::new();
        };
        let classes: &[_] = if step.is_halved() { &HALVES } else { &FRINGES };
        let accent = |tile: usize| {
            let group = step.group(size.cell(tile - 1));
            let class = group.map_or(OUTSIDE, |group| classes[group % classes.len()]);
            Accent::new(tile as Tile, class)
        };
        (1..size.area()).map(accent).collect()
    })
}

lazy!(pub stepper in sheets: Draw = || {
    let slide: Slide = expect_context();
    let count = Memo::new(move |_| steps(slide).len());
    let number = move || slide.grid_step.map_or(0, |step| step.get()) + 1;
    view! {
        <div class="grid-steps">
            <Button label=t!("grids.back") look=Look::Bare icon=icon::PREVIOUS on_press=move || turn(slide, -1) />
            <output>{move || t!("grids.step", number = number(), count = count.get())}</output>
            <Button label=t!("grids.on") look=Look::Bare icon=icon::NEXT on_press=move || turn(slide, 1) />
        </div>
    }
    .into_any()
});
