//! Things that the player names and keeps, a record for each in the database.

mod collection;
mod index;
mod item;
mod list;
mod row_list;

pub use collection::ItemCollection;
pub use item::{SavedItem, put, store};
pub use list::{SavedItemRow, SavedItems, SavedList};
pub use row_list::RowList;
