//! The saved-game file.

use tilework_engine::{
    Direction, Random,
    history::{Action, Event},
    slide::{Category, Deal, Difficulty, Game, Mode, Move, SavedGame, Size},
};

const FIXTURE: &str = include_str!("fixtures/v1/slide-game.txt");

fn read(text: &str) -> String {
    text.parse::<SavedGame>()
        .map_or_else(|error| error.to_string(), String::from)
}

#[test]
fn version_1_opens() {
    let SavedGame { game, clock } = FIXTURE.parse().unwrap();
    assert_eq!(game.board().to_string(), "1 2 0/4 5 3/7 8 6");
    assert_eq!((game.stage(), game.score().moves, clock), (1, 9, 2500));
    assert_eq!(read(FIXTURE), FIXTURE);
}

#[test]
fn a_game_comes_back_whole_but_can_set_no_best() {
    let mut random = Random::from_seed(2);
    let shuffled = Mode::ALL.iter().map(|&mode| {
        let (size, difficulty) = (Size::CLASSIC, Difficulty::Hard);
        Deal::shuffled(
            Category {
                size,
                difficulty,
                mode,
            },
            &mut Random::from_seed(3),
        )
    });
    for deal in shuffled.chain([Deal::unshuffled(Size::CLASSIC)]) {
        let mut game = Game::new(deal);
        for at in 0..200 {
            let slide = Action::Move(Move::single(Direction::ALL[random.below(4)]));
            let action = [slide, slide, Action::Undo, Action::Redo][random.below(4)];
            game.apply(Event { at: at * 7, action });
        }
        let saved = SavedGame { game, clock: 1500 };
        let SavedGame { game, clock } = saved.to_string().parse().unwrap();
        assert_eq!(
            (game.board(), game.score()),
            (saved.game.board(), saved.game.score())
        );
        assert_eq!((game.events(), clock), (saved.game.events(), 1500));
        assert!(game.deal().is_repeated() && game.competes_in().is_none());
    }
}

#[test]
fn an_editor_does_no_harm() {
    for text in [
        format!("\u{feff}{}", FIXTURE.replace('\n', " \r\n\r\n")),
        format!("My best game\n{}", FIXTURE.trim_end()),
        FIXTURE.replace('\n', "\r"),
        FIXTURE.replace(' ', "\u{a0}"),
        FIXTURE.to_uppercase(),
    ] {
        assert_eq!(read(&text), FIXTURE, "{text:?}");
    }
}

#[test]
fn a_file_that_was_cut_short_is_refused() {
    for end in 0..FIXTURE.trim_end().len() {
        assert!(FIXTURE[..end].parse::<SavedGame>().is_err(), "{end}");
    }
}

#[test]
fn every_refusal_names_its_cause() {
    for (old, new, cause) in [
        ("Slide", "Paint", "not a saved game"),
        ("version 1", "version 2", "newer Tilework"),
        ("of 3", "of 4", "Line 2"),
        ("of 3", "of 5", "Marathon of 5"),
        (
            "4 1 2",
            "1 4 2",
            "line 4 is wrong. This position can't be solved",
        ),
        ("0L.", "0U.", "Entry 1 of the moves is not possible"),
        ("Moves", "# Moves", "“Moves” line is missing"),
        ("2500", "99999999999", "Line 7"),
    ] {
        let message = read(&FIXTURE.replace(old, new));
        assert!(message.contains(cause), "{message}");
    }
    assert!(read(&" ".repeat(SavedGame::MAX_TEXT + 1)).contains("8 MB"));
}
