//! Takes out of a freshly encoded picture all but its pixels. Browsers add a colour profile, and
//! Safari adds EXIF.

/// `None` if it is neither an opaque WebP nor a JPEG.
pub fn stripped(file: &[u8]) -> Option<Vec<u8>> {
    match file {
        [0xff, 0xd8, segments @ ..] => stripped_jpeg(segments),
        [b'R', b'I', b'F', b'F', ..] => stripped_webp(file.get(12..)?),
        _ => None,
    }
}

fn stripped_jpeg(mut rest: &[u8]) -> Option<Vec<u8>> {
    const START_OF_SCAN: u8 = 0xda;
    let mut kept = vec![0xff, 0xd8];
    loop {
        let &[_, kind, high, low] = rest.first_chunk()?;
        if kind == START_OF_SCAN {
            return Some([&kept, rest].concat());
        }
        let segment = rest.split_off(..2 + usize::from(u16::from_be_bytes([high, low])))?;
        // The applications' segments, but for JFIF's own, and comments.
        if !matches!(kind, 0xe1..=0xef | 0xfe) {
            kept.extend(segment);
        }
    }
}

fn stripped_webp(mut rest: &[u8]) -> Option<Vec<u8>> {
    loop {
        let length = u32::from_le_bytes(*rest.get(4..)?.first_chunk()?);
        let chunk = rest.split_off(..(length as usize).checked_add(8 + length as usize % 2)?)?;
        if chunk.starts_with(b"VP8 ") {
            let length = (4 + chunk.len() as u32).to_le_bytes();
            return Some([b"RIFF", &length[..], b"WEBP", chunk].concat());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const JPEG: &[u8] =
        b"\xff\xd8\xff\xe0\0\x03J\xff\xe1\0\x06Exif\xff\xdb\0\x03Q\xff\xda\0\x02\xff\xe1";
    const WEBP: &[u8] = b"RIFF\x22\0\0\0WEBPICCP\x03\0\0\0abc\0VP8 \x01\0\0\0p\0EXIF\0\0\0\0";

    #[test]
    fn only_what_draws_the_picture_is_left() {
        let jpeg = b"\xff\xd8\xff\xe0\0\x03J\xff\xdb\0\x03Q\xff\xda\0\x02\xff\xe1";
        assert_eq!(stripped(JPEG).unwrap(), jpeg);
        assert_eq!(
            stripped(WEBP).unwrap(),
            b"RIFF\x0e\0\0\0WEBPVP8 \x01\0\0\0p\0"
        );
    }

    #[test]
    fn a_file_that_ends_before_its_pixels_gives_nothing() {
        for length in 0..23 {
            assert_eq!(
                (stripped(&JPEG[..length]), stripped(&WEBP[..length])),
                (None, None)
            );
        }
    }
}
