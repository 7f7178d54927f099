//! Results in storage: a row for each, and pages of their summaries, always written together.
//!
//! A new result waits in localStorage, which is written at once, until the database has it. So a
//! closing tab loses nothing, and where the database fails the results still last for the visit.

use leptos::task::spawn_local;
use tilework_engine::slide::stats::{GameResult, Page, ResultId, SessionId, Summary, Timestamp};

use crate::{
    data::Task,
    game::versions,
    platform::{
        database::{self, NewRow, Row, Scan, Transaction},
        record::{self, Record},
        storage,
        storage_error::StorageError,
    },
    ui::{Progress, lazy},
};

pub const WAITING: &str = "waiting-result.";

/// A result as its page lists it.
pub type Entry = (Summary, SessionId);

impl Record for GameResult {
    const PREFIX: &str = "result/";
    const VERSION: u32 = versions::LATEST;

    fn version(&self) -> u32 {
        version_of((*self.summary(), self.session())).max(1 + u32::from(self.is_imported()))
    }

    fn belongs_at(&self, key: &str) -> bool {
        key == result_key(self.summary().id)
    }
}

impl Record for Page {
    const PREFIX: &str = "summaries/";
    const VERSION: u32 = versions::LATEST;

    fn version(&self) -> u32 {
        self.entries().map(version_of).max().unwrap_or(1)
    }
}

