//! Adding the files of one drop, pick or paste, and saying what became of them.

use leptos::prelude::*;
use wasm_bindgen_futures::spawn_local;
use web_sys::File;

use super::{
    import::Candidate,
    library::{Clash, Pictures},
    refusal::Refusal,
    target::PictureTarget,
    user_picture::UserPicture,
};
use crate::text::{Words, list, t};

/// What became of the files so far.
#[derive(Default)]
pub(super) struct Report {
    pub added: Vec<String>,
    known: Vec<String>,
    /// Each cause, with the names of its files.
    refused: Vec<(Refusal, Vec<String>)>,
    has_first: bool,
    /// It is a photo for a new game, which goes on to be cropped: nothing is asked or told, unless
    /// something is wrong.
    is_quiet: bool,
}

impl Report {
    fn refuse(&mut self, name: String, refusal: Refusal) {
        match self.refused.iter_mut().find(|(cause, _)| *cause == refusal) {
            Some((_, names)) => names.push(name),
            None => self.refused.push((refusal, vec![name])),
        }
    }

    /// True the first time only.
    fn claim_first(&mut self) -> bool {
        !std::mem::replace(&mut self.has_first, true)
    }
}

impl Pictures {
    /// Adds the readable files and shows the first of them. The rest get a message.
    pub fn add(self, files: Vec<File>, target: PictureTarget) {
        match self.diversion.get_value().zip(files.first()) {
            Some((receiver, file)) => receiver.run((file.clone(),)),
            None => self.add_all(files, target, Report::default()),
        }
    }

    /// The same with no question asked, since a phone may give every photo one name.
    pub(super) fn add_photos(self, files: Vec<File>, target: PictureTarget) {
        let report = Report {
            is_quiet: true,
            ..Report::default()
        };
        self.add_all(files, target, report);
    }

    fn add_all(self, files: Vec<File>, target: PictureTarget, mut report: Report) {
        if files.is_empty() {
            return;
        }
        self.waiting.update(|waiting| *waiting += files.len());
        spawn_local(async move {
            self.load(false).await;
            // One at a time, since a decoded photo can take hundreds of megabytes.
            for file in files {
                if let Err(refusal) = self.add_one(&file, target, &mut report).await {
                    report.refuse(file.name(), refusal);
                }
                self.waiting.update(|waiting| *waiting -= 1);
            }
            self.tell(report);
        });
    }

    async fn add_one(
        self,
        file: &File,
        target: PictureTarget,
        report: &mut Report,
    ) -> Result<(), Refusal> {
        let candidate = Candidate::check(file).await?;
        let id = candidate.id.clone();
        if let Some(known) = self.own_with_id(&id) {
            report.known.push(id.clone());
            // There may be room for it by now.
            if known.unstored.is_some() {
                self.store(known).await;
            }
        } else {
            let picture = candidate.into_picture().await?;
            if !report.is_quiet && self.rival_of(&picture).is_some() {
                let is_first = report.claim_first();
                self.ask(Clash { picture, is_first });
                return Ok(());
            }
            self.store(picture).await;
            report.added.push(id.clone());
        }
        if report.claim_first() {
            // The sheet that asked for it may have closed.
            target.show.try_run(id);
        }
        Ok(())
    }

    /// The other own picture that has this one's name. A built-in one can't be replaced.
    pub(super) fn rival_of(self, picture: &UserPicture) -> Option<UserPicture> {
        let rival = self.named(picture.name())?;
        rival.own().filter(|own| own.id != picture.id).cloned()
    }

    pub(super) fn tell_added(self, id: String) {
        self.tell(Report {
            added: vec![id],
            ..Report::default()
        });
    }

    pub(super) fn tell(self, report: Report) {
        let found = |ids: &[String]| -> Vec<UserPicture> {
            ids.iter().filter_map(|id| self.own_with_id(id)).collect()
        };
        let (added, unstored): (Vec<UserPicture>, Vec<UserPicture>) = found(&report.added)
            .into_iter()
            .partition(|own| own.unstored.is_none());
        if let Some(added) = in_words(&added).filter(|_| !report.is_quiet) {
            self.notices.tell(t!("pictures.added", added));
        }
        if let Some(known) = in_words(&found(&report.known)).filter(|_| !report.is_quiet) {
            self.notices.tell(t!("pictures.known", known));
        }
        let error = unstored.first().and_then(|own| own.unstored);
        if let Some((unstored, error)) = in_words(&unstored).zip(error) {
            let warning = t!("pictures.unstored", unstored, cause = error.words());
            self.notices.warn(warning);
        }
        for (refusal, names) in report.refused {
            self.notices.warn(t!(
                "pictures.refused",
                names = list(&names),
                cause = refusal.words()
            ));
        }
    }
}

fn in_words(pictures: &[UserPicture]) -> Option<String> {
    match pictures {
        [] => None,
        [only] => Some(t!("item.quoted", name = only.name())),
        many => Some(t!("pictures.count", count = many.len())),
    }
}
