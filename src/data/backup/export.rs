//! Gathers every record into a backup file, and says what is in it and what is not.

use leptos::{prelude::*, task::spawn_local};

use super::file::{self, Fault, MAX_BYTES, MAX_RECORDS};
use crate::{
    data::{
        collection::{Category, Export},
        persistence::{LAST_BACKUP, Moment},
        state::Data,
    },
    platform::{
        files::{self, TextWriter},
        storage,
        storage_error::StorageError,
        time,
    },
    text::{self, Words, t},
    ui::Progress,
};

/// How many of the records that were left out are named.
const MAX_NAMED: usize = 10;

#[derive(Default)]
struct Backup {
    text: TextWriter,
    records: usize,
    counts: Vec<(Category, usize)>,
    left_out: Vec<String>,
    /// The kinds that storage would not give up, and why.
    unread: Vec<Category>,
    error: Option<StorageError>,
}

impl Export for Backup {
    fn add(&mut self, key: &str, record: &str, bytes: Option<&[u8]>) {
        self.text
            .push(&file::line(self.records, key, record, bytes));
        self.records += 1;
    }

    fn leave_out(&mut self, key: &str, name: Option<String>) {
        let name = name.as_deref().unwrap_or(key);
        self.left_out.push(t!("item.quoted", name));
    }
}

impl Data {
    pub(in crate::data) fn export(self) {
        *self.jobs.write() += 1;
        spawn_local(async move {
            if let Err(cause) = async { self.hand_over(self.gather().await?) }.await {
                self.notices.warn(t!("backup.not-exported", cause));
            }
            *self.jobs.write() -= 1;
        });
    }

    async fn gather(self) -> Result<Backup, String> {
        let progress = Progress::start(self.notices, t!("backup.exporting"));
        let (contents, mut backup) = (self.contents().await?, Backup::default());
        backup.text.push(&file::opening());
        for collection in &contents {
            let (category, before) = (collection.category(), backup.records);
            progress.begin(1.0 / contents.len() as f64);
            if let Err(error) = collection.export(&mut backup, &progress).await {
                backup.unread.push(category);
                backup.error.get_or_insert(error);
            }
            let added = backup.records - before;
            match backup.counts.last_mut() {
                Some((last, count)) if *last == category => *count += added,
                _ => backup.counts.push((category, added)),
            }
        }
        backup.unread.dedup();
        backup.text.push(file::CLOSING);
        Ok(backup)
    }

    fn hand_over(self, backup: Backup) -> Result<(), String> {
        let (contents, omissions) = (backup.contents(), backup.omissions());
        let blob = backup.text.finish("application/json");
        let blob = blob.ok_or_else(|| StorageError::Failed.words())?;
        if backup.records > MAX_RECORDS || blob.size() > f64::from(MAX_BYTES) {
            return Err(Fault::TooLarge.words());
        }
        let ending = backup.error.map_or("", |_| "-incomplete");
        let name = format!("tilework-backup-{}{ending}.json", time::local().day);
        files::download(&name, &blob);
        if backup.error.is_none() {
            storage::save(LAST_BACKUP, &Moment(time::timestamp()));
        }
        let news = t!("backup.exported", name, contents);
        match omissions.is_empty() {
            true => self.notices.tell(news),
            false => self.notices.warn(text::sentences(&[news, omissions])),
        }
        Ok(())
    }
}

impl Backup {
    fn contents(&self) -> String {
        let present = self.counts.iter().filter(|(_, count)| *count > 0);
        let all = Vec::from_iter(present.map(|(category, count)| category.counted(*count)));
        match all.is_empty() {
            true => t!("backup.nothing"),
            false => text::list(&all),
        }
    }

    fn omissions(&self) -> String {
        let kinds = text::list(&Vec::from_iter(self.unread.iter().map(|it| it.plural())));
        let unread = self
            .error
            .map(|it| t!("backup.unread", kinds, cause = it.words()));
        let damaged = (!self.left_out.is_empty()).then(|| {
            let names = text::list(&text::first_of(&self.left_out, MAX_NAMED));
            t!("backup.left-out", names)
        });
        text::sentences(&[unread.unwrap_or_default(), damaged.unwrap_or_default()])
    }
}
