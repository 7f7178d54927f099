//! Results as a table for a spreadsheet.

use super::{GameResult, Measure, Timestamp, measure::decimal};
use crate::slide::Board;

/// The byte-order mark tells Excel that the text is UTF-8.
const HEADING: &str = "\u{feff}Date,Size,Deal,Mode,Finished,Marks,Seconds,Moves,Slides,\
                       Moves a second,Position,Solution\r\n";

/// What a cell of Excel holds. A longer one would spill into the next row.
const LONGEST_CELL: usize = 32_767;

/// A row for each result, in the order given. `date` spells a moment.
pub fn csv<'a>(
    results: impl IntoIterator<Item = &'a GameResult>,
    date: impl Fn(Timestamp) -> String,
) -> String {
    let mut table = HEADING.to_owned();
    for result in results {
        let (summary, game) = (result.summary(), result.game());
        let (group, score, standing) = (summary.group, summary.score, summary.standing);
        let timed = |measure: Measure| {
            let figure = measure.of(score).filter(|_| group.mode.is_timed());
            figure.map(decimal).unwrap_or_default()
        };
        let positions: Vec<String> = game.deal().boards().map(Board::to_string).collect();
        let solution = Some(game.line().to_string()).filter(|text| text.len() <= LONGEST_CELL);
        let cells = [
            date(summary.ended),
            group.size.into(),
            group.source.name().to_owned(),
            group.mode.name().to_owned(),
            if standing.finished { "yes" } else { "no" }.to_owned(),
            // No cell holds a comma or a quotation mark, so none needs quoting.
            standing.marks().replace(',', ""),
            timed(Measure::Time),
            score.moves.to_string(),
            score.slides.to_string(),
            timed(Measure::Pace),
            positions.join(" | "),
            solution.unwrap_or_default(),
        ];
        table += &cells.join(",");
        table += "\r\n";
    }
    table
}
