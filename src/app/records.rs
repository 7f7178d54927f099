//! The kinds of record that a backup holds, in the order of its file.

use tilework_engine::slide::Best;

use crate::{
    backup::{Contents, RecordCollection},
    daily::SolvedDay,
    paint::{self, Earned, PaintResult, designer::UserLevel},
    pictures::{self, PictureRecord, SolvedPicture},
    platform::record::Kind,
    slide::{self, SlideResult, positions::Save, results::ResultCollection},
    ui::{Preferences, lazy},
};

lazy!(pub records in tools: fn() -> Contents = || Contents {
    settings: [Preferences::KINDS, slide::Settings::KINDS, paint::Settings::KINDS].concat(),
    small: vec![
        Kind::of::<Best>(),
        Kind::of::<Earned>(),
        Kind::of::<SolvedPicture>(),
        Kind::of::<SolvedDay<SlideResult>>(),
        Kind::of::<SolvedDay<PaintResult>>(),
    ],
    large: vec![
        RecordCollection::with_bytes::<PictureRecord>(|row| Box::pin(pictures::is_whole(row))),
        RecordCollection::of::<Save>(),
        RecordCollection::of::<UserLevel>(),
        Box::new(ResultCollection::default()),
    ],
});
