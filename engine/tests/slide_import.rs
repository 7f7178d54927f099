//! Text from other programs: what it is taken for, and what is said when it can't be used.

#![cfg(test)]

use tilework_engine::{
    Random,
    history::{Action, Event},
    slide::{
        Deal, Game,
        import::{Import, Notation, Solution, Source},
    },
};

const IN_PLAY: &str = "4 1 2/5 0 3/7 8 6";
const OTHER: &str = "1 5 2/0 4 3/7 8 6";
const SAVE: &str =
    "SAVEFILE:41:Simon Tatham's Portable Puzzle Collection\nVERSION :1:1\nGAME    :7:Fifteen
PARAMS  :3:4x4\nCPARAMS :3:3x2\nDESC    :11:4,1,2,5,3,0\nNSTATES :1:4\nSTATEPOS:1:3
MOVE    :4:M0,1\nMOVE    :4:M0,0\nMOVE    :4:M1,0\n";

fn import(text: &str) -> Result<Import, String> {
    let game = Game::new(Deal::given(IN_PLAY.parse().unwrap()));
    Import::read(text, &game).map_err(|error| error.to_string())
}

fn read(text: &str) -> String {
    let readings = match import(text) {
        Ok(Import::Game(saved)) => return format!("game at {}", saved.game.board()),
        Ok(Import::Solution) => return "solution".to_owned(),
        Ok(Import::Positions(readings)) => readings,
        Err(error) => return error,
    };
    let words = readings.iter().map(|it| {
        let source = if it.source == Source::Written {
            String::new()
        } else {
            format!(" {:?}", it.source)
        };
        let solution = it.solution.as_ref().map(|moves| format!(" by {moves}"));
        format!("{}{source}{}", it.board, solution.unwrap_or_default())
    });
    Vec::from_iter(words).join(" or ")
}

/// Each also as Windows saves it, under a title.
fn expect(cases: &[(&str, &str)]) {
    for (text, expected) in cases {
        assert_eq!(read(text), *expected, "{text:?}");
        let saved = format!("\u{feff}My puzzle\n\n{text}\n\n").replace('\n', "\r\n");
        assert_eq!(read(&saved), *expected, "{saved:?}");
    }
}

#[test]
fn a_position_is_found_however_it_is_spelled() {
    let forms = [
        "152043786",
        "152/043/786",
        "152\n_43\n786",
        "state = \"152043786\"",
        "int board[3][3] = {{1, 5, 2}, {0, 4, 3}, {7, 8, 6}};",
        "tensor([[ 1,  5,  2],\n        [-1,  4,  3],\n        [ 7,  8,  6]], dtype=torch.int8)",
        "1 5 2 # the 1st row\n0 4 3 // gap here\n7 8 6",
        "   0  1  2\n0  1  5  2\n1  0  4  3\n2  7  8  6",
        "row,a,b,c\nA,1,5,2\nB,0,4,3\nC,7,8,6",
        "1: 1 5 2\n2: 0 4 3\n3: 7 8 6",
        "17  1 5 2 0 4 3 7 8 6",
        "Start:\n1 5 2\n0 4 3\n7 8 6\nGoal:\n1 2 3\n4 5 6\n7 8 0",
    ];
    expect(&forms.map(|text| (text, OTHER)));
    expect(&[(
        "0x123456789abcd0ef",
        "1 2 3 4/5 6 7 8/9 10 11 12/13 0 14 15",
    )]);
}

#[test]
fn a_position_and_its_solution_stay_two_things() {
    let solved = format!("{OTHER} by LDLU2");
    let scrambled = format!("{OTHER} Scramble by LDLU2");
    expect(&[
        ("1 5 2/0 4 3/7 8 6\tLDLU2", &solved),
        (
            "(1.250)\t5\t4.000\t1 5 2/0 4 3/7 8 6\tLDLU2\t04 Apr 2025, 8:15",
            &solved,
        ),
        (
            "1.250 5 4.000 1 5 2\\0 4 3\\7 8 6 LDLU2 04 Apr 2025, 8:15",
            &solved,
        ),
        (
            "1.250\n5\n4.000\n\n1 5 2/0 4 3/7 8 6\n\nLDLU2\n\n04 Apr 2025, 8:15",
            &solved,
        ),
        ("D2 R\nU R\n\nLDL\nU2", &scrambled),
        ("Scramble: D2 R U R\nSolution: LDLU2", &scrambled),
        ("D2 R\nU R", &format!("{OTHER} Scramble")),
    ]);
}

#[test]
fn several_readings_are_all_offered() {
    let both = format!("{OTHER} or {IN_PLAY}");
    expect(&[
        ("2\n1 5 2\n0 4 3\n7 8 6\n4 1 2\n5 0 3\n7 8 6", &both),
        ("1 5 2/0 4 3/7 8 6\n4 1 2/5 0 3/7 8 6", &both),
        ("152043786\n412503786", &both),
        (
            "Time List:\n1. (9.81)[a slip]   D2 R U R   @2025-04-04 08:15:00\n2. 1:02.20+   D",
            &format!("{OTHER} Scramble or 1 2 3/4 5 0/7 8 6 Scramble"),
        ),
        (
            &format!("{OTHER}\n{IN_PLAY}\n").repeat(7),
            "The text holds more than 12 positions.",
        ),
    ]);
}

