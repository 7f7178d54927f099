//! A board with the method's marks on it.

use leptos::{ev, html, prelude::*};
use tilework_engine::slide::{
    Board, Cell, GAP, Move, Tile,
    method::{Aim, Goal, Task},
};
use web_sys::Element;

use super::wording;
use crate::{
    slide::{
        board::Rows,
        look::BoardLook,
        tile::{Accent, BoardFrame, Tiles},
        wording::tiles,
    },
    text::t,
    ui::{ClickFilter, arrow_class, focus_quietly},
};

#[derive(Clone, PartialEq)]
pub struct Scene {
    pub board: Board,
    pub accents: Vec<Accent>,
    /// A cell, and the tile that is to go there.
    pub target: Option<(Cell, Tile)>,
    pub caption: String,
}

impl Scene {
    pub fn plain(board: &Board) -> Self {
        Self {
            board: board.clone(),
            accents: Vec::new(),
            target: None,
            caption: String::new(),
        }
    }

    /// The aim's tile, its partner and its target.
    pub fn of_aim(board: &Board, aim: &Aim) -> Self {
        if aim.task == Task::Circle {
            let three = board.tiles().iter().filter(|it| !aim.finished.contains(it));
            return Self {
                caption: wording::aim(aim),
                ..Self::plain(board).marked(three.copied(), "partner")
            };
        }
        let target @ (_, tile) = wording::target(board, aim);
        let pair = [aim.tile].into_iter().chain(aim.partner);
        let others = pair.filter(|it| *it != tile && !aim.finished.contains(it));
        Self {
            target: Some(target),
            caption: wording::aim(aim),
            ..Self::plain(board)
                .marked([tile], "taught")
                .marked(others, "partner")
        }
    }

    pub fn of_goal(board: &Board, goal: Goal) -> Self {
        let (tiles, locked) = (goal.tiles(board.size()), goal.locked(board.size()));
        match goal.is_met(board) {
            true => Self::plain(board).locking([tiles, locked].concat()),
            false => Self::plain(board).marked(tiles, "partner").locking(locked),
        }
    }

    /// Locks these tiles, and dims all that have no mark.
    pub fn locking(self, locked: Vec<Tile>) -> Self {
        let scene = self.marked(locked, "locked");
        let is_plain = |tile: &Tile| scene.accents.iter().all(|it| it.tile != *tile);
        let others = Vec::from_iter(scene.board.tiles().iter().copied().filter(is_plain));
        scene.marked(others, "dimmed")
    }

    pub fn locked(&self) -> Vec<Tile> {
        let locked = self.accents.iter().filter(|it| it.class == "locked");
        locked.map(|it| it.tile).collect()
    }

    /// With an arrow on the tile that the aim moves first.
    pub fn showing_move(self, aim: &Aim) -> Self {
        let Some(&step) = aim.moves.steps().first() else {
            return self;
        };
        let tiles = self.board.tiles_moved_by(Move::single(step));
        self.marked(tiles.clone(), "hinted")
            .marked(tiles, arrow_class(step))
    }

    fn marked(mut self, tiles: impl IntoIterator<Item = Tile>, class: &'static str) -> Self {
        let accents = tiles.into_iter().map(|tile| Accent::new(tile, class));
        self.accents.extend(accents);
        self
    }
}

/// The dashed square, within a `BoardFrame`.
#[component]
pub fn TargetMark(#[prop(into)] target: Signal<Option<(Cell, Tile)>>) -> impl IntoView {
    let target = Memo::new(move |_| target.get());
    let draw = |(cell, tile): (Cell, Tile)| {
        view! {
            <div
                class="target-mark"
                aria-hidden="true"
                data-tile=(tile != GAP).then(|| tile.to_string())
                style=("--row", cell.row.to_string())
                style=("--col", cell.col.to_string())
            ></div>
        }
    };
    move || target.get().map(draw)
}

/// Without `on_tile` it is only to be watched.
#[component]
pub fn SceneBoard(
    scene: Memo<Scene>,
    #[prop(optional)] on_tile: Option<Callback<Tile>>,
) -> impl IntoView {
    let (node, clicks) = (NodeRef::<html::Div>::new(), ClickFilter::new());
    let board = Memo::new(move |_| scene.read().board.clone());
    let press = move |target: Element| {
        let tile = target
            .get_attribute("value")
            .and_then(|tile| tile.parse().ok());
        tile.zip(on_tile)
            .inspect(|(tile, on_tile)| on_tile.run(*tile));
    };
    let on_pointer = move |event: ev::PointerEvent| {
        clicks.note_press(&event);
        if event.button() == 0 {
            press(event_target(&event));
        }
    };
    let on_click = move |event: ev::MouseEvent| {
        if clicks.stands_alone(&event) {
            press(event_target(&event));
        }
    };
    let is_played = on_tile.is_some();
    let locked = move || {
        let locked = scene.read().locked();
        (!locked.is_empty()).then(|| t!("learn.locked-tiles", tiles = tiles(&locked)))
    };
    view! {
        <BoardFrame board look=Memo::new(|_| BoardLook::plain())>
            <div
                class="board"
                inert=!is_played
                role="application"
                tabindex="0"
                aria-label=t!("slide.board")
                aria-describedby=is_played.then_some("board-rows")
                node_ref=node
                on:pointerdown=on_pointer
                on:mousedown=move |event| focus_quietly(&event, node)
                on:click=on_click
            >
                <Tiles board accents=move || scene.read().accents.clone() />
            </div>
            <TargetMark target=move || scene.read().target />
        </BoardFrame>
        {is_played.then(|| view! { <Rows board hidden=false /> <p class="visually-hidden">{locked}</p> })}
    }
}