/// Version 1 has only the first session.
fn version_of((Summary { group, .. }, session): Entry) -> u32 {
    let of_group = versions::of_size(group.size).max(versions::of_mode(group.mode));
    of_group.max(1 + u32::from(session != 0))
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

lazy!(settler in sheets: fn(Vec<String>) = |keys| {
    spawn_local(async move { settle(&keys).await.unwrap_or_else(StorageError::report) })
});

/// If the code for it won't come, the results go on waiting.
fn settle_soon(keys: Vec<String>) {
    if !keys.is_empty() {
        spawn_local(async move { _ = settler().await.map(|settle| settle(keys)) });
    }
}

async fn settle(keys: &[String]) -> Result<(), StorageError> {
    // One that can't be got at now goes on waiting.
    let load = |key| Some((key, storage::load::<GameResult>(key)?));
    let (keys, results): (Vec<&str>, Vec<_>) =
        keys.iter().map(String::as_str).filter_map(load).unzip();
    database::change(async |it| add(it, &results, &|_| {}).await).await?;
    keys.into_iter().for_each(storage::remove);
    Ok(())
}

/// Stores those of the results that [`Page::admit`] takes for news, and returns how many they are.
pub async fn add(
    transaction: &Transaction,
    results: &[GameResult],
    show_progress: &dyn Fn(f64),
) -> Result<usize, StorageError> {
    let mut news = 0;
    for (number, results) in by_page(results).into_iter().enumerate() {
        if results.is_empty() {
            continue;
        }
        let (mut page, news_before) = (read_page(transaction, number).await?, news);
        for result in results.into_iter().filter_map(|new| page.admit(new)) {
            transaction.put(&row(&result))?;
            news += 1;
            if news % Transaction::BATCH as usize == 0 {
                transaction.catch_up().await?;
            }
        }
        if news > news_before {
            transaction.put(&NewRow::new(page_key(number), &page))?;
        }
        show_progress(number as f64 / Page::COUNT as f64);
    }
    Ok(news)
}

/// Visits every result, or the key of one that is damaged, in no order. It plays every log, so it
/// is for exports. If the database fails, those that wait for it are still visited.
pub async fn for_each(
    progress: &Progress,
    visit: &mut dyn FnMut(Result<GameResult, String>),
) -> Result<(), StorageError> {
    let waiting: Vec<GameResult> = storage::load_all(WAITING);
    let same_id = |one: &GameResult, other: &GameResult| one.summary().id == other.summary().id;
    // The stored results that a waiting one may replace.
    let mut rivals = Vec::new();
    let stored = async {
        let mut scan = Scan::of(GameResult::PREFIX).await?;
        while let Some(rows) = scan.next().await? {
            for row in rows {
                match record::decode::<GameResult>(&row.text) {
                    Ok(it) if waiting.iter().any(|other| same_id(other, &it)) => rivals.push(it),
                    found => visit(found.map_err(|_| row.key)),
                }
                progress.step(scan.fraction()).await;
            }
        }
        Ok(())
    };
    let stored = stored.await;
    let (mut page, mut latest) = (Page::default(), Vec::new());
    for news in rivals
        .iter()
        .chain(&waiting)
        .filter_map(|it| page.admit(it))
    {
        latest.retain(|old| !same_id(old, &news));
        latest.push(news.into_owned());
    }
    latest.into_iter().map(Ok).for_each(visit);
    stored
}

/// The entry of every result, in no order. After an error, only of those that wait.
pub async fn entries() -> (Vec<Entry>, Option<StorageError>) {
    // Read first: one that is stored meanwhile is then met twice, rather than never.
    let waiting: Vec<GameResult> = storage::load_all(WAITING);
    let (mut pages, rows) = (
        vec![Page::default(); Page::COUNT],
        database::list(Page::PREFIX).await,
    );
    for page in rows.iter().flatten().filter_map(Row::read::<Page>) {
        if let Some(number) = page.summaries().first().map(|first| first.id.page()) {
            pages[number] = page;
        }
    }
    for result in &waiting {
        pages[result.summary().id.page()].admit(result);
    }
    (pages.iter().flat_map(Page::entries).collect(), rows.err())
}

pub async fn get(id: ResultId) -> Result<Option<GameResult>, StorageError> {
    let mut found = load_waiting(&waiting_keys(id));
    match database::get(&result_key(id)).await {
        Ok(row) => found.extend(row.and_then(|row| row.read())),
        Err(error) if found.is_empty() => return Err(error),
        Err(_) => {}
    }
    let rank = |it: &GameResult| (it.summary().standing.finished, it.summary().ended);
    Ok(found.into_iter().max_by_key(rank))
}

/// Gets a result that is to be deleted into the database. What won't go in is deleted here and
/// now, and returned.
pub async fn settle_or_take(id: ResultId) -> Vec<GameResult> {
    let keys = waiting_keys(id);
    if keys.is_empty() || settle(&keys).await.is_ok() {
        return Vec::new();
    }
    let taken = load_waiting(&keys);
    keys.iter().for_each(|key| storage::remove(key));
    taken
}

/// Deletes a result's row and its summary.
pub fn remove<'a>(transaction: &'a Transaction, key: &'a str) -> Task<'a, ()> {
    Box::pin(async move {
        let id = ResultId::named(key.trim_start_matches(GameResult::PREFIX));
        let mut page = read_page(transaction, id.page()).await?;
        page.remove(id);
        transaction.delete(key)?;
        transaction.put(&NewRow::new(page_key(id.page()), &page))
    })
}

/// Stores all that wait, so that a change to the database meets every result.
pub async fn settle_all() -> Result<(), StorageError> {
    settle(&storage::keys(WAITING)).await
}

/// Deletes the results of these sessions, and returns the texts of their rows.
pub async fn take(
    transaction: &Transaction,
    is_taken: &dyn Fn(SessionId) -> bool,
    progress: &Progress,
) -> Result<Vec<String>, StorageError> {
    let mut texts = Vec::new();
    for number in 0..Page::COUNT {
        let mut page = read_page(transaction, number).await?;
        let taken = page.entries().filter(|&(_, session)| is_taken(session));
        let ids = Vec::from_iter(taken.map(|(summary, _)| summary.id));
        if ids.is_empty() {
            continue;
        }
        for row in transaction
            .get_all(&Vec::from_iter(ids.iter().copied().map(result_key)))
            .await?
        {
            transaction.delete(&row.key)?;
            texts.push(row.text);
        }
        ids.into_iter().for_each(|id| page.remove(id));
        transaction.put(&NewRow::new(page_key(number), &page))?;
        progress.show(number as f64 / Page::COUNT as f64);
    }
    Ok(texts)
}

/// Makes the pages afresh from the results, unless there are as many results as were listed.
/// They differ after damaged data has been set aside.
pub async fn mend_pages(listed: usize) -> Result<(), StorageError> {
    if !storage::keys(WAITING).is_empty() || database::count(GameResult::PREFIX).await? == listed {
        return Ok(());
    }
    database::change(async |transaction| {
        let mut pages = vec![Page::default(); Page::COUNT];
        let mut list = |row: Row| {
            if let Some(result) = row.read::<GameResult>() {
                pages[result.summary().id.page()].admit(&result);
            }
        };
        transaction.for_each(GameResult::PREFIX, &mut list).await?;
        for (number, page) in pages.iter().enumerate() {
            transaction.put(&NewRow::new(page_key(number), page))?;
            transaction.catch_up().await?;
        }
        Ok(())
    })
    .await
}

fn by_page(results: &[GameResult]) -> Vec<Vec<&GameResult>> {
    let mut pages = vec![Vec::new(); Page::COUNT];
    for result in results {
        pages[result.summary().id.page()].push(result);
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

pub fn row(result: &GameResult) -> NewRow {
    NewRow::new(result_key(result.summary().id), result)
}

pub fn result_key(id: ResultId) -> String {
    format!("{}{id}", GameResult::PREFIX)
}

fn page_key(number: usize) -> String {
    format!("{}{number}", Page::PREFIX)
}

/// The indices of the dates, in the order of the dates.
pub fn oldest_first(dates: impl Iterator<Item = Timestamp>) -> impl Iterator<Item = usize> {
    let mut order: Vec<(Timestamp, usize)> = dates.zip(0..).collect();
    order.sort_unstable();
    order.into_iter().map(|(_, index)| index)
}
