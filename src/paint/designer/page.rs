//! The designer's page: the board, with the verdict, the palette and the controls around it.

use leptos::{html, prelude::*};

use super::{
    Designer,
    canvas::Canvas,
    details::Details,
    library::{Library, title},
    palette::Palette,
    text_sheet::TextSheet,
    verdict::VerdictLine,
};
use crate::{
    paint::route,
    platform::files,
    ui::{
        Button, DialogButton, Look, ShortcutList,
        icon::{self, Icon},
    },
};

const HELP: &str = "Choose a colour and a tool, then tap cells or drag across them. Tile places a \
    tile or changes its outer colour, + Dot lets it move, and + Layer wraps it in the chosen \
    colour. Painters, lasting painters, ice and spare dots can lie under a tile. Erase takes \
    the tile first, then what is under it.";

#[component]
pub fn DesignerPage() -> impl IntoView {
    let designer: Designer = expect_context();
    let grid = NodeRef::<html::Div>::new();
    designer.keymap.listen(move |command| {
        if let Some(grid) = grid.get().filter(|_| command.uses_cursor()) {
            let _ = grid.focus();
        }
        command.run(designer);
    });
    window().scroll_to_with_x_and_y(0.0, 0.0);
    on_cleanup(move || designer.library_open.set(false));

    let tool =
        move |label: &'static str, icon: Icon, can: fn(Designer) -> bool, act: fn(Designer)| {
            let (disabled, on_press) = (move || !can(designer), move || act(designer));
            view! { <Button label look=Look::Tool icon disabled on_press /> }.into_any()
        };
    let is_playable = |designer: Designer| designer.playable().is_ok();
    let state = move || match &*designer.work.read() {
        work if work.faulty_text.is_some() => "The text has an error, and is not on the board.",
        work if work.unsaved => "Unsaved changes",
        _ => "",
    };
    view! {
        <div class="game designer">
            <div class="game-corner">
                <DialogButton label="Help" icon=icon::HELP look=Look::Bare>
                    <p>{HELP}</p>
                    <ShortcutList keymap=designer.keymap />
                </DialogButton>
            </div>
            <div class="game-report">
                <h2 class="visually-hidden">"Level designer"</h2>
                <VerdictLine />
                <div class="design-details">
                    <Details />
                    <div class="tools">
                        <DialogButton label="Text" icon=icon::TEXT look=Look::Tool>
                            <TextSheet />
                        </DialogButton>
                        {tool("Share", icon::LINK, is_playable, share)}
                        {tool("Export", icon::DOWNLOAD, |_| true, export)}
                    </div>
                    <p class="prompt">{state}</p>
                </div>
            </div>
            <div class="game-stage">
                <Canvas grid />
                <div class="controls">
                    {tool("Undo", icon::UNDO, Designer::can_undo, Designer::undo)}
                    {tool("Redo", icon::REDO, Designer::can_redo, Designer::redo)}
                    {tool("Play", icon::PLAY, is_playable, Designer::play)}
                    {tool("Save", icon::BOOKMARK, |_| true, Designer::save)}
                    <DialogButton
                        label="My levels"
                        icon=icon::FOLDER
                        look=Look::Tool
                        open=designer.library_open
                    >
                        <Library />
                    </DialogButton>
                </div>
            </div>
            <div class="game-extras">
                <Palette />
            </div>
        </div>
    }
}

fn share(designer: Designer) {
    if let Ok(level) = designer.playable() {
        designer
            .paint
            .notices
            .share("Link", String::new(), route::link_to(&level));
    }
}

fn export(designer: Designer) {
    let level = &designer.work.read().level;
    let name = format!("paint-{}.txt", title(level));
    files::download_text(&name, "text/plain", &level.to_string());
}
