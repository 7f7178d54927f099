//! What the app offers to every feature.

use leptos::prelude::*;

use super::{
    announcer::Announcer, language::Language, notices::Notices, preferences::Preferences,
    router::Router,
};
use crate::{
    platform::{
        storage_error::StorageError,
        today::Today,
        worker::{self, Failure},
    },
    text::{Words, sentences, t},
};

/// Constructors are handed it. Views find it, and each of its fields, as context.
#[derive(Clone, Copy)]
pub struct Services {
    pub notices: Notices,
    pub announcer: Announcer,
    pub router: Router,
    pub today: Today,
    pub preferences: Preferences,
    pub language: Language,
    app: StoredValue<Owner>,
}

impl Services {
    pub fn provide() -> Self {
        let notices = Notices::new();
        StorageError::listen(Callback::new(move |error: StorageError| {
            notices.warn(sentences(&[error.words(), consequence(error)]))
        }));
        worker::on_ready(Callback::new(move |()| {
            for mended in [Failure::NotLoaded, Failure::Died] {
                notices.retract(&mended.words());
            }
        }));
        let preferences = Preferences::load();
        let services = Self {
            notices,
            announcer: Announcer::new(),
            router: Router::new(),
            today: Today::new(),
            preferences,
            language: Language::new(preferences.language, notices),
            app: StoredValue::new(Owner::current().unwrap_or_default()),
        };
        provide_context(services);
        provide_context(notices);
        provide_context(services.announcer);
        provide_context(services.router);
        provide_context(services.preferences);
        provide_context(services.language);
        services
    }

    /// The same as [`provide_once`], for code that runs outside any component.
    pub fn provide_once<T: Copy + Send + Sync + 'static>(self, make: fn(Services) -> T) -> T {
        self.app.get_value().with(|| {
            use_context().unwrap_or_else(|| {
                let state = untrack(|| make(self));
                provide_context(state);
                state
            })
        })
    }
}

/// What follows from an error that no action of the player's was waiting on.
fn consequence(error: StorageError) -> String {
    match error {
        StorageError::Blocked | StorageError::Full => t!("storage.not-saving"),
        StorageError::Disconnected | StorageError::Failed => t!("storage.unsure"),
        StorageError::Unreadable => t!("storage.set-aside"),
        StorageError::Newer | StorageError::Erased => String::new(),
    }
}

/// State that is made on first need, and then lives as context for as long as the app.
pub fn provide_once<T: Copy + Send + Sync + 'static>(make: fn(Services) -> T) -> T {
    use_context().unwrap_or_else(|| expect_context::<Services>().provide_once(make))
}
