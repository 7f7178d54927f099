//! JPEG: segments that each begin with a marker.

use super::{
    Extent,
    bytes::{after, big},
};

const MARK: u8 = 0xff;
const END_OF_IMAGE: u8 = 0xd9;

/// Segments are skipped whole, since one may hold a thumbnail with a size and an end of its own.
pub fn read(mut rest: &[u8], extent: &mut Extent) -> Option<()> {
    loop {
        let mark = rest.iter().position(|&byte| byte == MARK)?;
        rest = rest.get(mark + 1..)?;
        let (&kind, segment) = rest.split_first()?;
        if is_frame(kind) {
            extent.include(big(segment, 5, 2)?, big(segment, 3, 2)?);
        }
        match kind {
            END_OF_IMAGE => return Some(()),
            // An escaped byte, padding, a restart or the start: none has a length.
            ..0xc0 | 0xd0..=0xd8 | MARK => {}
            _ => rest = after(segment, big(segment, 0, 2)?)?,
        }
    }
}

fn is_frame(kind: u8) -> bool {
    matches!(kind, 0xc0..=0xcf) && !matches!(kind, 0xc4 | 0xc8 | 0xcc)
}
