//! The designer's page: the board, with the verdict, the palette and the controls around it.

use leptos::prelude::*;

use super::{
    canvas::Canvas,
    commands::{COMMANDS, Page},
    details::Details,
    library::Library,
    palette::Palette,
    state::Designer,
    text_sheet::TextSheet,
    user_level::title,
    verdict::VerdictLine,
};
use crate::{
    game::{GameLayout, Keymap, ShortcutList},
    paint::{navigation::route_of_level, settings_sheet::SettingsButton, state::Paint},
    platform::{files, page},
    text::t,
    ui::{
        Button, DialogButton, Draw, Look,
        icon::{self, Icon},
        lazy, provide_once,
    },
};

lazy!(pub designer_page in tools: Draw = || DesignerPage().into_any());

#[component]
fn DesignerPage() -> impl IntoView {
    let Paint {
        settings, to_edit, ..
    } = expect_context();
    let (designer, grid) = (provide_once(Designer::new), NodeRef::new());
    let keymap = Keymap::listen(settings.designer_keys, COMMANDS, Page { designer, grid });
    if let Some(tested) = to_edit.write_value().take() {
        designer.return_to(&tested);
    }
    page::scroll_to_top();
    on_cleanup(move || designer.library_open.set(false));

    let tool = move |label: String, icon: Icon, can: fn(Designer) -> bool, act: fn(Designer)| {
        let (disabled, on_press) = (move || !can(designer), move || act(designer));
        view! { <Button label look=Look::Tool icon disabled on_press /> }.into_any()
    };
    let is_playable = |designer: Designer| designer.playable().is_ok();
    let state = move || match &*designer.work.read() {
        work if work.faulty_text.is_some() => t!("designer.faulty"),
        work if work.unsaved => t!("designer.unsaved"),
        _ => String::new(),
    };
    let corner = move || {
        view! {
            <DialogButton label=t!("action.help") icon=icon::HELP look=Look::Bare>
                <p>{t!("designer.help")}</p>
                <ShortcutList keymap />
            </DialogButton>
            <SettingsButton />
        }
    };
    let report = move || {
        view! {
            <h2 class="visually-hidden">{t!("designer.title")}</h2>
            <VerdictLine />
            <div class="design-details">
                <Details />
                <div class="tools">
                    <DialogButton label=t!("designer.text") icon=icon::TEXT look=Look::Tool>
                        <TextSheet />
                    </DialogButton>
                    {tool(t!("action.share"), icon::LINK, is_playable, share)}
                    {tool(t!("designer.export"), icon::DOWNLOAD, |_| true, export)}
                    <Button
                        label=t!("designer.save-copy")
                        look=Look::Tool
                        icon=icon::COPY
                        once=true
                        on_press=move || designer.save_copy()
                    />
                </div>
                <p class="prompt">{state}</p>
            </div>
        }
    };
    let stage = move || {
        view! {
            <div class="easel"><Canvas grid /></div>
            <div class="controls">
                {tool(t!("action.undo"), icon::UNDO, Designer::can_undo, Designer::undo)}
                {tool(t!("action.redo"), icon::REDO, Designer::can_redo, Designer::redo)}
                {tool(t!("action.play"), icon::PLAY, is_playable, Designer::play)}
                <Button
                    label=t!("action.save")
                    look=Look::Tool
                    icon=icon::BOOKMARK
                    once=true
                    on_press=move || designer.save()
                />
                <DialogButton
                    label=t!("designer.library")
                    icon=icon::FOLDER
                    look=Look::Tool
                    open=designer.library_open
                >
                    <Library />
                </DialogButton>
            </div>
        }
    };
    view! { <GameLayout class="designer" corner report stage extras=Palette /> }
}

fn share(designer: Designer) {
    if let Ok(level) = designer.playable() {
        let link = route_of_level(&level, false).link();
        designer
            .services
            .notices
            .share(String::new(), link, t!("link.copied"));
    }
}

fn export(designer: Designer) {
    let level = &designer.work.read().level;
    let name = format!("paint-{}.txt", title(level));
    files::download_text(&name, "text/plain", &level.to_string());
}
