//! Measures the Slide solver natively, on one thread, and prints a Markdown table.
//!
//! ```text
//! cargo bench -p tilework-engine --bench slide_solver -- [--peer COMMAND]
//! ```
//!
//! A peer is a shell command that reads and answers as the `slide_solve` example does.

mod peer;
mod positions;
mod row;

use std::{env, error::Error, process::ExitCode, time::Instant};

use positions::Position;
use row::{Row, Run};
use tilework_engine::slide::{
    Move, Size,
    solver::{DEFAULT_NODES, Search, Tables},
};

type Fallible<T> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    match peer_command().and_then(|peer| measure(peer.as_deref())) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn peer_command() -> Fallible<Option<String>> {
    // Cargo adds `--bench` by itself.
    let arguments: Vec<String> = env::args()
        .skip(1)
        .filter(|word| word != "--bench")
        .collect();
    match arguments.as_slice() {
        [] => Ok(None),
        [option, command] if option == "--peer" => Ok(Some(command.clone())),
        _ => Err("Usage: slide_solver [--peer COMMAND]".into()),
    }
}

fn measure(peer: Option<&str>) -> Fallible<()> {
    let korf100 = positions::read(positions::KORF_100)?;
    Row::print_heading();
    let seconds = measure_classic(&korf100)?;
    measure_large("5×5", positions::KORF_24)?;
    measure_large("Random 10×10", positions::RANDOM_10X10)?;
    measure_large("Random 16×16", positions::RANDOM_16X16)?;
    if let Some(command) = peer {
        let theirs = peer::solving_seconds(command, &korf100)?;
        let ratio = theirs / seconds;
        println!(
            "\nKorf's 100: the peer takes {theirs:.2} s, {ratio:.1} times our {seconds:.3} s."
        );
    }
    Ok(())
}

/// Prints the rows for 4×4, and returns the seconds that Korf's 100 take with all tables built.
fn measure_classic(korf100: &[Position]) -> Fallible<f64> {
    let mut tables = Tables::new(Size::CLASSIC);
    let small = build(&mut tables, Tables::is_ready);
    let row = Row::new(
        "Korf's 100, small tables",
        small,
        solve_all(korf100, &tables)?,
    );
    let first_hint = small + row.slowest_seconds();
    row.print(&format!(
        "slowest first hint, with building, {first_hint:.2} s"
    ));

    let runs = korf100
        .iter()
        .map(|position| after_a_wrong_move(position, &tables));
    let row = Row::new(
        "Hint after a wrong move",
        small,
        runs.collect::<Fallible<_>>()?,
    );
    row.print(&format!("median {:.1} ms", row.median_seconds() * 1e3));

    let deepest = positions::read(positions::DEPTH_80)?;
    let row = Row::new(
        "80 moves, small tables",
        small,
        solve_all(&deepest, &tables)?,
    );
    row.print(&format!(
        "mean length {:.1}",
        row.moves() as f64 / deepest.len() as f64
    ));

    let all = small + build(&mut tables, Tables::is_complete);
    let row = Row::new("Korf's 100, all tables", all, solve_all(korf100, &tables)?);
    row.print(&format!("lengths sum to {}", row.moves()));
    Ok(row.seconds())
}

fn measure_large(name: &'static str, text: &str) -> Fallible<()> {
    let positions = positions::read(text)?;
    let size = positions
        .first()
        .ok_or("There are no positions.")?
        .board
        .size();
    let row = Row::new(name, 0.0, solve_all(&positions, &Tables::new(size))?);
    let share_of = |total: usize| row.moves() as f64 / total as f64;
    let lesson = |position: &Position| Search::new(&position.board).best().moves.len();
    row.print(
        &match positions.iter().map(|position| position.shortest).sum() {
            Some(shortest) => format!("{:.3} times the optimum", share_of(shortest)),
            None => {
                let saving = 1.0 - share_of(positions.iter().map(lesson).sum());
                format!("{:.0}% shorter than Teach me", saving * 100.0)
            }
        },
    );
    Ok(())
}

fn build(tables: &mut Tables, is_done: fn(&Tables) -> bool) -> f64 {
    let start = Instant::now();
    while !is_done(tables) {
        tables.build(u64::MAX);
    }
    start.elapsed().as_secs_f64()
}

fn solve_all(positions: &[Position], tables: &Tables) -> Fallible<Vec<Run>> {
    positions
        .iter()
        .map(|position| solve(position, tables))
        .collect()
}

/// Times one search from nothing, and checks what it finds.
fn solve(position: &Position, tables: &Tables) -> Fallible<Run> {
    let start = Instant::now();
    let mut search = Search::new(&position.board);
    search.advance(tables, DEFAULT_NODES);
    let (seconds, best) = (start.elapsed().as_secs_f64(), search.best().clone());
    let mut board = position.board.clone();
    let solves = best.moves.iter().all(|slide| board.slide(slide)) && board.is_solved();
    let is_possible = |shortest| (best.lower_bound..=best.moves.len()).contains(&shortest);
    if !solves || !position.shortest.is_none_or(is_possible) {
        return Err(format!("The answer for {} is wrong.", position.board).into());
    }
    Ok(Run { best, seconds })
}

/// A player who follows the hints needs no search, so this one makes another move.
fn after_a_wrong_move(position: &Position, tables: &Tables) -> Fallible<Run> {
    let hint = solve(position, tables)?.best.moves.steps().first().copied();
    let mut board = position.board.clone();
    let mut others = tilework_engine::Direction::ALL
        .into_iter()
        .filter(|&step| Some(step) != hint);
    others.find(|&step| board.slide(Move::single(step)));
    solve(
        &Position {
            board,
            shortest: None,
        },
        tables,
    )
}
