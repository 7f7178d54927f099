//! The controls that choose what Endless mode's levels are like.

use leptos::prelude::*;
use tilework_engine::paint::{Grade, Recipe};

use super::{generation::LevelRequest, state::Paint};
use crate::{
    platform::page,
    text::t,
    ui::{Button, ChoiceSelect, Dialog, EnclosingDialog, Look, Select, Switch, Toggle},
};

/// A size or a difficulty brings a new level, as in Slide, and stays until Endless may follow again.
#[component]
pub fn EndlessOptions() -> impl IntoView {
    let Paint {
        settings,
        generator,
        ..
    } = expect_context();
    let sides = Recipe::SIDES.map(|side| (side.to_string(), format!("{side}×{side}")));
    let request = move |grade| {
        generator.start(LevelRequest::Endless {
            grade,
            is_fixed: true,
        })
    };
    let choose_side = move |side: String| {
        if let Ok(side) = side.parse() {
            request(Grade {
                side,
                ..generator.grade()
            });
        }
    };
    let choose_difficulty = move |difficulty| {
        request(Grade {
            difficulty,
            ..generator.grade()
        })
    };
    let pieces_open = RwSignal::new(false);
    let sheet = use_context::<EnclosingDialog>();
    let new_level = move || {
        pieces_open.set(false);
        sheet
            .iter()
            .for_each(|EnclosingDialog(open)| open.set(false));
        page::scroll_to_top();
        generator.start_endless();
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
                value=move || generator.grade().side.to_string()
                on_choose=choose_side
            />
            <ChoiceSelect
                label=t!("field.difficulty")
                value=move || generator.grade().difficulty
                on_choose=choose_difficulty
            />
            <Toggle
                label=t!("endless.follows")
                is_on=move || !generator.is_fixed()
                on_change=move |follows: bool| generator.set_fixed(!follows)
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
