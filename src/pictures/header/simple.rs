//! PNG, WebP and BMP, which give their size at a fixed place.

use super::{
    Extent,
    bytes::{after, big, little, part},
};

/// The length of the oldest BMP header, whose numbers are half as wide.
const BMP_CORE: u32 = 12;
const FOURTEEN_BITS: u32 = 0x3fff;

pub fn read_png(file: &[u8], extent: &mut Extent) -> Option<()> {
    if part(file, 12, 4)? != b"IHDR" {
        // Damaged, as the browser will find.
        return Some(());
    }
    extent.include(big(file, 16, 4)?, big(file, 20, 4)?);
    let rest = after(
        file,
        8 + png_chunks(file).map(|it| it.len() as u64).sum::<u64>(),
    )?;
    (part(rest, 4, 4)? == b"IEND").then_some(())
}

/// The chunks that are whole, each from its length to its checksum, up to the closing one.
pub fn png_chunks(file: &[u8]) -> impl Iterator<Item = &[u8]> {
    let mut rest = file.get(8..).unwrap_or_default();
    std::iter::from_fn(move || {
        let length = usize::try_from(12 + u64::from(big(rest, 0, 4)?)).ok()?;
        let chunk = rest.split_off(..length)?;
        (part(chunk, 4, 4)? != b"IEND").then_some(chunk)
    })
}

pub fn is_webp(file: &[u8]) -> bool {
    file.starts_with(b"RIFF") && part(file, 8, 4) == Some(b"WEBP")
}

pub fn read_webp(file: &[u8], extent: &mut Extent) -> Option<()> {
    let (width, height) = match part(file, 12, 4)? {
        b"VP8X" => (little(file, 24, 3)? + 1, little(file, 27, 3)? + 1),
        b"VP8L" => {
            let bits = little(file, 21, 4)?;
            ((bits & FOURTEEN_BITS) + 1, (bits >> 14 & FOURTEEN_BITS) + 1)
        }
        _ => (
            little(file, 26, 2)? & FOURTEEN_BITS,
            little(file, 28, 2)? & FOURTEEN_BITS,
        ),
    };
    extent.include(width, height);
    after(file, 8 + u64::from(little(file, 4, 4)?)).map(drop)
}

/// Text can begin with `BM` too, so the header's length must be a known one.
pub fn is_bmp(file: &[u8]) -> bool {
    let header = little(file, 14, 4);
    file.starts_with(b"BM") && matches!(header, Some(BMP_CORE | 40 | 52 | 56 | 64 | 108 | 124))
}

pub fn read_bmp(file: &[u8], extent: &mut Extent) -> Option<()> {
    let is_core = little(file, 14, 4)? == BMP_CORE;
    let side = if is_core { 2 } else { 4 };
    let width = little(file, 18, side)?;
    // It is negative when the rows run downwards.
    let height = little(file, 18 + side, side)?.cast_signed().unsigned_abs();
    extent.include(width, height);
    let is_compressed = !is_core && !matches!(little(file, 30, 4)?, 0 | 3 | 6);
    let pixel_bytes = if is_compressed {
        little(file, 34, 4)?.into()
    } else {
        let row_bits = u64::from(width) * u64::from(little(file, 20 + 2 * side, 2)?);
        (row_bits.div_ceil(32) * 4).checked_mul(height.into())?
    };
    after(after(file, little(file, 10, 4)?)?, pixel_bytes).map(drop)
}
