//! An average as slidysim writes it.

use super::{Average, Figure, GameResult, Measure, Timestamp, measure::decimal};
use crate::slide::Board;

pub(super) const MONTHS: [&str; 12] = [
    "Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec",
];
const COLUMNS: [Measure; 3] = [Measure::Time, Measure::Moves, Measure::Pace];
/// Stands for what an imported result does not know.
pub(super) const UNKNOWN: &str = "-";

/// A line for each solve, then the three averages, then the deviation of the counted times.
/// `date` spells a moment as `2026-12-25 14:05:09`.
pub fn slidysim_text(results: &[GameResult], date: impl Fn(Timestamp) -> String) -> String {
    let series = COLUMNS.map(|measure| {
        let figure = |it: &GameResult| {
            it.summary()
                .figure(measure)
                .filter(|_| it.summary().standing.finished)
        };
        Vec::from_iter(results.iter().map(figure))
    });
    let dropped = [0, 1, 2].map(|column| COLUMNS[column].dropped(&series[column]));
    let mut text = String::new();
    for (index, result) in results.iter().enumerate() {
        let (summary, game) = (result.summary(), result.game());
        for (measure, dropped) in COLUMNS.into_iter().zip(&dropped) {
            text += &match summary.figure(measure).map(|it| measure.write_bare(it)) {
                None => UNKNOWN.to_owned(),
                Some(time) if measure == Measure::Time && !summary.standing.finished => {
                    bracketed(format!("DNF({time})"), dropped[index])
                }
                Some(figure) => bracketed(figure, dropped[index]),
            };
            text.push('\t');
        }
        let boards = Vec::from_iter(game.deal().boards().map(Board::to_string)).join(" | ");
        let solution = Some(game.line().to_string()).filter(|moves| !moves.is_empty());
        let (solution, date) = (solution.as_deref().unwrap_or(UNKNOWN), date(summary.ended));
        text += &format!(
            "{boards}\t{solution}\t{}\n",
            their_date(&date).unwrap_or(date)
        );
    }
    let averages = [0, 1, 2].map(|column| {
        let average = Average::of(results.len(), &series[column], COLUMNS[column]).current;
        let missing = if column == 0 { "DNF" } else { UNKNOWN };
        average.map_or(missing.to_owned(), |it| COLUMNS[column].write_bare(it))
    });
    let counted = series[0].iter().zip(&dropped[0]).filter(|it| !it.1);
    let counted: Option<Vec<Figure>> = counted.map(|it| *it.0).collect();
    let deviation = counted.and_then(|times| deviation(&times));
    let deviation = deviation.map_or(UNKNOWN.to_owned(), decimal);
    format!("{text}\n{}\n{deviation}\n", averages.join("\t"))
}

fn bracketed(figure: String, is_dropped: bool) -> String {
    if is_dropped {
        format!("({figure})")
    } else {
        figure
    }
}

/// `25 Dec 2026, 9:05`
fn their_date(date: &str) -> Option<String> {
    let parts = Vec::from_iter(date.split(['-', ' ', ':']));
    let [year, month, day, hour, minute, ..] = parts[..] else {
        return None;
    };
    let month = MONTHS.get(month.parse::<usize>().ok()?.checked_sub(1)?)?;
    Some(format!(
        "{day} {month} {year}, {}:{minute}",
        hour.parse::<u8>().ok()?
    ))
}

/// Of the whole population, cut to a thousandth.
fn deviation(times: &[Figure]) -> Option<Figure> {
    let (count, times) = (
        times.len() as u128,
        times.iter().map(|&time| u128::from(time)),
    );
    let (sum, squares): (u128, u128) = (times.clone().sum(), times.map(|it| it * it).sum());
    (count * squares - sum * sum)
        .isqrt()
        .checked_div(count)?
        .try_into()
        .ok()
}
