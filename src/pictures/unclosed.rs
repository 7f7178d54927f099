//! A JPEG or PNG that lacks its closing mark, which may yet have every pixel.

use web_sys::Blob;

use super::header::{self, png_chunks};
use crate::platform::{files, image::Image, inflate};

const JPEG_END: &[u8] = b"\xff\xd9";
const PNG_END: &[u8] = b"\0\0\0\0IEND\xae\x42\x60\x82";
/// The side at which two decodings are compared.
const SAMPLE_SIDE: u32 = 1024;

/// The file with its mark, if nothing else is missing.
pub async fn closed(file: &[u8]) -> Option<Blob> {
    match file {
        [0xff, 0xd8, ..] => closed_jpeg(file.strip_suffix(b"\xff").unwrap_or(file)).await,
        [0x89, b'P', b'N', b'G', ..] => closed_png(file).await,
        _ => None,
    }
}

/// A decoder that is short of data reads on into whatever follows. One that is not skips it.
async fn closed_jpeg(file: &[u8]) -> Option<Blob> {
    let closed = [file, JPEG_END].concat();
    header::check(&closed).ok()?;
    let (closed, padded) = (
        files::blob_of(&closed)?,
        [file, &[0xa5; 4096], JPEG_END].concat(),
    );
    let sample = async |file: &Blob| {
        let image = Image::decode(file).await?;
        let (width, height) = (image.width.min(SAMPLE_SIDE), image.height.min(SAMPLE_SIDE));
        image
            .scaled([0.0, 0.0, 1.0, 1.0], width, height)
            .await?
            .pixels()
    };
    let are_alike = sample(&closed).await? == sample(&files::blob_of(&padded)?).await?;
    are_alike.then_some(closed)
}

/// Its pixels are one compressed stream, which has an end of its own.
async fn closed_png(file: &[u8]) -> Option<Blob> {
    let (mut closed, mut pixels) = (file.get(..8)?.to_vec(), Vec::new());
    for chunk in png_chunks(file) {
        closed.extend(chunk);
        if let [_, _, _, _, b'I', b'D', b'A', b'T', data @ .., _, _, _, _] = chunk {
            pixels.extend(data);
        }
    }
    closed.extend(PNG_END);
    let is_whole = inflate::is_complete(&files::blob_of(&pixels)?).await;
    files::blob_of(&closed).filter(|_| is_whole)
}
