//! The screen on which a lesson or a drill is played.

use leptos::prelude::*;
use tilework_engine::{
    Direction::{self, Down, Left, Right, Up},
    slide::{Move, Tile},
};

use crate::{
    game::{
        GameLayout, Keymap,
        commands::{Command, HINT, RESTART, movement, once},
    },
    slide::{
        method::{Scene, SceneBoard},
        state::Slide,
        wording,
    },
    text::{Words, msg, t},
    ui::{Cue, focus},
};

/// What the player can do there.
#[derive(Clone, Copy)]
pub struct Actions {
    /// Given only moves that are possible, and disturb no locked tile.
    pub play: Callback<Move>,
    pub hint: Callback<()>,
    pub restart: Callback<()>,
    /// Enter, once the goal is reached.
    pub go_on: Callback<()>,
}

#[derive(Clone, Copy)]
struct Page {
    slide: Slide,
    scene: Memo<Scene>,
    is_done: Signal<bool>,
    actions: Actions,
    /// The locked tile that was last pressed, until the next move.
    refused: RwSignal<Option<Tile>>,
}

#[rustfmt::skip]
const COMMANDS: &[Command<Page>] = &[
    (movement(Up, msg!("slide.key.up")), |page| page.push(Up)),
    (movement(Down, msg!("slide.key.down")), |page| page.push(Down)),
    (movement(Left, msg!("slide.key.left")), |page| page.push(Left)),
    (movement(Right, msg!("slide.key.right")), |page| page.push(Right)),
    (HINT, |page| page.actions.hint.run(())),
    (RESTART, |page| page.actions.restart.run(())),
    (once("carry-on", msg!("slide.key.carry-on"), &["Enter"]), |page| if page.is_done.get() { page.actions.go_on.run(()) }),
];

impl Page {
    fn push(self, direction: Direction) {
        let moves_gap = self.slide.settings.keys_move_gap.get();
        self.play(Move::single(if moves_gap {
            direction.opposite()
        } else {
            direction
        }));
    }

    fn play(self, slide: Move) {
        let moved = self.scene.read().board.tiles_moved_by(slide);
        if let Some(&tile) = moved.iter().find(|&&tile| self.is_locked(tile)) {
            return self.refuse(tile);
        }
        if moved.is_empty() || self.is_done.get() {
            return;
        }
        let gap = {
            let mut after = self.scene.read().board.clone();
            after.slide(slide);
            wording::gap(&after)
        };
        let said = t!(
            "slide.said.moved",
            tiles = wording::tiles(&moved),
            direction = slide.direction().words()
        );
        self.slide.say(&[said, gap]);
        self.actions.play.run(slide);
        let cue = if self.is_done.get() {
            Cue::Win
        } else {
            Cue::Slide
        };
        self.slide.services.preferences.play(cue);
    }

    fn is_locked(self, tile: Tile) -> bool {
        self.scene.read().locked().contains(&tile)
    }

    fn refuse(self, tile: Tile) {
        if !self.is_done.get() {
            self.refused.set(Some(tile));
            self.slide.services.preferences.play(Cue::Blocked);
        }
    }
}

#[component]
pub fn Table(
    title: String,
    scene: Memo<Scene>,
    #[prop(into)] is_done: Signal<bool>,
    actions: Actions,
    /// What stands under the title.
    #[prop(into)]
    figures: ViewFnOnce,
    /// What to do, or the card at the end.
    #[prop(into)]
    status: ViewFnOnce,
    /// The buttons under the board.
    children: Children,
) -> impl IntoView {
    let (slide, refused): (Slide, _) = (expect_context(), RwSignal::new(None));
    let page = Page {
        slide,
        scene,
        is_done,
        actions,
        refused,
    };
    Keymap::listen(slide.settings.keys, COMMANDS, page);
    focus::return_to_board();
    on_cleanup(move || slide.say(&[]));
    Effect::watch(
        move || scene.track(),
        move |_, _, _| refused.set(None),
        false,
    );
    let on_tile = Callback::new(move |tile| {
        let board = scene.read().board.clone();
        match board.cell_of(tile).and_then(|cell| board.slide_from(cell)) {
            _ if page.is_locked(tile) => page.refuse(tile),
            Some(slide) => page.play(slide),
            None => page.refuse(tile),
        }
    });
    let why_not = move || {
        refused
            .get()
            .map(|tile| match untrack(|| page.is_locked(tile)) {
                true => t!("learn.locked", tile),
                false => t!("learn.out-of-reach", tile),
            })
    };
    let report = move || {
        view! {
            <div class="game-score"><h2 class="level-title">{title}</h2> {figures.run()}</div>
            <div class="status">
                {status.run()}
                <p class="prompt refusal" role="status">{why_not}</p>
            </div>
        }
    };
    let stage = move || {
        view! {
            <div class="easel"><SceneBoard scene on_tile /></div>
            <div class="controls">{children()}</div>
        }
    };
    view! { <GameLayout class="lesson" corner=|| () report stage extras=|| () /> }
}
