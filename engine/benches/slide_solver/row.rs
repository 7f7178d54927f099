//! One row of the table: some searches, summed up.

use std::fs;

use tilework_engine::slide::solver::Best;

pub struct Run {
    pub best: Best,
    pub seconds: f64,
}

pub struct Row {
    name: &'static str,
    table_seconds: f64,
    /// The quickest first.
    runs: Vec<Run>,
}

impl Row {
    pub fn new(name: &'static str, table_seconds: f64, mut runs: Vec<Run>) -> Self {
        runs.sort_by(|one, other| one.seconds.total_cmp(&other.seconds));
        Self {
            name,
            table_seconds,
            runs,
        }
    }

    pub fn seconds(&self) -> f64 {
        self.runs.iter().map(|run| run.seconds).sum()
    }

    pub fn slowest_seconds(&self) -> f64 {
        self.runs.last().map_or(0.0, |run| run.seconds)
    }

    pub fn median_seconds(&self) -> f64 {
        self.runs
            .get(self.runs.len() / 2)
            .map_or(0.0, |run| run.seconds)
    }

    pub fn moves(&self) -> usize {
        self.runs.iter().map(|run| run.best.moves.len()).sum()
    }

    pub fn print_heading() {
        println!(
            "| Work | Tables | Solving | Slowest | Nodes | Nodes a second | Proven | Peak memory | Result |"
        );
        println!("{}|", "| --- ".repeat(9));
    }

    pub fn print(&self, result: &str) {
        let millions = self.runs.iter().map(|run| run.best.nodes).sum::<u64>() as f64 / 1e6;
        let proven = self
            .runs
            .iter()
            .filter(|run| run.best.is_shortest())
            .count();
        let cells = [
            self.name.to_owned(),
            format!("{:.2} s", self.table_seconds),
            format!("{:.3} s", self.seconds()),
            format!("{:.3} s", self.slowest_seconds()),
            format!("{millions:.1} M"),
            format!("{:.1} M", millions / self.seconds()),
            format!("{proven} of {}", self.runs.len()),
            peak_megabytes().map_or("unknown".to_owned(), |peak| format!("{peak:.0} MB")),
            result.to_owned(),
        ];
        println!("| {} |", cells.join(" | "));
    }
}

/// The most memory that the process has held so far, where Linux can tell. Like a wasm module's
/// memory, the figure never falls.
fn peak_megabytes() -> Option<f64> {
    let status = fs::read_to_string("/proc/self/status").ok()?;
    let peak = status
        .lines()
        .find_map(|line| line.strip_prefix("VmHWM:"))?;
    let kibibytes: f64 = peak.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024.0 / 1e6)
}
