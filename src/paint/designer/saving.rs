//! Saving the level, and turning to another. No work is given up until its copy is stored.

use std::hash::{DefaultHasher, Hash, Hasher};

use leptos::{prelude::*, task::spawn_local};
use tilework_engine::paint::Level;

use super::{
    state::Designer,
    user_level::{UserLevel, title},
    work::Work,
};
use crate::{
    data::{
        saved_items::{self, SavedItem},
        trash,
    },
    platform::{
        changes,
        database::{self, NewRow, Transaction},
        record::{self, Record},
        storage_error::StorageError,
    },
    text::{Words, msg, t},
    ui::Services,
};

impl Designer {
    pub fn new(services: Services) -> Self {
        let designer = Self::on_stored_work(services);
        changes::watch(UserLevel::PREFIX, move |_| designer.check_saved());
        designer.check_saved();
        designer
    }

    /// Goes on under a new record, and leaves the saved level as it is.
    pub(super) fn save_copy(self) {
        let name = t!("designer.copy", name = title(&self.work.read().level));
        self.edit_once(&|work| {
            work.key = UserLevel::new_key();
            // A name with no room for the mark stays as it is.
            let _ = work.level.set_name(&name);
        });
        self.save();
    }

    pub(super) fn save(self) {
        let work = self.work.get();
        self.end_step();
        spawn_local(async move {
            let (name, notices) = (title(&work.level), self.services.notices);
            match database::change(async |it| write(it, &work).await).await {
                Ok(None) => notices.tell(t!("item.saved", name)),
                Ok(Some((key, other))) => {
                    let now = self.work.get_untracked();
                    if now.key == work.key {
                        self.show(Work { key, ..now });
                    }
                    notices.tell(t!("designer.saved-beside", name, other));
                }
                Err(error) => notices.warn(t!("item.not-saved", name, cause = error.words())),
            }
            self.check_saved();
        });
    }

    /// Turns to another level, and returns whether it could. Unsaved work is first kept as a draft.
    pub(super) async fn open(self, next: Work) -> bool {
        let notices = self.services.notices;
        let mut kept = None;
        // The work may change again while its draft is being written.
        while let Some(left) =
            Some(self.work.get_untracked()).filter(|it| Some(it) != kept.as_ref())
        {
            match database::change(async |it| keep_draft(it, &left).await).await {
                Ok(Some(name)) => notices.tell(t!("item.saved", name)),
                Err(error) if left.unsaved && !left.is_blank() => {
                    let (name, cause) = (title(&left.level), error.words());
                    let discard = move || self.turn_to(next.clone());
                    let warning = t!("designer.not-left", name, cause);
                    notices.suggest(warning, msg!("designer.discard"), discard);
                    return false;
                }
                _ => {}
            }
            kept = Some(left);
        }
        self.turn_to(next);
        true
    }

    pub(super) fn open_soon(self, next: Work) {
        spawn_local(async move { _ = self.open(next).await });
    }

    /// Returns to a level that was tried out, whatever has been opened since.
    pub(super) fn return_to(self, tested: &Level) {
        let is_tested = |work: &Work| {
            let level = Level::try_from(work.level.clone());
            level.is_ok_and(|level| level.with_par(None) == *tested)
        };
        if !is_tested(&self.work.read_untracked()) {
            let anew = || tested.to_string().parse().ok().map(Work::new);
            if let Some(work) = self.find_earlier(&is_tested).or_else(anew) {
                self.open_soon(work);
            }
        }
    }
}

/// Writes the work over its record, whose earlier drawing goes to Recently deleted. With another
/// name too it is another level: it then gets a new key, returned with the name of the first.
async fn write(
    transaction: &Transaction,
    work: &Work,
) -> Result<Option<(String, String)>, StorageError> {
    let (new, row) = (work.to_save(), transaction.get(&work.key).await?);
    if let Some(old) = row.and_then(|row| row.read::<UserLevel>()) {
        let mut renamed = old.clone();
        let _ = renamed.level.set_name(new.level.name());
        if !work.is_same_as(&renamed) {
            if ![new.level.name(), ""].contains(&old.level.name()) {
                let key = UserLevel::new_key();
                saved_items::put(transaction, &key, &new).await?;
                return Ok(Some((key, old.name())));
            }
            let mut earlier = old;
            let name = t!("designer.earlier", name = title(&earlier.level));
            let _ = earlier.level.set_name(&name);
            trash::keep(transaction, NewRow::new(work.key.clone(), &earlier))?;
        }
    }
    saved_items::put(transaction, &work.key, &new)
        .await
        .map(|()| None)
}

/// Stores the work as a level of its own, unless it is stored already. Returns the draft's name.
pub(super) async fn keep_draft(
    transaction: &Transaction,
    work: &Work,
) -> Result<Option<String>, StorageError> {
    let stored = async |key: &str| {
        let row = transaction.get(key).await?;
        Ok::<_, StorageError>(row.map(|row| record::decode::<UserLevel>(&row.text).ok()))
    };
    if work.is_blank()
        || stored(&work.key)
            .await?
            .flatten()
            .is_some_and(|it| work.is_same_as(&it))
    {
        return Ok(None);
    }
    let mut draft = work.clone();
    let _ = draft
        .level
        .set_name(&t!("designer.draft", name = title(&work.level)));
    // The same work comes to the same key, and so is kept once.
    let mut hasher = DefaultHasher::new();
    (work.level.to_string(), &work.faulty_text).hash(&mut hasher);
    let mut key = format!("{}{:012x}", UserLevel::PREFIX, hasher.finish() >> 16);
    match stored(&key).await? {
        Some(Some(earlier)) if draft.is_same_as(&earlier) => return Ok(None),
        Some(_) => key = UserLevel::new_key(),
        None => {}
    }
    saved_items::put(transaction, &key, &draft.to_save()).await?;
    Ok(Some(title(&draft.level)))
}
