//! The controls that choose what Endless mode's levels are like.

use leptos::prelude::*;
use tilework_engine::{paint::Recipe, play::PaintOrigin};

use super::state::Paint;
use crate::{
    platform::page,
    text::t,
    ui::{Button, ChoiceSelect, Dialog, EnclosingDialog, Look, Select, Switch},
};

/// Any change brings a new level, as in Slide.
#[component]
pub fn EndlessOptions() -> impl IntoView {
    let Paint {
        settings,
        generator,
        ..
    } = expect_context();
    let sides = Recipe::SIDES.map(|side| (side.to_string(), format!("{side}×{side}")));
    let choose_side = move |side: String| {
        if let Ok(side) = side.parse() {
            settings.endless_side.set(side);
            generator.start(PaintOrigin::Endless);
        }
    };
    let choose_difficulty = move |difficulty| {
        settings.endless_difficulty.set(difficulty);
        generator.start(PaintOrigin::Endless);
    };
    let pieces_open = RwSignal::new(false);
    let sheet = use_context::<EnclosingDialog>();
    let new_level = move || {
        pieces_open.set(false);
        sheet
            .iter()
            .for_each(|EnclosingDialog(open)| open.set(false));
        page::scroll_to_top();
        generator.start(PaintOrigin::Endless);
    };
    let switches = move || {
        let kinds = settings.endless_kinds();
        Vec::from(kinds.map(|(_, setting, name)| view! { <Switch label=name.text() setting /> }))
    };
    view! {
        <div class="endless-options">
            <Select
                label=t!("field.size")
                options=Vec::from_iter(sides)
                value=move || settings.endless_side.get().to_string()
                on_choose=choose_side
            />
            <ChoiceSelect
                label=t!("field.difficulty")
                value=move || settings.endless_difficulty.get()
                on_choose=choose_difficulty
            />
            <Button label=t!("endless.pieces") on_press=move || pieces_open.set(true) />
            <Button label=t!("paint.new-level") on_press=new_level />
        </div>
        <Dialog title=t!("endless.pieces") open=pieces_open>
            <p class="hint-text">{t!("endless.advice")}</p>
            {switches()}
            <Button label=t!("paint.new-level") look=Look::Primary on_press=new_level />
        </Dialog>
    }
}
