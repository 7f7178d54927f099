//! Merges a backup into what is stored. The whole file is checked before anything is written.

use leptos::{prelude::*, task::spawn_local};
use web_sys::File;

use super::{
    file::{self, Entry, Fault, MAX_BYTES, MAX_RECORDS},
    scanner::{Scanner, count_starts},
};
use crate::{
    data::{collection::Contents, state::Data},
    platform::{
        database::{self, NewRow},
        files,
        storage_error::StorageError,
        text_file::{self, Pieces},
    },
    text::{Words, t},
    ui::Progress,
};

/// The checked content of a file.
struct Incoming {
    contents: Contents,
    sound: usize,
    /// Each place of damage, in words.
    damaged: Vec<String>,
    /// The line of the latest, whose fragments need no words of their own.
    damaged_line: usize,
}

impl Data {
    pub fn import(self, file: File) {
        *self.jobs.write() += 1;
        spawn_local(async move {
            if let Err(cause) = self.merge(&file).await {
                let name = file.name();
                self.notices.warn(t!("backup.not-imported", name, cause));
            }
            *self.jobs.write() -= 1;
        });
    }

    async fn merge(self, file: &File) -> Result<(), String> {
        let name = file.name();
        let progress = Progress::start(self.notices, t!("backup.checking"));
        let incoming = Incoming::read(file, self.contents().await?, &progress).await;
        drop(progress);
        let Incoming {
            contents,
            sound,
            damaged,
            ..
        } = incoming.map_err(|fault| fault.words())?;
        let left_out = damaged.len();
        if let Some(place) = damaged.first().filter(|_| sound == 0) {
            return Err(t!("backup.all-damaged", place));
        }
        if left_out > 0 && !self.ask_about_damage(name.clone(), sound, damaged).await {
            return Ok(());
        }
        let progress = Progress::start(self.notices, t!("backup.importing"));
        // The database goes first: it takes all or nothing, and is the likelier to be full.
        let rows = store_rows(&contents, &progress).await;
        let rows = rows.map_err(|error| Fault::Storage(error).words())?;
        match store_small(&contents, &progress).await {
            Ok(small) if left_out > 0 => {
                let news = rows + small;
                self.notices.tell(t!("backup.imported-sound", name, news));
            }
            Ok(small) => self
                .notices
                .tell(t!("backup.imported", name, news = rows + small)),
            Err(error) => {
                let warning = t!("backup.partly-imported", name, cause = error.words());
                self.notices.warn(warning);
            }
        }
        Ok(())
    }
}

impl Incoming {
    async fn read(file: &File, contents: Contents, progress: &Progress) -> Result<Self, Fault> {
        check_outline(file, progress).await?;
        progress.begin(0.9);
        let mut incoming = Self {
            contents,
            sound: 0,
            damaged: Vec::new(),
            damaged_line: 0,
        };
        let (mut pieces, mut scanner) = (Pieces::of(file, MAX_BYTES).await?, Scanner::default());
        let mut records = Vec::new();
        while let Some(piece) = pieces.next().await? {
            scanner.feed(&piece, &mut |text, line| {
                records.push((text.to_vec(), line))
            });
            for (text, line) in records.drain(..) {
                incoming.take(text, line).await?;
                progress.step(pieces.fraction()).await;
            }
        }
        let frame = scanner.finish(&mut |text, line| records.push((text.to_vec(), line)));
        for (text, line) in records {
            incoming.take(text, line).await?;
        }
        let cut = frame.break_line.map(|line| t!("backup.cut-at", line));
        incoming.damaged.extend(cut);
        Ok(incoming)
    }

    async fn take(&mut self, text: Vec<u8>, line: usize) -> Result<(), Fault> {
        let text = text_file::decode_narrow(text);
        let entry = Entry::read(&text);
        let holder = entry.as_ref().and_then(|entry| {
            let holder = self.contents.iter_mut().find(|it| it.holds(&entry.key));
            Some((entry, holder?))
        });
        let mut name = None;
        if let Some((entry, collection)) = holder {
            let row = NewRow {
                key: entry.key.clone(),
                text: entry.text().to_owned(),
                bytes: entry.bytes().as_deref().map(files::buffer_of),
            };
            match collection.admit(row).await {
                Ok(()) => {
                    self.sound += 1;
                    return Ok(());
                }
                Err(StorageError::Newer) => return Err(Fault::Newer),
                Err(_) => name = collection.describe(entry.text()).map(|it| it.name),
            }
        }
        match name.or_else(|| file::name_in(&text)) {
            Some(name) => self.damaged.push(t!("backup.record-at", name, line)),
            None if line == self.damaged_line => {}
            None => self.damaged.push(t!("backup.text-at", line)),
        }
        self.damaged_line = line;
        Ok(())
    }
}

/// Refuses a file that is past a limit or not ours, before any of its records is parsed.
async fn check_outline(file: &File, progress: &Progress) -> Result<(), Fault> {
    let (mut pieces, mut records) = (Pieces::of(file, MAX_BYTES).await?, 0);
    // A count that stands still has met a picture or another layout, and leaves the rest to the scan.
    while let Some(count @ 1..) = pieces.next().await?.as_deref().map(count_starts) {
        records += count;
        if records > MAX_RECORDS {
            return Err(Fault::TooLarge);
        }
    }
    progress.begin(0.1);
    let (mut pieces, mut scanner) = (Pieces::of(file, MAX_BYTES).await?, Scanner::default());
    let mut records = 0;
    while let Some(piece) = pieces.next().await?.filter(|_| !scanner.is_astray()) {
        scanner.feed(&piece, &mut |_, _| records += 1);
        if records > MAX_RECORDS {
            return Err(Fault::TooLarge);
        }
        progress.show(pieces.fraction());
    }
    file::check(&scanner.finish(&mut |_, _| {}))
}

async fn store_rows(contents: &Contents, progress: &Progress) -> Result<usize, StorageError> {
    let large = Vec::from_iter(contents.iter().filter(|it| it.has_rows()));
    if large.is_empty() {
        return Ok(0);
    }
    database::change(async |transaction| {
        let mut news = 0;
        for collection in &large {
            progress.begin(0.9 / large.len() as f64);
            news += collection.add_rows(transaction, progress).await?;
        }
        Ok(news)
    })
    .await
}

/// One collection's failure does not keep the next from trying.
async fn store_small(contents: &Contents, progress: &Progress) -> Result<usize, StorageError> {
    progress.begin(0.1);
    let mut outcomes = Vec::new();
    for collection in contents {
        outcomes.push(collection.add_small(progress).await);
    }
    outcomes.into_iter().sum()
}
