//! Every result, as a table for a spreadsheet.

use leptos::prelude::*;
use tilework_engine::slide::stats::{GameResult, csv, csv_with_notes};

use crate::{
    platform::{
        files::{self, TextWriter},
        time,
    },
    slide::results::{
        sessions::Sessions,
        store::{self, oldest_first},
    },
    text::{Words, t},
    ui::{Notices, Progress},
};

const ROWS_AT_ONCE: usize = 100;

pub async fn download(notices: Notices, sessions: Sessions) {
    let progress = Progress::start(notices, t!("stats.exporting"));
    let (mut results, mut damaged) = (Vec::new(), 0_usize);
    let mut take = |found: Result<GameResult, String>| match found {
        Ok(result) => results.push(result),
        Err(_) => damaged += 1,
    };
    progress.begin(0.6);
    let read = store::for_each(&progress, &mut take).await;

    progress.begin(0.4);
    let order = Vec::from_iter(oldest_first(results.iter().map(|it| it.summary().ended)));
    let has_notes = sessions.all.read_untracked().len() > 1
        || results.iter().any(|it| !it.comment().is_empty());
    let write = |batch: &[usize]| {
        let batch = batch.iter().map(|&index| &results[index]);
        match has_notes {
            true => csv_with_notes(batch, time::file_text, |id| untrack(|| sessions.name(id))),
            false => csv(batch, time::file_text),
        }
    };
    let (mut table, heading) = (TextWriter::default(), write(&[]));
    table.push(&heading);
    for (number, batch) in order.chunks(ROWS_AT_ONCE).enumerate() {
        let rows = write(batch);
        table.push(rows.strip_prefix(&heading).unwrap_or(&rows));
        progress
            .step((number * ROWS_AT_ONCE) as f64 / order.len() as f64)
            .await;
    }
    if let Some(table) = table.finish("text/csv;charset=utf-8") {
        files::download("tilework-results.csv", &table);
    }
    match read {
        Err(it) => notices.warn(t!(
            "stats.partly-exported",
            count = results.len(),
            cause = it.words()
        )),
        Ok(()) if damaged > 0 => notices.warn(t!("stats.left-out", damaged)),
        Ok(()) => {}
    }
}
