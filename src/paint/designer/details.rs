//! The level's name, goal and size.

use leptos::prelude::*;
use tilework_engine::paint::{Colour, Draft, MAX_NAME_CHARS, MAX_SIDE};

use super::state::Designer;
use crate::{
    text::t,
    ui::{ChoiceSelect, Select},
};

#[component]
pub fn Details() -> impl IntoView {
    let designer: Designer = expect_context();
    // The field and the lists offer nothing that a draft refuses.
    let rename = move |name: String| designer.edit(&|work| _ = work.level.set_name(&name));
    let goal = move || designer.work.read().level.goal();
    let set_goal = move |goal: Colour| designer.edit_once(&|work| work.level.set_goal(goal));
    let rows = side(designer, t!("field.rows"), Draft::height, |level, rows| {
        (rows, level.width())
    });
    let columns = side(
        designer,
        t!("field.columns"),
        Draft::width,
        |level, columns| (level.height(), columns),
    );
    view! {
        <div class="field">
            <label for="level-name">{t!("field.name")}</label>
            <input
                id="level-name"
                maxlength=MAX_NAME_CHARS.to_string()
                autocomplete="off"
                prop:value=move || designer.work.read().level.name().to_owned()
                on:input=move |event| rename(event_target_value(&event))
                on:blur=move |_| designer.end_step()
            />
        </div>
        <div class="options">
            <ChoiceSelect label=t!("counter.goal") value=goal on_choose=set_goal />
            {rows}
            {columns}
        </div>
    }
}

/// A list of lengths for one side. `resized` gives the height and the width that a choice leads to.
fn side(
    designer: Designer,
    label: String,
    length: fn(&Draft) -> usize,
    resized: fn(&Draft, usize) -> (usize, usize),
) -> AnyView {
    let options = Vec::from_iter((1..=MAX_SIDE).map(|side| (side.to_string(), side.to_string())));
    let value = move || length(&designer.work.read().level).to_string();
    let on_choose = move |chosen: String| {
        let (height, width) = resized(&designer.work.read().level, chosen.parse().unwrap_or(0));
        designer.resize(height, width);
    };
    view! { <Select label options value on_choose /> }.into_any()
}
