//! Times another solver, as a separate program, on the same positions.

use std::{
    io::Write,
    process::{Command, Stdio},
    time::Instant,
};

use crate::{Fallible, positions::Position};

/// The time that the peer takes over the positions, less the time it takes to start with none.
pub fn solving_seconds(command: &str, positions: &[Position]) -> Fallible<f64> {
    let starting = run(command, &[])?;
    Ok(run(command, positions)? - starting)
}

fn run(command: &str, positions: &[Position]) -> Fallible<f64> {
    let input: String = positions
        .iter()
        .map(|position| format!("{}\n", position.board))
        .collect();
    let start = Instant::now();
    let mut child = Command::new("sh")
        .args(["-c", command])
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()?;
    // The input is smaller than a pipe's buffer. A peer that won't read it fails a check below.
    let _ = child
        .stdin
        .take()
        .map(|mut pipe| pipe.write_all(input.as_bytes()));
    let output = child.wait_with_output()?;
    let seconds = start.elapsed().as_secs_f64();
    if !output.status.success() {
        let message = String::from_utf8_lossy(&output.stderr);
        return Err(format!("The peer failed ({}): {}", output.status, message.trim()).into());
    }
    let answers = String::from_utf8_lossy(&output.stdout);
    let lengths = answers
        .lines()
        .map(|line| line.split('\t').next()?.parse().ok());
    if !lengths.eq(positions.iter().map(|position| position.shortest)) {
        return Err("The peer's lengths are not the published ones.".into());
    }
    Ok(seconds)
}
