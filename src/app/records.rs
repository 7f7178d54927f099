//! The kinds of record that a backup holds, in the order of its file.

use leptos::prelude::expect_context;
use tilework_engine::{
    paint::EndlessLog,
    play::{PaintGame, PuzzleMarks, SlideGame},
    slide::Best,
};

use crate::{
    daily::SolvedDay,
    data::{Contents, GameCollection, SmallRecords, saved_items::ItemCollection},
    paint::{
        self, Earned, PaintResult,
        designer::{DesignCollection, UserLevel},
    },
    pictures::{PictureCollection, PictureRecord, SolvedPicture},
    platform::record::{Kind, Record},
    slide::{
        self, SlideResult,
        learn::LessonProgress,
        positions::Save,
        results::{ResultCollection, Session},
    },
    ui::{Preferences, lazy},
};

/// What a player would be sorry to lose.
pub const VALUED: &[&str] = &[
    Best::PREFIX,
    Earned::PREFIX,
    SolvedPicture::PREFIX,
    SolvedDay::<SlideResult>::PREFIX,
    SolvedDay::<PaintResult>::PREFIX,
    PictureRecord::PREFIX,
    Save::PREFIX,
    UserLevel::PREFIX,
];

const SCORES: &[Kind] = &[
    Kind::of::<Best>(),
    Kind::of::<Earned>(),
    Kind::of::<EndlessLog>(),
    Kind::of::<SolvedPicture>(),
    Kind::of::<LessonProgress>(),
    Kind::of::<Session>(),
    Kind::of::<SolvedDay<SlideResult>>(),
    Kind::of::<SolvedDay<PaintResult>>(),
    Kind::at::<PuzzleMarks>("game.slide.marks."),
    Kind::at::<PuzzleMarks>("game.paint.marks."),
];

lazy!(pub records in tools: fn() -> Contents = || {
    let settings = [Preferences::KINDS, slide::Settings::KINDS, paint::Settings::KINDS].concat();
    vec![
        Box::new(SmallRecords::new(settings, SCORES)),
        Box::new(GameCollection::<SlideGame>::default()),
        Box::new(GameCollection::<PaintGame>::default()),
        Box::new(DesignCollection::default()),
        Box::new(PictureCollection::new(expect_context())),
        Box::new(ItemCollection::<Save>::default()),
        Box::new(ItemCollection::<UserLevel>::default()),
        Box::new(ResultCollection::default()),
    ]
});
