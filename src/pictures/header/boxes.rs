//! AVIF and HEIC: boxes that each begin with their length and their name.

use super::{
    Extent, Format,
    bytes::{after, big, find, part},
};

/// Video uses the same boxes, under other brands.
pub fn format(file: &[u8]) -> Option<Format> {
    if part(file, 4, 4)? != b"ftyp" {
        return None;
    }
    let end = usize::try_from(big(file, 0, 4)?).ok()?.min(file.len());
    let brands = file.get(8..end)?;
    let has = |start: &[u8]| brands.chunks(4).any(|brand| brand.starts_with(start));
    if has(b"avif") || has(b"avis") {
        return Some(Format::Avif);
    }
    (has(b"hei") || has(b"mif1")).then_some(Format::Heic)
}

pub fn read(mut rest: &[u8], extent: &mut Extent) -> Option<()> {
    let mut has_pixels = false;
    // Some phones add data of their own after the picture.
    while !has_pixels || (extent.0 == 0 && !rest.is_empty()) {
        let length = match big(rest, 0, 4)? {
            0 => rest.len() as u64,
            1 => u64::from(big(rest, 8, 4)?) << 32 | u64::from(big(rest, 12, 4)?),
            length => length.into(),
        };
        let following = after(rest, length.max(8))?;
        let content = rest.get(8..rest.len() - following.len())?;
        match part(rest, 4, 4)? {
            b"mdat" => has_pixels = true,
            b"meta" => {
                has_pixels |= following.is_empty() && find(content, b"idat").is_some();
                read_sizes(content, extent);
            }
            _ => {}
        }
        rest = following;
    }
    Some(())
}

/// The picture, its tiles and its thumbnail each have an `ispe` box.
fn read_sizes(mut meta: &[u8], extent: &mut Extent) {
    const START: &[u8] = b"\0\0\0\x14ispe";
    while let Some(rest) = find(meta, START).and_then(|at| meta.get(at + START.len()..)) {
        extent.include(big(rest, 4, 4).unwrap_or(0), big(rest, 8, 4).unwrap_or(0));
        meta = rest;
    }
}
