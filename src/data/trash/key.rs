//! A deleted row is unchanged but for its key, `deleted/<moment>/<its own key>`.

use tilework_engine::slide::stats::Timestamp;

use crate::platform::time::DAY_MS;

pub const PREFIX: &str = "deleted/";
pub const DAYS: u64 = 30;

/// Keys sort by their moment, since all have as many digits.
pub fn of(deleted: Timestamp, own_key: &str) -> String {
    format!("{PREFIX}{deleted:015}/{own_key}")
}

/// When the row was deleted, and its own key.
pub fn parts(key: &str) -> Option<(Timestamp, &str)> {
    let (deleted, own_key) = key.strip_prefix(PREFIX)?.split_once('/')?;
    Some((deleted.parse().ok()?, own_key))
}

/// The keys before this one are overdue.
pub fn oldest_kept(now: Timestamp) -> String {
    of(now.saturating_sub(DAYS * DAY_MS), "")
}

/// Counts a day that has begun.
pub fn days_left(deleted: Timestamp, now: Timestamp) -> u64 {
    DAYS.saturating_sub(now.saturating_sub(deleted) / DAY_MS)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_row_is_kept_for_thirty_whole_days() {
        let deleted = 999_999_999_999;
        let (key, end) = (of(deleted, "save/a"), deleted + 30 * DAY_MS);
        assert_eq!(parts(&key), Some((deleted, "save/a")));
        assert!(key > oldest_kept(end) && key < oldest_kept(end + 1));
        assert_eq!(
            [deleted, end - 1].map(|now| days_left(deleted, now)),
            [30, 1]
        );
    }
}
