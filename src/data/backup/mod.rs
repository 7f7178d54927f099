//! All of a player's data, out to one file and in from one.

mod export;
mod file;
mod import;
mod question;
mod scanner;

pub use file::claims;
pub use question::DamageDialog;
