//! The help sheet: the rules, a picture of every piece, and the keys.

use leptos::prelude::*;

use super::board::Illustration;
use crate::{
    game::{Keymap, ShortcutList},
    text::{Message, msg, t},
    ui::{DialogButton, Look, icon},
};

/// The level text of a picture, a name, and what the piece does.
#[rustfmt::skip]
const PIECES: [(&str, Message, Message); 9] = [
    ("1 2 B  0 0 M B 3", msg!("piece.dots.name"), msg!("piece.dots.rule")),
    ("1 2 B  0 0 M B 1  0 1 I R", msg!("piece.painting.name"), msg!("piece.painting.rule")),
    ("2 2 B  0 0 M B 1  0 1 I G  1 1 I G  1 0 I G", msg!("piece.floods.name"), msg!("piece.floods.rule")),
    ("1 1 B  0 0 W", msg!("piece.wall.name"), msg!("piece.wall.rule")),
    ("1 1 B  0 0 I RYB", msg!("piece.nested-tile.name"), msg!("piece.nested-tile.rule")),
    ("1 1 B  0 0 P O", msg!("piece.painter.name"), msg!("piece.painter.rule")),
    ("1 1 B  0 0 L P", msg!("piece.lasting-painter.name"), msg!("piece.lasting-painter.rule")),
    ("1 2 B  0 0 ICE  0 1 ICE", msg!("piece.ice.name"), msg!("piece.ice.rule")),
    ("1 1 B  0 0 DOT", msg!("piece.spare-dot.name"), msg!("piece.spare-dot.rule")),
];

#[component]
pub fn HelpButton(open: RwSignal<bool>, keymap: Keymap) -> impl IntoView {
    let piece = |(text, name, rule): (_, Message, Message)| {
        view! {
            <li>
                <Illustration text />
                <p><b>{name.text()}</b>{rule.text()}</p>
            </li>
        }
    };
    view! {
        <DialogButton label=t!("action.help") look=Look::Bare icon=icon::HELP open>
            <p>{t!("paint.help.rules")}</p>
            <ul class="pieces">{PIECES.into_iter().map(piece).collect_view()}</ul>
            <p>{t!("paint.help.stars")}</p>
            <ShortcutList keymap />
        </DialogButton>
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::paint::Draft;

    #[test]
    fn every_picture_is_level_text() {
        for (text, ..) in super::PIECES {
            assert!(text.parse::<Draft>().is_ok(), "{text}");
        }
    }
}
