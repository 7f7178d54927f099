//! Times Paint's solver and generator, and rates its levels:
//! `cargo bench --bench paint -- [levels] [curve] [generator] [open]`.
//!
//! `open` takes minutes, and runs only when named.

#[path = "../tests/paint_support/mod.rs"]
mod paint_support;

use std::{
    cmp::Reverse,
    env,
    time::{Duration, Instant},
};

use paint_support::{
    Prospects, Scatter, counted_plain_search, lucky_wins, plain_search_within, steps,
};
use tilework_engine::{
    Random,
    paint::{Board, Difficulty, Kind, Recipe, Solver, Verdict, chapters, generate, shipped_levels},
};

/// Keeps the plain search to about a gigabyte.
const MAX_PLAIN_POSITIONS: usize = 500_000;
const REPEAT_FOR: Duration = Duration::from_millis(200);
const RECIPES: u64 = 10;
const RANDOM_GAMES: usize = 5000;
const OPEN_LEVELS: usize = 30;

fn main() {
    let named: Vec<_> = env::args()
        .skip(1)
        .filter(|word| !word.starts_with('-'))
        .collect();
    let is_named = |part| named.iter().any(|word| word == part);
    if named.is_empty() || is_named("levels") {
        levels();
    }
    if named.is_empty() || is_named("curve") {
        curve();
    }
    if named.is_empty() || is_named("generator") {
        generator();
    }
    if is_named("open") {
        open_levels();
    }
}

/// The fastest of several runs, since a short one is easily disturbed.
fn timed<T>(work: impl Fn() -> T) -> (T, Duration) {
    let (first_start, mut fastest) = (Instant::now(), Duration::MAX);
    loop {
        let start = Instant::now();
        let result = work();
        fastest = fastest.min(start.elapsed());
        if first_start.elapsed() > REPEAT_FOR {
            return (result, fastest);
        }
    }
}

fn solve(board: &Board) -> ((Verdict, u64), Duration) {
    timed(|| {
        let mut solver = Solver::new(board);
        (solver.finish(), solver.progress().nodes)
    })
}

/// Every shipped level, hardest first, and the hardest ten against the plain search.
fn levels() {
    let solved = shipped_levels().map(|shipped| {
        let ((_, nodes), time) = solve(&shipped.level.board());
        (shipped, nodes, time)
    });
    let mut solved: Vec<_> = solved.collect();
    solved.sort_by_key(|&(_, nodes, _)| Reverse(nodes));
    println!("{:18} par    nodes     solver   plain search", "level");
    for (rank, (shipped, nodes, time)) in solved.into_iter().enumerate() {
        let par = shipped.level.par().unwrap_or(0);
        print!("{:18} {par:3} {nodes:8} {time:10.2?}", shipped.id);
        if rank < 10 {
            let (found, plain) =
                timed(|| plain_search_within(&shipped.level.board(), MAX_PLAIN_POSITIONS));
            assert!(found.is_none_or(|found| found == Some(par)));
            let note = if found.is_some() {
                ""
            } else {
                ", and unfinished"
            };
            print!(
                " {plain:9.2?} ({:.0} times as long{note})",
                plain.div_duration_f64(time)
            );
        }
        println!();
    }
}

