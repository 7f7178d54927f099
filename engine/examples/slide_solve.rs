//! Solves the Slide positions on standard input, one a line, as the app does.
//!
//! For each it prints the length, `optimal` or `found`, and the solution, separated by tabs.
//! A bad line gets a message on standard error and exit status 2; the others are still solved.
//!
//! ```text
//! echo '4 1 2/5 0 3/7 8 6' | cargo run --release --example slide_solve
//! ```

use std::{
    collections::HashMap,
    error::Error,
    io::{self, BufRead, Write},
    process::ExitCode,
};

use tilework_engine::slide::{
    Board, Size,
    solver::{Best, DEFAULT_NODES, Search, Tables},
};

fn main() -> ExitCode {
    let mut status = ExitCode::SUCCESS;
    let mut complain = |message: String| {
        // With standard error closed too, the status is all that is left to tell.
        let _ = writeln!(io::stderr(), "{message}");
        status = ExitCode::from(2);
    };
    match solve_lines(&mut complain) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => complain(error.to_string()),
        _ => {}
    }
    status
}

fn solve_lines(mut complain: impl FnMut(String)) -> io::Result<()> {
    let mut tables = HashMap::new();
    let mut number = 0_u64;
    for chunk in io::stdin().lock().split(b'\n') {
        // A line may end in LF, CRLF or CR alone.
        let chunk = chunk?;
        for line in chunk
            .strip_suffix(b"\r")
            .unwrap_or(&chunk)
            .split(|&byte| byte == b'\r')
        {
            number += 1;
            match read(line) {
                Ok(None) => {}
                Ok(Some(board)) => {
                    let best = solve(&board, &mut tables);
                    let label = if best.is_shortest() {
                        "optimal"
                    } else {
                        "found"
                    };
                    writeln!(
                        io::stdout(),
                        "{}\t{label}\t{}",
                        best.moves.len(),
                        best.moves
                    )?;
                }
                Err(error) => complain(format!("Line {number}: {error}")),
            }
        }
    }
    Ok(())
}

/// The position on a line, unless the line is blank.
fn read(line: &[u8]) -> Result<Option<Board>, Box<dyn Error>> {
    let text = str::from_utf8(line).map_err(|_| "The text is not UTF-8.")?;
    let text = text.trim_start_matches('\u{feff}').trim();
    Ok((!text.is_empty()).then(|| text.parse()).transpose()?)
}

/// The small tables settle most positions at once; the large ones are built for the first that
/// they don't.
fn solve(board: &Board, tables: &mut HashMap<Size, Tables>) -> Best {
    let unbuilt = Tables::new(board.size());
    let tables = tables.entry(unbuilt.size()).or_insert(unbuilt);
    while !tables.is_ready() {
        tables.build(u64::MAX);
    }
    let mut search = Search::new(board);
    search.advance(tables, DEFAULT_NODES / 4);
    while !search.best().is_shortest() && !tables.is_complete() {
        tables.build(u64::MAX);
    }
    search.advance(tables, DEFAULT_NODES - DEFAULT_NODES / 4);
    search.best().clone()
}
