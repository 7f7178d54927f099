//! Storing, changing and deleting an own picture.

use wasm_bindgen_futures::spawn_local;

use super::{
    crop::Crop,
    library::Pictures,
    naming,
    picture::Picture,
    user_picture::{self, Name, PictureRecord, UserPicture},
};
use crate::{
    data::trash,
    platform::{
        database::{self, NewRow},
        record::Record,
        storage_error::StorageError,
        time,
    },
    text::{Words, t},
};

/// A change to one field, which leaves alone what another tab did to the rest.
pub(super) enum Amendment {
    Name(String),
    Crop(Crop),
}

impl Amendment {
    fn apply(&self, record: &mut PictureRecord) {
        let now = Some(time::timestamp());
        match self {
            Self::Name(name) if *name != record.name.0 => {
                (record.name, record.renamed) = (Name(name.clone()), now);
            }
            Self::Crop(crop) if *crop != record.crop => {
                (record.crop, record.cropped) = (*crop, now)
            }
            _ => {}
        }
    }
}

/// Where a picture went.
#[derive(Clone)]
pub(super) enum Removed {
    /// To this key of Recently deleted.
    Kept(String),
    Unstored(UserPicture),
}

impl Pictures {
    /// Adds a picture, for the visit only if it can't be stored. A taken name gets a number.
    pub(super) async fn store(self, mut own: UserPicture) {
        let is_other = |other: Picture| other.id != own.id;
        let name = naming::first_free(own.name(), |name| self.named(name).is_some_and(is_other));
        own.record.name = Name(name);
        let written = async {
            let row = own.row().copy().await?;
            // Another tab may have added it, and named or cropped it since.
            database::change(async |it| match it.get(&row.key).await? {
                Some(_) => Ok(()),
                None => it.put(&row),
            })
            .await
        };
        own.unstored = written.await.err();
        self.insert(own);
    }

    pub(super) fn delete(self, own: UserPicture) {
        spawn_local(async move {
            let (key, name) = (user_picture::key(&own.id), own.name().to_owned());
            if own.unstored.is_none() {
                return self.data.delete(key, name, trash::remove_row).await;
            }
            self.forget(&own.id);
            let restore = move || spawn_local(self.store(own.clone()));
            self.notices.offer_undo(t!("item.deleted", name), restore);
        });
    }

    /// Deletes it with no word of success.
    pub(super) async fn remove(self, own: UserPicture) -> Option<Removed> {
        let (id, key) = (own.id.clone(), user_picture::key(&own.id));
        let removed = match own.unstored {
            Some(_) => Removed::Unstored(own),
            None => Removed::Kept(self.data.remove(key, own.name(), trash::remove_row).await?),
        };
        self.forget(&id);
        Some(removed)
    }

    pub(super) async fn bring_back(self, removed: Removed) {
        match removed {
            Removed::Kept(key) => {
                self.data.restore(&key).await;
                self.load(false).await;
            }
            Removed::Unstored(own) => self.store(own).await,
        }
    }

    pub(super) fn amend(self, mut own: UserPicture, amendment: Amendment) {
        if let Some(current) = self.own_with_id(&own.id).filter(|it| it.unstored.is_some()) {
            own = current;
            amendment.apply(&mut own.record);
            return self.insert(own);
        }
        spawn_local(async move {
            if let Err(error) = amend_row(&user_picture::key(&own.id), &amendment).await {
                let (name, cause) = (own.name(), error.words());
                self.notices.warn(t!("pictures.not-changed", name, cause));
            }
        });
    }
}

/// A row that another tab has deleted stays deleted.
async fn amend_row(key: &str, amendment: &Amendment) -> Result<(), StorageError> {
    let Some(row) = database::get(key).await? else {
        return Ok(());
    };
    let copy = row.copy().await?;
    database::change(async |transaction| {
        let row = transaction.get(key).await?;
        let Some(old) = row.and_then(|row| row.read::<PictureRecord>()) else {
            return Ok(());
        };
        let mut record = old.clone();
        amendment.apply(&mut record);
        if record == old {
            return Ok(());
        }
        let text = record.encode().to_text();
        transaction.put(&NewRow {
            text,
            ..copy.clone()
        })
    })
    .await
}