/// Every shipped level in order of play, by two measures of difficulty.
fn curve() {
    println!(
        "\nchapter {:18} path      par longest  random play, 1 in  plain search     step",
        "level"
    );
    let (mut steepest, mut longer) = ((0.0, ""), 0);
    for (chapter, number) in chapters().iter().zip(1..) {
        let boards = chapter.levels.iter().map(|shipped| shipped.level.board());
        let rated: Vec<_> = boards.map(|board| Prospects::of(&board)).collect();
        let odds: Vec<_> = rated.iter().map(|prospects| prospects.odds()).collect();
        for ((shipped, prospects), step) in chapter.levels.iter().zip(rated).zip(steps(&odds)) {
            let (id, par) = (shipped.id, shipped.level.par().unwrap_or(0));
            let (longest, odds) = (prospects.longest_win.unwrap_or(0), prospects.odds());
            longer += usize::from(longest > par);
            let path = if shipped.is_challenge() {
                "challenge"
            } else {
                "main"
            };
            if let Some(step) = step.filter(|&step| !shipped.is_challenge() && step > steepest.0) {
                steepest = (step, id);
            }
            let positions = match counted_plain_search(&shipped.level.board(), MAX_PLAIN_POSITIONS)
            {
                (Some(_), positions) => positions.to_string(),
                (None, positions) => format!("over {positions}"),
            };
            let step = step.map_or(String::new(), |step| format!(" {step:7.1}×"));
            println!(
                "{number:7} {id:18} {path:9} {par:3} {longest:7} {odds:18.0} {positions:>13}{step}"
            );
        }
    }
    let count = shipped_levels().count();
    println!("Levels with a longer win than par: {longer} of {count}");
    println!(
        "Steepest step on the main path: {:.1}× ({})",
        steepest.0, steepest.1
    );
}

/// Every other recipe allows all kinds, and the rest none.
fn generator() {
    println!("\nsize difficulty  par (least, mean)  random play wins   slowest");
    for side in [3, 5, 7] {
        for difficulty in Difficulty::ALL {
            let (mut pars, mut wins, mut slowest) = (Vec::new(), 0, Duration::ZERO);
            for seed in 0..RECIPES {
                let kinds = Kind::ALL.into_iter().filter(|_| seed % 2 == 0).collect();
                let recipe = Recipe {
                    seed,
                    height: side,
                    width: side,
                    difficulty,
                    kinds,
                };
                let (level, time) = timed(|| generate(&recipe));
                pars.extend(level.par());
                wins += lucky_wins(&level.board(), RANDOM_GAMES, &mut Random::from_seed(seed));
                slowest = slowest.max(time);
            }
            let least = pars.iter().min().unwrap_or(&0);
            let mean = pars.iter().sum::<usize>() as f64 / pars.len() as f64;
            let share = 100.0 * wins as f64 / (pars.len() * RANDOM_GAMES) as f64;
            let difficulty = format!("{difficulty:?}");
            println!(
                "{side}×{side}  {difficulty:10} {least:11} {mean:6.1} {share:16.3}% {slowest:9.0?}"
            );
        }
    }
}

/// Random 5×7 levels with 15 dots and every kind of piece, from sparse to nearly full.
fn open_levels() {
    println!("\ntiles mobile  shortest unsolvable unproved     median    slowest");
    let mut random = Random::from_seed(1);
    for (tiles, mobile) in [
        (8, 3),
        (12, 8),
        (18, 4),
        (18, 7),
        (26, 5),
        (26, 10),
        (33, 15),
    ] {
        let (mut counts, mut times) = ([0; 3], Vec::new());
        for round in 0..OPEN_LEVELS {
            let (colours, nested, floors) = (2 + round % 3, random.below(3), random.below(7));
            let scatter = Scatter {
                height: 5,
                width: 7,
                colours,
                tiles,
                mobile,
                dots: 15,
                nested,
                floors,
            };
            let ((verdict, _), time) = solve(&scatter.draft(&mut random).board());
            counts[match verdict {
                Verdict::Shortest(_) => 0,
                Verdict::Unsolvable => 1,
                Verdict::Found(_) | Verdict::Unknown => 2,
            }] += 1;
            times.push(time);
        }
        times.sort();
        let [shortest, unsolvable, unproved] = counts;
        let (median, slowest) = (times[OPEN_LEVELS / 2], times[OPEN_LEVELS - 1]);
        println!(
            "{tiles:5} {mobile:6} {shortest:9} {unsolvable:10} {unproved:8} {median:10.1?} {slowest:10.1?}"
        );
    }
}
