//! The level's name, goal and size.

use leptos::prelude::*;
use tilework_engine::paint::{Colour, Draft, MAX_NAME_CHARS, MAX_SIDE};

use super::Designer;
use crate::ui::Select;

#[component]
pub fn Details() -> impl IntoView {
    let designer: Designer = expect_context();
    // The field and the lists offer nothing that a draft refuses.
    let rename = move |name: String| designer.edit(&|work| _ = work.level.set_name(&name));
    let sides = || (1..=MAX_SIDE).map(|side| side.to_string()).collect();
    let goal = setting(
        "Goal",
        Colour::ALL.map(|colour| colour.word().to_owned()).into(),
        |level| level.goal() as usize,
        |level, index| level.set_goal(Colour::ALL[index]),
    );
    let rows = setting(
        "Rows",
        sides(),
        |level| level.height() - 1,
        |level, index| _ = level.resize(index + 1, level.width()),
    );
    let columns = setting(
        "Columns",
        sides(),
        |level| level.width() - 1,
        |level, index| _ = level.resize(level.height(), index + 1),
    );
    view! {
        <div class="field">
            <label for="level-name">"Name"</label>
            <input
                id="level-name"
                maxlength=MAX_NAME_CHARS.to_string()
                autocomplete="off"
                prop:value=move || designer.work.read().level.name().to_owned()
                on:input=move |event| rename(event_target_value(&event))
                on:blur=move |_| designer.end_step()
            />
        </div>
        <div class="options">{goal}{rows}{columns}</div>
    }
}

/// A list of choices, which the level gives and takes by index.
fn setting(
    label: &'static str,
    choices: Vec<String>,
    get: fn(&Draft) -> usize,
    set: fn(&mut Draft, usize),
) -> AnyView {
    let designer: Designer = expect_context();
    let options: Vec<_> = choices
        .iter()
        .map(|text| (text.clone(), text.clone()))
        .collect();
    let known = choices.clone();
    let value = move || known[get(&designer.work.read().level)].clone();
    let on_choose = move |chosen: String| {
        if let Some(index) = choices.iter().position(|text| *text == chosen) {
            designer.edit_once(&|work| set(&mut work.level, index));
        }
    };
    view! { <Select label options value on_choose /> }.into_any()
}
