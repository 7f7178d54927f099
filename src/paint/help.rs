//! The help sheet: the rules, a picture of every piece, and the keys.

use leptos::prelude::*;

use super::{Paint, board::Illustration};
use crate::ui::{DialogButton, Look, ShortcutList, icon};

/// The level text of a picture, a name, and what the piece does.
const PIECES: [(&str, &str, &str); 9] = [
    (
        "1 2 B  0 0 M B 3",
        "Dots",
        "Each move spends one. Toward a free cell, the tile moves there.",
    ),
    (
        "1 2 B  0 0 M B 1  0 1 I R",
        "Painting",
        "Toward another colour, the tile stays and paints. Painted tiles keep their dots.",
    ),
    (
        "2 2 B  0 0 M B 1  0 1 I G  1 1 I G  1 0 I G",
        "Floods",
        "Paint spreads through all the tiles of one colour that share a side.",
    ),
    (
        "1 1 B  0 0 W",
        "Wall",
        "It never moves, and takes no paint.",
    ),
    (
        "1 1 B  0 0 I RYB",
        "Nested tile",
        "Paint changes only its outer layer, which merges with the next if they match.",
    ),
    (
        "1 1 B  0 0 P O",
        "Painter",
        "It paints the first tile of another colour that moves in, and floods from there.",
    ),
    (
        "1 1 B  0 0 L P",
        "Lasting painter",
        "A painter that is never used up.",
    ),
    (
        "1 2 B  0 0 ICE  0 1 ICE",
        "Ice",
        "A tile slides on until it leaves the ice or meets something, all for one dot.",
    ),
    (
        "1 1 B  0 0 DOT",
        "Spare dot",
        "The first tile that moves in picks it up.",
    ),
];

#[component]
pub fn HelpButton(open: RwSignal<bool>) -> impl IntoView {
    let Paint { settings, .. } = expect_context();
    let piece = |(text, name, rule)| {
        view! {
            <li>
                <Illustration text />
                <p><b>{name}</b>{rule}</p>
            </li>
        }
    };
    view! {
        <DialogButton label="Help" look=Look::Bare icon=icon::HELP open>
            <p>
                "Give every layer of every tile the colour of the border. "
                "Swipe from a tile with dots, or tap it and then one of its arrows. "
                "With the keyboard, go to a tile, pick it up, and press a direction."
            </p>
            <ul class="pieces">{PIECES.into_iter().map(piece).collect_view()}</ul>
            <p>
                "The par is the fewest moves that win. It earns three stars, and up to two more "
                "moves earn two. Any other win earns one, as does a win with a hint or the "
                "solution. Undo is free."
            </p>
            <ShortcutList keymap=settings.keymap />
        </DialogButton>
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::paint::Draft;

    #[test]
    fn every_picture_is_level_text() {
        for (text, name, _) in super::PIECES {
            assert!(text.parse::<Draft>().is_ok(), "{name}");
        }
    }
}
