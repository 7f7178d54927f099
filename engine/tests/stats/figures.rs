//! Averages, bests and charts.

use tilework_engine::{
    Random,
    slide::stats::{AVERAGE_LENGTHS, Average, Figure, Measure, Progress, histogram},
};

use crate::{WIN, result};

fn random_series(random: &mut Random, length: usize, most: Figure) -> Vec<Option<Figure>> {
    let figures: Vec<Figure> = (0..200).map(|step| most * step * step / 40_000).collect();
    let finished: Vec<bool> = (0..25).map(|index| index > 0).collect();
    (0..length)
        .map(|_| (random.pick(&figures).copied()).filter(|_| *random.pick(&finished).unwrap()))
        .collect()
}

/// The definition, word for word.
fn plain_average(games: &[Option<Figure>], dropped: usize, measure: Measure) -> Option<Figure> {
    let mut games = games.to_vec();
    match measure {
        Measure::Pace => games.sort(),
        _ => games.sort_by_key(|game| game.unwrap_or(Figure::MAX)),
    }
    let kept = &games[dropped..games.len() - dropped];
    Some(kept.iter().copied().sum::<Option<Figure>>()? / kept.len() as u64)
}

#[test]
fn averages_match_their_definition() {
    let mut random = Random::from_seed(1);
    for length in (0..240).step_by(4).chain([5, 11, 49, 50, 99]) {
        let series = random_series(&mut random, length, 60_000);
        for (size, dropped) in AVERAGE_LENGTHS.into_iter().zip([1, 1, 3, 5]) {
            for measure in [Measure::Time, Measure::Pace] {
                let all = series.windows(size);
                let all = all.map(|games| plain_average(games, dropped, measure));
                let expected = Average {
                    current: all.clone().next_back().flatten(),
                    best: match measure {
                        Measure::Pace => all.flatten().max(),
                        _ => all.flatten().min(),
                    },
                };
                assert_eq!(Average::of(size, &series, measure), expected);
            }
        }
    }
}

#[test]
fn one_unfinished_game_in_five_is_dropped_and_two_leave_no_average() {
    let series = [Some(1000), None, Some(2000), Some(3000), Some(4001), None];
    let average = Average::of(5, &series, Measure::Time);
    assert_eq!((average.current, average.best), (None, Some(3000)));
}

#[test]
fn marked_games_stay_out_of_averages_and_helped_ones_set_no_best() {
    let logs = [
        WIN,
        "0R.10p",
        "0R.10p.10D.10L2.10U2",
        "0R.1h.1D.1L2.1U2",
        "0R.1z.1y.1D.1L2.900U2",
    ];
    let games = logs.map(|log| *result("a", 0, log).summary());
    assert_eq!(Measure::Time.series(&games), [Some(1250), None]);
    assert_eq!(Measure::Moves.series(&games), [Some(6000), None]);
    assert_eq!(Measure::Slides.series(&games), [Some(4000), None]);
    assert_eq!(Measure::Pace.series(&games), [Some(4800), None]);
    assert_eq!(Measure::Time.best(&games), Some(40));
    assert_eq!(Measure::Pace.best(&games), Some(150_000));
}

#[test]
fn figures_are_written_as_players_know_them() {
    assert_eq!(Measure::Time.write(67_050), "1:07.050");
    assert_eq!(Measure::Moves.write(48_000), "48");
    assert_eq!(Measure::Moves.write(48_333), "48.333");
    assert_eq!(Measure::Pace.write(6000), "6.000");
    assert_eq!(Measure::Time.write_short(60_000), "1:00");
    assert_eq!(Measure::Time.write_short(7500), "0:07.5");
    assert_eq!(Measure::Moves.write_short(100_000), "100");
}

#[test]
fn charts_stay_small_and_leave_no_game_out() {
    let mut random = Random::from_seed(2);
    for length in [2, 12, 100, 101, 5000] {
        for most in [0, 900, 70_000, u32::MAX.into()] {
            for measure in [Measure::Time, Measure::Moves, Measure::Pace] {
                let series = random_series(&mut random, length, most);
                let bins = histogram(&series, measure);
                assert!(bins.len() <= 14);
                let binned: usize = bins.iter().map(|bin| bin.games).sum();
                assert_eq!(binned, series.iter().flatten().count());

                let Progress { stretches, scale } = Progress::of(&series, measure).unwrap();
                assert!(stretches.len() <= 100 && (2..=6).contains(&scale.len()));
                let last = stretches.last().unwrap();
                assert_eq!(last.last, length);
                assert_eq!(last.average, Average::of(12, &series, measure).current);
                let figures = stretches
                    .iter()
                    .flat_map(|it| [it.mean, it.average, it.best]);
                let range = scale[0]..*scale.last().unwrap();
                assert!(figures.flatten().all(|figure| range.contains(&figure)));
            }
        }
    }
    assert_eq!(Progress::of(&[None], Measure::Time), None);
    assert_eq!(Progress::of(&[], Measure::Time), None);
    assert_eq!(histogram(&[None], Measure::Time), []);
}

#[test]
fn one_very_slow_game_does_not_flatten_the_histogram() {
    let times = (0..99).map(|game| 10_000 + game * 100).chain([3_600_000]);
    let bins = histogram(&times.map(Some).collect::<Vec<_>>(), Measure::Time);
    let ends = |index: usize| (bins[index].from, bins[index].below, bins[index].games);
    assert_eq!(ends(0), (10_000, Some(11_000), 10));
    assert_eq!(ends(10), (20_000, None, 1));
}
