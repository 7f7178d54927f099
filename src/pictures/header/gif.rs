//! GIF: frames and extensions, each a chain of short blocks.

use super::{
    Extent,
    bytes::{after, little},
};

const EXTENSION: u8 = b'!';
const FRAME: u8 = b',';

pub fn read(file: &[u8], extent: &mut Extent) -> Option<()> {
    extent.include(little(file, 6, 2)?, little(file, 8, 2)?);
    let mut rest = after(file, 13 + palette_bytes(*file.get(10)?))?;
    let mut has_frame = false;
    loop {
        rest = match rest.first() {
            Some(&EXTENSION) => after_blocks(rest.get(2..)?)?,
            Some(&FRAME) => {
                has_frame = true;
                extent.include(little(rest, 5, 2)?, little(rest, 7, 2)?);
                after_blocks(after(rest, 11 + palette_bytes(*rest.get(9)?))?)?
            }
            // Some programs leave out the closing byte.
            None => return has_frame.then_some(()),
            Some(_) => return Some(()),
        };
    }
}

fn palette_bytes(flags: u8) -> u32 {
    match flags & 0x80 {
        0 => 0,
        _ => 6 << (flags & 7),
    }
}

fn after_blocks(mut rest: &[u8]) -> Option<&[u8]> {
    loop {
        match rest.split_first()? {
            (0, following) => return Some(following),
            (&length, block) => rest = after(block, length)?,
        }
    }
}
