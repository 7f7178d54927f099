//! Paint's rules, each shown on a small board, and its games in a history.

mod paint_support;

use paint_support::{random_game, small_draft};
use tilework_engine::{
    Random,
    history::{Action, Event, History, MoveCode, write_log},
    paint::{Board, Cell, Colour, Draft, EditError, Floor, Level, Move, Tile, Unplayable, stars},
};

#[expect(clippy::unwrap_used, reason = "a test's own text")]
fn played(text: &str, codes: &str) -> Board {
    let mut board = text.parse::<Draft>().unwrap().board();
    for code in codes.split_whitespace() {
        board.make(Move::from_code(code).unwrap()).unwrap();
    }
    board
}

/// The grid after some moves, with rows parted by slashes.
fn after(text: &str, codes: &str) -> String {
    let grid = played(text, codes).to_string();
    let rows = grid
        .lines()
        .skip(1)
        .map(|row| row.split_whitespace().collect::<Vec<_>>().join(" "));
    rows.collect::<Vec<_>>().join(" / ")
}

#[test]
fn a_dot_moves_a_tile_or_paints_its_neighbour() {
    let level = "1 3 B  0 0 M B 2  0 2 M R 3";
    assert_eq!(after(level, "R0x0"), ". B1 R3");
    assert_eq!(after(level, "R0x0 R0x1"), ". B B3");
}

#[test]
fn there_is_no_move_toward_an_edge_a_wall_or_the_same_colour() {
    let board = played("2 2 B  0 0 M R 1  0 1 W  1 0 I RG", "");
    assert_eq!(board.moves().count(), 0);
    assert!(board.is_lost());
    let far_away = Move::from_code("D4294967295x0").unwrap();
    assert!(board.clone().make(far_away).is_none());
}

#[test]
fn a_flood_follows_sides_and_tells_its_distances() {
    let level = "2 4 B  0 0 M B 1  0 1 I R  0 2 I R  1 1 I R  1 3 I R";
    assert_eq!(after(level, "R0x0"), "B B B . / . B . R");
    let board = played(level, "R0x0");
    let wave: Vec<_> = board
        .latest()
        .unwrap()
        .painted
        .iter()
        .map(|tile| (tile.tile, tile.distance))
        .collect();
    assert_eq!(wave, [(1, 0), (3, 1), (2, 1)]);
}

#[test]
fn paint_changes_only_outer_layers_and_equal_layers_merge() {
    assert_eq!(
        after("1 4 G  0 0 M YP 1  0 1 I BYG  0 2 I BR  0 3 I RB", "R0x0"),
        "YP YG YR RB"
    );
    assert_eq!(after("1 3 G  0 0 M BBYYG 2  0 2 I R", "R0x0"), ". BYG1 R");
    assert_eq!(after("1 2 G  0 0 M G 1  0 1 I RGBYPO", "R0x0"), "G GBYPO");
}

#[test]
fn a_win_needs_every_layer_and_ends_the_game() {
    assert!(!played("1 2 B  0 0 M B 1  0 1 I RG", "R0x0").is_won());
    let board = played("2 2 B  0 0 M B 5  0 1 I RB  1 0 P R  1 1 W", "R0x0");
    assert!(board.is_won() && !board.is_lost());
    assert_eq!(board.moves().count(), 0);
}

#[test]
fn a_painter_floods_from_the_new_cell_and_is_used_up() {
    let level = "2 3 B  0 0 M R 2  1 0 I R  0 1 P B  0 2 I R";
    assert_eq!(after(level, "R0x0"), ". B1 B / R . .");
}

#[test]
fn only_entry_in_another_colour_sets_a_painter_off() {
    let level = "2 3 G  0 0 M B 3  0 1 P B  0 2 M R 1";
    assert_eq!(after(level, "R0x0 L0x2"), ". R2_b R / . . .");
    assert_eq!(after(level, "R0x0 L0x2 D0x1 U1x1"), ". B B / . . .");
    assert_eq!(after("1 2 G  0 0 M R 1  0 0 P B", "R0x0"), "_b R");
}

