//! What each piece does, and the explanation that a player gets on first meeting it.

use leptos::prelude::*;
use serde::{Deserialize, Serialize};
use tilework_engine::paint::{Kind, Level, shipped_levels};

use super::{board::Illustration, stars::Stars};
use crate::{
    platform::{
        page,
        record::Record,
        setting::{self, Setting},
    },
    text::{Message, msg, t},
    ui::{Button, Look},
};

/// The level text of a picture, a name, and what the piece does.
pub type Piece = (&'static str, Message, Message);

/// What every level has.
#[rustfmt::skip]
pub const BASICS: [Piece; 3] = [
    ("1 2 B  0 0 M B 3", msg!("piece.dots.name"), msg!("piece.dots.rule")),
    ("1 2 B  0 0 M B 1  0 1 I R", msg!("piece.painting.name"), msg!("piece.painting.rule")),
    ("2 2 B  0 0 M B 1  0 1 I G  1 1 I G  1 0 I G", msg!("piece.floods.name"), msg!("piece.floods.rule")),
];

#[rustfmt::skip]
pub fn piece(kind: Kind) -> Piece {
    match kind {
        Kind::Wall => ("1 1 B  0 0 W", msg!("piece.wall.name"), msg!("piece.wall.rule")),
        Kind::NestedTile => ("1 1 B  0 0 I RYB", msg!("piece.nested-tile.name"), msg!("piece.nested-tile.rule")),
        Kind::Painter => ("1 1 B  0 0 P O", msg!("piece.painter.name"), msg!("piece.painter.rule")),
        Kind::LastingPainter => ("1 1 B  0 0 L P", msg!("piece.lasting-painter.name"), msg!("piece.lasting-painter.rule")),
        Kind::Ice => ("1 1 B  0 0 ICE", msg!("piece.ice.name"), msg!("piece.ice.rule")),
        Kind::SpareDot => ("1 1 B  0 0 DOT", msg!("piece.spare-dot.name"), msg!("piece.spare-dot.rule")),
    }
}

/// What has been explained.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Explained {
    moving: bool,
    kinds: Vec<Kind>,
}

impl Record for Explained {
    const PREFIX: &str = setting::PREFIX;

    fn merge(self, theirs: Self) -> Self {
        let is_known = |kind: &Kind| self.kinds.contains(kind) || theirs.kinds.contains(kind);
        Self {
            moving: self.moving || theirs.moving,
            kinds: Kind::ALL.into_iter().filter(is_known).collect(),
        }
    }
}

/// What the player knows: what was explained, and whatever is in a level that they have stars for.
#[derive(Clone, Copy)]
pub struct Knowledge {
    pub explained: Setting<Explained>,
    pub stars: Stars,
}

impl Knowledge {
    pub fn knows(self, kind: Kind) -> bool {
        self.explained.get().kinds.contains(&kind)
            || shipped_levels().any(|it| self.stars.of(it.id) > 0 && kind.is_in(&it.level))
    }

    /// The level's pieces that are new, in the order that they are explained.
    pub fn new_in(self, level: &Level) -> Vec<Kind> {
        let is_new = |kind: &Kind| kind.is_in(level) && !self.knows(*kind);
        Kind::ALL.into_iter().filter(is_new).collect()
    }

    pub fn knows_moving(self) -> bool {
        self.explained.get().moving || shipped_levels().any(|level| self.stars.of(level.id) > 0)
    }

    /// How a move is made on this device, until the player knows.
    pub fn how_to_move(self) -> String {
        match self.knows_moving() {
            true => String::new(),
            false => t!("paint.prompt.moving", touch = page::is_touch()),
        }
    }

    /// A win shows that the explanations which were on show have served.
    pub fn note_win(self, level: &Level) {
        self.learn(true, self.new_in(level).first().copied());
    }

    pub fn learn_to_move(self) {
        self.learn(true, None);
    }

    fn learn(self, moving: bool, kind: Option<Kind>) {
        let kinds = Vec::from_iter(kind);
        let news = Explained { moving, kinds };
        self.explained.set(self.explained.get().merge(news));
    }
}

pub fn explanation(kind: Kind) -> String {
    let (_, name, rule) = piece(kind);
    t!("piece.new", name = name.text(), rule = rule.text())
}

/// Explains the pieces one by one, as the player asks for the next.
#[component]
pub fn NewPiece(knowledge: Knowledge, kinds: Memo<Vec<Kind>>) -> impl IntoView {
    let kind = Memo::new(move |_| kinds.read().first().copied());
    let label = move || match kinds.read().len() {
        ..=1 => t!("piece.got-it"),
        _ => t!("piece.next"),
    };
    let picture = move || {
        kind.get()
            .map(|kind| view! { <Illustration text=piece(kind).0 /> })
    };
    let accept = move || knowledge.learn(false, kind.get());
    view! {
        <div class="new-piece">
            {picture}
            <p>{move || kind.get().map(explanation)}</p>
            <Button label look=Look::Inline once=true on_press=accept />
        </div>
    }
}

#[cfg(test)]
mod tests {
    use tilework_engine::paint::Draft;

    use super::*;

    #[test]
    fn every_picture_shows_its_piece() {
        for (text, ..) in BASICS {
            assert!(text.parse::<Draft>().is_ok(), "{text}");
        }
        for kind in Kind::ALL {
            assert!(kind.is_in(&piece(kind).0.parse().unwrap()), "{kind:?}");
        }
    }
}