#[test]
fn another_goal_is_converted_or_named() {
    let converted = "1 2 3/4 5 6/0 7 8 GapFirst";
    expect(&[
        ("# Goal: gap first\n1 2 0\n3 4 5\n6 7 8", converted),
        (
            "Goal:\n0 1 2\n3 4 5\n6 7 8\nStart:\n1 2 0\n3 4 5\n6 7 8",
            converted,
        ),
        (
            "start = [1,2,0,3,4,5,6,7,8]\ngoal = [0,1,2,3,4,5,6,7,8]",
            converted,
        ),
        (
            "# goal: snail\n3\n1 2 3\n0 8 4\n7 6 5",
            "The position is for a spiral goal.",
        ),
        (
            "1 2 3/0 8 4/7 6 5\nTarget: 1 2 3/8 0 4/7 6 5",
            "The position is for a spiral goal.",
        ),
        (
            "1 2 3/4 5 6/0 7 8\nGoal: 8 7 6/5 4 3/2 1 0",
            "The position is for another goal.",
        ),
        (
            "1 0 2 3 4 5 6 7 8 9 10 11 12 13 14 15",
            "The position can be solved only for the goal with the gap first.",
        ),
        ("My goal is 10 seconds\n1 5 2\n0 4 3\n7 8 6", OTHER),
    ]);
}

#[test]
fn a_refusal_names_the_true_cause() {
    let large = (0..40)
        .map(|row| Vec::from_iter((0..30).map(|col| (row * 30 + col).to_string())).join(" "));
    expect(&[
        (
            &Vec::from_iter(large).join("\n"),
            "A board is 2 to 16 tiles each way, and this one is 30 wide and 40 tall.",
        ),
        (
            "3\n1 5x 2\n0 4 3\n7 8 6",
            "“5x” in row 1 is not a tile's number.",
        ),
        (
            "1 5 2 # top\n0 4\n7 8 6",
            "Row 2 is too short: it should have 3 cells, and has 2.",
        ),
    ]);
}

#[test]
fn a_solution_is_read_in_any_notation_and_is_no_scramble() {
    for (text, notation) in [
        ("RDL2U2", Notation::Tiles),
        ("Solution: RDLLUU\nMoves: 6", Notation::Tiles),
        (
            "Found a solution\r\n['Right', 'Down', 'Left', 'Left', 'Up', 'Up']",
            Notation::Tiles,
        ),
        ("lurrdd", Notation::Gap),
        (
            "left -> up -> right -> right -> down -> down",
            Notation::Gap,
        ),
        ("[5, 4, 1, 2, 3, 6]", Notation::Numbers),
        ("5 4 2 6", Notation::Numbers),
    ] {
        let solution = Solution::read(text, &IN_PLAY.parse().unwrap()).unwrap();
        assert_eq!(
            (solution.moves.to_string(), solution.notation),
            ("RDL2U2".to_owned(), notation)
        );
        assert_eq!(read(text), "solution", "{text:?}");
    }
}

#[test]
fn a_save_of_tathams_opens_at_its_size_with_its_history() {
    let Ok(Import::Game(mut saved)) = import(SAVE) else {
        panic!("{}", read(SAVE));
    };
    assert_eq!(saved.game.deal().start().to_string(), "4 1 2/5 3 0");
    assert_eq!(saved.game.board().to_string(), "0 1 2/4 5 3");
    let action = Action::Redo;
    saved.game.apply(Event { at: 0, action });
    assert_eq!(saved.game.board().to_string(), "1 0 2/4 5 3");
    expect(&[
        (&SAVE[3..], "game at 0 1 2/4 5 3"),
        (
            &SAVE.replace("MOVE    :4:M0,0", "RESTART :11:4,1,2,5,3,0"),
            "game at 4 1 2/5 3 0",
        ),
        (
            &SAVE.replace("Fifteen", "Sixteen"),
            "It is a save of Sixteen, not of Fifteen.",
        ),
        (
            &SAVE.replace("M0,0", "M9,9"),
            "The save's MOVE record is missing or damaged.",
        ),
        (
            &SAVE[..SAVE.len() - 16],
            "The save's MOVE record is missing or damaged.",
        ),
    ]);
}

#[test]
fn any_text_is_read_or_refused() {
    let pieces = Vec::from_iter(SAVE.split_inclusive([':', '\n']).chain([
        "goal",
        "gap first",
        "\n",
        "\r",
        "#",
        "[",
        "]",
        "é",
        "1. ",
        "D R",
        "solution",
        "152043786",
        OTHER,
        " ",
        "-1",
        "0x",
        "1 2\n3 0",
    ]));
    let mut random = Random::from_seed(1);
    for _ in 0..20_000 {
        read(&String::from_iter(
            (0..random.below(12)).map(|_| pieces[random.below(pieces.len())]),
        ));
    }
    // A reader that took quadratic time would not get through these.
    for unit in [
        "1 ",
        "1 2\n",
        "goal 1\n",
        "DU",
        "D\n",
        "1. D\n",
        "1 2/3 0 a ",
    ] {
        assert!(read(&unit.repeat(200_000 / unit.len())).len() < 300);
    }
}