#[test]
fn a_lasting_painter_acts_again() {
    assert_eq!(
        after("2 2 G  0 0 M R 2  0 1 L B  1 1 M Y 1", "R0x0 L0x1 U1x1"),
        "B B=b / . ."
    );
}

#[test]
fn ice_carries_a_tile_until_it_ends_or_something_is_in_the_way() {
    let slide = |rest| {
        after(
            &format!("1 4 G  0 0 M R 1  0 1 ICE  0 2 ICE  {rest}"),
            "R0x0",
        )
    };
    assert_eq!(slide(""), ". ~ ~ R");
    assert_eq!(slide("0 3 ICE"), ". ~ ~ R~");
    assert_eq!(slide("0 3 W"), ". ~ R~ #");
    assert_eq!(slide("0 3 I B"), ". ~ R~ B");
    assert_eq!(slide("0 3 P B"), ". ~ ~ B");
}

#[test]
fn a_spare_dot_is_picked_up_once() {
    let level = "1 2 G  0 0 M R 9  0 1 DOT";
    assert_eq!(after(level, "R0x0"), ". R9");
    assert_eq!(after(level, "R0x0 L0x1 R0x0"), ". R7");
}

#[test]
fn an_outcome_is_told_in_words() {
    let board = played("1 4 G  0 0 M R 1  0 1 ICE  0 2 P G  0 3 I RG", "R0x0");
    assert_eq!(
        board.latest().unwrap().describe(),
        "Slid right to row 1, column 3. Painted 2 tiles green. 1 tile lost a layer. The painter is used up."
    );
}

#[test]
fn a_history_undoes_and_replays_any_game() {
    let mut random = Random::from_seed(1);
    for _ in 0..500 {
        let start = small_draft(&mut random).board();
        let (line, end) = random_game(&start, &mut random);
        assert!(end.is_won() != end.is_lost());
        assert!(
            end.tiles()
                .enumerate()
                .all(|(id, (cell, _))| end.tile_id(cell) == Some(id))
        );
        let mut history = History::new(start.clone());
        for &played in &line {
            history
                .apply(Event {
                    at: 5,
                    action: Action::Move(played),
                })
                .unwrap();
        }
        let log = write_log(history.events(), 0..line.len());
        assert_eq!(
            History::replay(start.clone(), &log).unwrap().current(),
            &end
        );
        while history
            .apply(Event {
                at: 9,
                action: Action::Undo,
            })
            .is_some()
        {}
        assert_eq!(history.current(), &start);
    }
}

#[test]
fn stars_fall_with_extra_moves_and_with_help() {
    assert_eq!(
        [4, 5, 6, 7, 8].map(|moves| stars(moves, 5, false)),
        [3, 3, 2, 2, 1]
    );
    assert_eq!(stars(5, 5, true), 1);
}

#[test]
fn a_draft_is_edited_piece_by_piece() {
    let mut draft: Draft = "2 2 B  par 3  0 0 W  1 1 I R".parse().unwrap();
    let (corner, tile) = (Cell::new(0, 0), Tile::plain(Colour::Blue));
    draft.set_tile(Cell::new(2, 0), Some(tile));
    assert_eq!(draft.resize(13, 1), Err(EditError::Size));
    assert_eq!(draft.par(), Some(3));

    draft.set_tile(corner, Some(tile));
    draft.set_floor(corner, Floor::Ice);
    draft.resize(1, 3).unwrap();
    assert_eq!(draft.to_string(), "1 3 B\n0 0 ICE\n0 0 I B\n");
    assert_eq!(Level::try_from(draft.clone()), Err(Unplayable::AlreadyWon));
    draft.erase(corner);
    assert_eq!(draft.to_string(), "1 3 B\n0 0 ICE\n");
    draft.erase(corner);
    assert_eq!(draft.to_string(), "1 3 B\n");
    assert_eq!(Level::try_from(draft), Err(Unplayable::Empty));
}
