//! The files here have a true structure around made-up pixels.

use tilework_engine::Random;

use super::{Format, Refusal, check};

type Maker = fn(u16, u16) -> Vec<u8>;

const MAKERS: [(Maker, Format); 9] = [
    (jpeg, Format::Common),
    (png, Format::Common),
    (gif, Format::Common),
    (bmp, Format::Common),
    (lossy_webp, Format::Common),
    (lossless_webp, Format::Common),
    (extended_webp, Format::Common),
    (|width, height| boxes(b"avif", width, height), Format::Avif),
    (|width, height| boxes(b"heic", width, height), Format::Heic),
];

fn jpeg(width: u16, height: u16) -> Vec<u8> {
    let thumbnail = b"\xff\xe1\0\x0f\xff\xd8\xff\xc0\0\x07\x08\xff\xff\xff\xff\xff\xd9";
    let size = [height.to_be_bytes(), width.to_be_bytes()].concat();
    let scan = b"\xff\xda\0\x02pix\xff\0els\xff\xd0more\xff\xff\xd9";
    [
        &b"\xff\xd8"[..],
        thumbnail,
        b"\xff\xc0\0\x07\x08",
        &size,
        scan,
    ]
    .concat()
}

fn wide_size(width: u16, height: u16, bytes: fn(u32) -> [u8; 4]) -> Vec<u8> {
    [bytes(width.into()), bytes(height.into())].concat()
}

fn png(width: u16, height: u16) -> Vec<u8> {
    let size = wide_size(width, height, u32::to_be_bytes);
    let rest = b"\x08\x02\0\0\0sum.\0\0\0\x04IDATIENDsum.\0\0\0\0IEND";
    [&b"\x89PNG\r\n\x1a\n\0\0\0\x0dIHDR"[..], &size, rest].concat()
}

fn gif(width: u16, height: u16) -> Vec<u8> {
    let size = [width.to_le_bytes(), height.to_le_bytes()].concat();
    let start = b"GIF89a\x01\0\x01\0\x80\0\0rgbrgb!\xf9\x04wait\0,\0\0\0\0";
    [&start[..], &size, b"\0\x02\x03;;;\0"].concat()
}

fn bmp(width: u16, height: u16) -> Vec<u8> {
    let (across, down) = (i32::from(width), -i32::from(height));
    let size = [across.to_le_bytes(), down.to_le_bytes()].concat();
    let start = b"BM\0\0\0\0\0\0\0\0\x36\0\0\0\x28\0\0\0";
    let mut file = [&start[..], &size, b"\x01\0\x01\0"].concat();
    let rows = usize::from(width).div_ceil(32) * 4 * usize::from(height);
    file.resize(54 + rows, 0);
    file
}

fn webp(name: &[u8], parts: &[&[u8]]) -> Vec<u8> {
    let content = [b"WEBP", name, b"size", &parts.concat(), b"pixels"].concat();
    [
        &b"RIFF"[..],
        &(content.len() as u32).to_le_bytes(),
        &content,
    ]
    .concat()
}

fn lossy_webp(width: u16, height: u16) -> Vec<u8> {
    let size = [width.to_le_bytes(), height.to_le_bytes()].concat();
    webp(b"VP8 ", &[b"tag\x9d\x01\x2a", &size])
}

fn lossless_webp(width: u16, height: u16) -> Vec<u8> {
    let bits = u32::from(width - 1) | u32::from(height - 1) << 14;
    webp(b"VP8L", &[b"/", &bits.to_le_bytes()])
}

fn extended_webp(width: u16, height: u16) -> Vec<u8> {
    let (across, down) = ((width - 1).to_le_bytes(), (height - 1).to_le_bytes());
    webp(b"VP8X", &[&[0; 4], &across, &[0], &down, &[0]])
}

fn boxes(brand: &[u8], width: u16, height: u16) -> Vec<u8> {
    let meta = b"\0\0\0\0mif1\0\0\0\x1cmeta\0\0\0\x14ispe\0\0\0\0";
    let size = wide_size(width, height, u32::to_be_bytes);
    [
        b"\0\0\0\x14ftyp",
        brand,
        meta,
        &size,
        b"\0\0\0\x0emdatpixels",
    ]
    .concat()
}

#[test]
fn the_limit_is_read_from_every_format() {
    for (make, format) in MAKERS {
        assert_eq!(check(&make(12_000, 10_000)), Ok(format));
        let too_large = make(12_001, 10_000);
        let refusal = Err(Refusal::TooManyPixels(12_001, 10_000));
        assert_eq!(check(&too_large), refusal);
        assert_eq!(check(&too_large[..too_large.len() - 1]), refusal);
    }
}

#[test]
fn a_file_is_refused_wherever_it_is_cut() {
    for (make, _) in MAKERS {
        let file = make(40, 3);
        for length in 0..file.len() {
            let refusal = check(&file[..length]).unwrap_err();
            let is_recognisable = length >= 20;
            assert!(refusal == Refusal::Truncated || !is_recognisable);
        }
    }
}

#[test]
fn what_follows_a_picture_is_ignored() {
    for (make, format) in MAKERS {
        let file = [&make(40, 3)[..], b"\xff\xd8\xff\xe0 and a video"].concat();
        assert_eq!(check(&file), Ok(format));
    }
}

#[test]
fn svg_is_told_from_other_text() {
    let svg = "\u{feff}\r\n<?xml version='1.0'?>\r\n<!-- A drawing -->\r\n<svg/>";
    let wide: Vec<u8> = svg.encode_utf16().flat_map(u16::to_be_bytes).collect();
    assert_eq!(check(svg.as_bytes()), Ok(Format::Svg));
    assert_eq!(check(&wide), Ok(Format::Svg));
    let others = [
        "<!doctype html><html><svg/></html>",
        "About the <svg> element",
        "BMX riders of the world, unite",
        "\0\0\0\x14ftypisom\0\0\0\0mp41",
    ];
    for other in others {
        assert_eq!(check(other.as_bytes()), Err(Refusal::NotAnImage));
    }
    assert_eq!(check(b""), Err(Refusal::Empty));
}

#[test]
fn mutated_files_never_panic() {
    let mut random = Random::from_seed(1);
    let (mut taken, mut refused) = (0, 0);
    for (make, _) in MAKERS {
        for _ in 0..5000 {
            let mut file = make(40, 3);
            for _ in 0..=random.below(6) {
                let (at, any) = (random.below(file.len()), random.below(256) as u8);
                match random.below(5) {
                    0 => file.insert(at, any),
                    1 => drop(file.remove(at)),
                    2 => file[at..].iter_mut().take(4).for_each(|byte| *byte = 0xff),
                    3 => file[at..].iter_mut().take(4).for_each(|byte| *byte = 0),
                    _ => file[at] = any,
                }
            }
            match check(&file) {
                Ok(_) => taken += 1,
                Err(_) => refused += 1,
            }
        }
    }
    assert!(taken > 1000 && refused > 1000);
}

/// A reader that stood still or looked back would never finish these.
#[test]
fn long_runs_and_noise_are_read_in_one_pass() {
    let mut random = Random::from_seed(2);
    let noise: Vec<u8> = (0..1 << 18).map(|_| random.below(256) as u8).collect();
    let runs = [0, 1, b'!', 0xff].map(|byte| vec![byte; 1 << 18]);
    for (make, _) in MAKERS {
        for tail in runs.iter().chain([&noise]) {
            let file = [&make(40, 3)[..20], tail].concat();
            assert_ne!(check(&file), Err(Refusal::NotAnImage));
        }
    }
}
