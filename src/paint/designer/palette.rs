//! The choice of a colour and of a tool.

use leptos::prelude::*;
use tilework_engine::paint::Colour;

use super::{state::Designer, tool::Tool};
use crate::{paint::board::BoardPicture, text::t, ui::Choice};

#[component]
pub fn Palette() -> impl IntoView {
    let colours = Colour::ALL.map(|colour| swatch(colour.label(), None, Some(colour)));
    let tools = Tool::all().map(|tool| swatch(tool.label(), Some(tool), None));
    view! {
        <div class="swatches colours" role="group" aria-label=t!("designer.colour")>
            {Vec::from(colours)}
        </div>
        <div class="swatches" role="group" aria-label=t!("designer.tool")>
            {tools.collect_view()}
        </div>
    }
}

/// A button that changes one half of the brush.
fn swatch(label: String, tool: Option<Tool>, colour: Option<Colour>) -> AnyView {
    let Designer { brush, .. } = expect_context();
    let choice = move || {
        let (old_tool, old_colour) = brush.get();
        (tool.unwrap_or(old_tool), colour.unwrap_or(old_colour))
    };
    let board = Memo::new(move |_| tool.unwrap_or(Tool::Tile).sample(choice().1).board());
    let class = if tool == Some(Tool::Erase) {
        "illustration eraser"
    } else {
        "illustration"
    };
    view! {
        <button
            type="button"
            class="button tool"
            aria-pressed=move || (choice() == brush.get()).to_string()
            on:click=move |_| brush.set(choice())
        >
            <span class=class><BoardPicture board /></span>
            <span>{label}</span>
        </button>
    }
    .into_any()
}
