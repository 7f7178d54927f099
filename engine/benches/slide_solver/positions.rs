//! The positions that are measured. Each file says where its own come from.

use tilework_engine::slide::Board;

use crate::Fallible;

pub const KORF_100: &str = include_str!("../positions/korf100.tsv");
pub const DEPTH_80: &str = include_str!("../positions/depth80.tsv");
pub const KORF_24: &str = include_str!("../positions/korf24.tsv");
pub const RANDOM_10X10: &str = include_str!("../positions/random10x10.tsv");
pub const RANDOM_16X16: &str = include_str!("../positions/random16x16.tsv");

pub struct Position {
    pub board: Board,
    /// The published length of a shortest solution, if there is one.
    pub shortest: Option<usize>,
}

pub fn read(text: &str) -> Fallible<Vec<Position>> {
    let position = |line: &str| {
        let mut fields = line.split('\t').skip(1);
        Ok(Position {
            board: fields.next().unwrap_or_default().parse()?,
            shortest: fields.next().map(str::parse).transpose()?,
        })
    };
    text.lines()
        .filter(|line| !line.starts_with('#'))
        .map(position)
        .collect()
}
