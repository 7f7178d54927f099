//! Results in storage: a row for each, and pages of their summaries, always written together.
//!
//! A new result waits in localStorage, which is written at once, until the database has it. So a
//! closing tab loses nothing, and where the database fails the results still last for the visit.

use leptos::task::spawn_local;
use tilework_engine::slide::stats::{GameResult, Page, ResultId, Summary};

use crate::{
    platform::{
        database::{self, Row, Transaction},
        record::Record,
        storage,
        storage_error::StorageError,
    },
    ui::lazy,
};

pub const WAITING: &str = "waiting-result.";

impl Record for GameResult {
    const PREFIX: &str = "result/";

    fn belongs_at(&self, key: &str) -> bool {
        key == result_key(self.summary().id)
    }
}

impl Record for Page {
    const PREFIX: &str = "summaries/";
}

/// Keeps a result, at a cost that does not depend on how many there are.
pub fn keep(result: GameResult) {
    let Summary { id, ended, .. } = *result.summary();
    let key = format!("{WAITING}{id}.{ended}");
    storage::save(&key, &result);
    settle_soon(vec![key]);
}

/// Stores the results that earlier visits left waiting.
pub fn settle_waiting() {
    settle_soon(storage::keys(WAITING));
}

lazy!(settler in sheets: fn(Vec<String>) = |keys| spawn_local(settle(keys)));

/// If the code for it won't come, the results go on waiting.
fn settle_soon(keys: Vec<String>) {
    if !keys.is_empty() {
        spawn_local(async move { _ = settler().await.map(|settle| settle(keys)) });
    }
}

async fn settle(keys: Vec<String>) {
    let stored = async {
        let transaction = Transaction::begin().await?;
        let rows = rows_to_add(&transaction, &load_waiting(&keys)).await?;
        transaction.commit(&rows, &[]).await
    };
    match stored.await {
        Ok(()) => keys.iter().for_each(|key| storage::remove(key)),
        Err(error) => error.report(),
    }
}

/// What the transaction must commit to add these results. [`Page::admit`] says which are news.
pub async fn rows_to_add(
    transaction: &Transaction,
    results: &[GameResult],
) -> Result<Vec<Row>, StorageError> {
    let mut rows = Vec::new();
    for (number, results) in by_page(results).into_iter().enumerate() {
        if results.is_empty() {
            continue;
        }
        let mut page = read_page(transaction, number).await?;
        let rows_before = rows.len();
        for result in results.into_iter().filter_map(|new| page.admit(new)) {
            rows.push(row(&result));
        }
        if rows.len() > rows_before {
            rows.push(Row::new(page_key(number), &page));
        }
    }
    Ok(rows)
}

/// Every result, in no order. It reads and checks every log, so it is for exports.
pub async fn all() -> Vec<GameResult> {
    let waiting: Vec<GameResult> = storage::load_all(WAITING);
    let mut all: Vec<_> = database::list_or_report(GameResult::PREFIX)
        .await
        .iter()
        .filter_map(Row::read)
        .collect();
    let mut pages = pages_of(&all);
    for result in &waiting {
        if let Some(news) = pages[result.summary().id.page()].admit(result) {
            all.retain(|old| old.summary().id != news.summary().id);
            all.push(news.into_owned());
        }
    }
    all
}

/// The summary of every result, in no order.
pub async fn summaries() -> Vec<Summary> {
    // Read first: one that is stored meanwhile is then met twice, rather than never.
    let waiting: Vec<GameResult> = storage::load_all(WAITING);
    let mut pages = vec![Page::default(); Page::COUNT];
    for page in database::list_or_report(Page::PREFIX)
        .await
        .iter()
        .filter_map(Row::read::<Page>)
    {
        if let Some(number) = page.summaries().first().map(|first| first.id.page()) {
            pages[number] = page;
        }
    }
    for result in &waiting {
        pages[result.summary().id.page()].admit(result);
    }
    pages
        .iter()
        .map(Page::summaries)
        .collect::<Vec<_>>()
        .concat()
}

pub async fn get(id: ResultId) -> Option<GameResult> {
    let mut found = load_waiting(&waiting_keys(id));
    let row = database::get(&result_key(id)).await;
    let row = row.inspect_err(|error| error.report()).ok().flatten();
    found.extend(row.and_then(|row| row.read()));
    found
        .into_iter()
        .max_by_key(|result| (result.summary().standing.finished, result.summary().ended))
}

/// Deletes a result, and returns it if it was there and is now gone.
pub async fn delete(id: ResultId) -> Option<GameResult> {
    let result = get(id).await;
    waiting_keys(id).iter().for_each(|key| storage::remove(key));
    let deleted = async {
        let transaction = Transaction::begin().await?;
        let mut page = read_page(&transaction, id.page()).await?;
        page.remove(id);
        let page = Row::new(page_key(id.page()), &page);
        transaction.commit(&[page], &[result_key(id)]).await
    };
    match deleted.await {
        Ok(()) => result,
        Err(error) => {
            error.report();
            let is_gone = get(id).await.is_none();
            result.filter(|_| is_gone)
        }
    }
}

/// Makes the pages afresh from the results, unless there are as many results as were listed.
/// They differ after damaged data has been set aside.
pub async fn mend_pages(listed: usize) -> Result<(), StorageError> {
    if !storage::keys(WAITING).is_empty() || database::count(GameResult::PREFIX).await? == listed {
        return Ok(());
    }
    let transaction = Transaction::begin().await?;
    let rows = transaction.list(GameResult::PREFIX).await?;
    let results: Vec<_> = rows.iter().filter_map(Row::read).collect();
    let pages = pages_of(&results).into_iter().enumerate();
    let rows: Vec<_> = pages
        .map(|(number, page)| Row::new(page_key(number), &page))
        .collect();
    transaction.commit(&rows, &[]).await
}

fn by_page(results: &[GameResult]) -> Vec<Vec<&GameResult>> {
    let mut pages = vec![Vec::new(); Page::COUNT];
    for result in results {
        pages[result.summary().id.page()].push(result);
    }
    pages
}

fn pages_of(results: &[GameResult]) -> Vec<Page> {
    let mut pages = vec![Page::default(); Page::COUNT];
    for result in results {
        pages[result.summary().id.page()].admit(result);
    }
    pages
}

async fn read_page(transaction: &Transaction, number: usize) -> Result<Page, StorageError> {
    let row = transaction.get(&page_key(number)).await?;
    Ok(row.and_then(|row| row.read()).unwrap_or_default())
}

fn load_waiting(keys: &[String]) -> Vec<GameResult> {
    keys.iter().filter_map(|key| storage::load(key)).collect()
}

fn waiting_keys(id: ResultId) -> Vec<String> {
    storage::keys(&format!("{WAITING}{id}."))
}

pub fn row(result: &GameResult) -> Row {
    Row::new(result_key(result.summary().id), result)
}

fn result_key(id: ResultId) -> String {
    format!("{}{id}", GameResult::PREFIX)
}

fn page_key(number: usize) -> String {
    format!("{}{number}", Page::PREFIX)
}
