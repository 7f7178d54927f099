//! Reads a Paint level on standard input, and prints its best solution, one move a line.
//!
//! With no solution it prints `unsolvable` or `unknown`. Bad text ends with exit status 2.

use std::{
    error::Error,
    io::{self, Read, Write},
    process::ExitCode,
};

use tilework_engine::paint::{Level, MAX_TEXT_BYTES, Solver, Verdict};

fn main() -> ExitCode {
    let level = match read_level() {
        Ok(level) => level,
        Err(error) => {
            eprintln!("{error}");
            return ExitCode::from(2);
        }
    };
    let verdict = Solver::new(&level.board()).finish();
    if matches!(verdict, Verdict::Found(_)) {
        eprintln!("This solution may not be the shortest.");
    }
    let answer = match verdict {
        Verdict::Shortest(moves) | Verdict::Found(moves) => {
            moves.iter().map(|played| format!("{played}\n")).collect()
        }
        Verdict::Unsolvable => "unsolvable\n".to_owned(),
        Verdict::Unknown => "unknown\n".to_owned(),
    };
    match io::stdout().write_all(answer.as_bytes()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(_) => ExitCode::FAILURE,
    }
}

fn read_level() -> Result<Level, Box<dyn Error>> {
    let mut bytes = Vec::new();
    // One byte past the limit is enough to have endless input refused.
    io::stdin()
        .take(MAX_TEXT_BYTES as u64 + 1)
        .read_to_end(&mut bytes)?;
    Ok(Level::from_file(&bytes)?)
}
