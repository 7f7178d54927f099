//! Averages that are kept up game by game.

use tilework_engine::slide::stats::{AVERAGE_LENGTHS, Average, Measure, Tally};

use super::{WIN, result};

#[test]
fn a_tally_agrees_with_counting_afresh_and_names_the_games() {
    let won = *result("won", 0, WIN).summary();
    for measure in [Measure::Time, Measure::Pace] {
        let mut tally = Tally::new(measure);
        for number in 0..260 {
            let mut game = won;
            game.score.time = 1000 + number * 7919 % 5003;
            (game.standing.finished, game.standing.helped) = (number % 37 > 1, number % 11 == 0);
            tally.push(game);
            for length in AVERAGE_LENGTHS {
                let of = |games: &[_]| Average::of(length, &measure.series(games), measure);
                let average = tally.average(length);
                assert_eq!(average, of(tally.games()));
                assert_eq!(average.current, of(&tally.current_games(length)).current);
                assert_eq!(average.best, of(&tally.best_games(length)).current);
            }
        }
        assert!(tally.average(100).best.is_some());
    }
}
