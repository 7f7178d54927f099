//! What Endless mode's levels are like, and the controls that choose it.

use leptos::prelude::*;
use tilework_engine::paint::{Difficulty, Kind, Recipe};

use super::{Paint, attempt::Origin};
use crate::platform::page;
use crate::{
    platform::{chance, setting::Setting},
    ui::{Button, Choice, ChoiceSelect, Dialog, Look, Select, Switch},
};

/// Each kind with the name of its setting and its label.
const KINDS: [(Kind, &str, &str); 6] = [
    (Kind::Wall, "paint.endless.walls", "Walls"),
    (Kind::NestedTile, "paint.endless.nested", "Nested tiles"),
    (Kind::Painter, "paint.endless.painters", "Painters"),
    (
        Kind::LastingPainter,
        "paint.endless.lasting",
        "Lasting painters",
    ),
    (Kind::Ice, "paint.endless.ice", "Ice"),
    (Kind::SpareDot, "paint.endless.spare-dots", "Spare dots"),
];

#[derive(Clone, Copy)]
pub struct EndlessSettings {
    side: Setting<usize>,
    difficulty: Setting<Difficulty>,
    /// Whether each of [`KINDS`] is allowed.
    allowed: [Setting<bool>; KINDS.len()],
}

impl EndlessSettings {
    pub fn load() -> Self {
        Self {
            side: Setting::new("paint.endless.side", 4),
            difficulty: Setting::new("paint.endless.difficulty", Difficulty::Easy),
            allowed: KINDS.map(|(_, name, _)| Setting::new(name, true)),
        }
    }

    /// A recipe with a fresh seed.
    pub fn recipe(self) -> Recipe {
        let kinds = KINDS
            .iter()
            .zip(self.allowed)
            .filter(|(_, allowed)| allowed.get());
        Recipe {
            seed: chance::random().below(usize::MAX) as u64,
            height: self.side.get(),
            width: self.side.get(),
            difficulty: self.difficulty.get(),
            kinds: kinds.map(|(&(kind, ..), _)| kind).collect(),
        }
    }
}

impl Choice for Difficulty {
    const ALL: &[Self] = &Self::ALL;

    fn label(self) -> &'static str {
        match self {
            Self::Easy => "Easy",
            Self::Medium => "Medium",
            Self::Hard => "Hard",
        }
    }
}

/// Any change brings a new level, as in Slide.
#[component]
pub fn EndlessOptions() -> impl IntoView {
    let paint: Paint = expect_context();
    let settings = paint.settings.endless;
    let sides = Recipe::SIDES.map(|side| (side.to_string(), format!("{side}×{side}")));
    let choose_side = move |side: String| {
        if let Ok(side) = side.parse() {
            settings.side.set(side);
            paint.generate(Origin::Endless);
        }
    };
    let choose_difficulty = move |difficulty| {
        settings.difficulty.set(difficulty);
        paint.generate(Origin::Endless);
    };
    let pieces_open = RwSignal::new(false);
    let new_level = move || {
        pieces_open.set(false);
        page::scroll_to_top();
        paint.generate(Origin::Endless);
    };
    let switch = |((.., label), setting): ((Kind, &str, &'static str), _)| {
        view! {
            <Switch label setting />
        }
    };
    view! {
        <div class="endless-options">
            <Select
                label="Size"
                options=Vec::from_iter(sides)
                value=move || settings.side.get().to_string()
                on_choose=choose_side
            />
            <ChoiceSelect
                label="Difficulty"
                value=move || settings.difficulty.get()
                on_choose=choose_difficulty
            />
            <Button label="Pieces" on_press=move || pieces_open.set(true) />
            <Button label="New level" on_press=new_level />
        </div>
        <Dialog title="Pieces" open=pieces_open>
            <p class="hint-text">"Each new level uses up to three of the kinds that you allow."</p>
            {KINDS.into_iter().zip(settings.allowed).map(switch).collect_view()}
            <Button label="New level" look=Look::Primary on_press=new_level />
        </Dialog>
    }
}
