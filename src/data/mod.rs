//! A player's data as a whole: backups, Recently deleted, lists of saved things, and erasing.

mod backup;
mod collection;
mod erase;
mod games;
mod persistence;
pub mod saved_items;
mod section;
mod small_records;
mod state;
pub mod trash;

use leptos::prelude::*;

use crate::ui::Notices;
pub use backup::claims;
pub use collection::{Category, Collection, Contents, Description, Export, Task};
pub use erase::follow_erase;
pub use games::GameCollection;
pub use section::DataSection;
pub use small_records::SmallRecords;
pub use state::Data;
use state::LoadContents;

/// Provides [`Data`], and starts its housekeeping. A write to any of the `valued` prefixes means
/// that the player has something worth keeping.
pub fn provide(notices: Notices, load_contents: LoadContents, valued: &[&str]) -> Data {
    let data = Data::new(notices, load_contents);
    provide_context(data);
    trash::look_after(data);
    persistence::request_when_written(notices, valued);
    data
}

#[component]
pub fn DataDialogs() -> impl IntoView {
    view! {
        <trash::TrashDialog />
        <backup::DamageDialog />
    }
}
