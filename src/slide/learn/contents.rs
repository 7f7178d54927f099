//! The lessons and the drills: their order, their names and their addresses.

use tilework_engine::slide::{
    Board,
    method::{Drill, Goal, Lesson, Part},
};

use crate::{
    route::{Query, Route},
    slide::links,
    text::{Message, msg, t},
    ui::Choice,
};

impl Choice for Lesson {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::Gap, "gap", msg!("lesson.gap.name")),
        (Self::OneTile, "one-tile", msg!("lesson.one-tile.name")),
        (Self::GoRound, "go-round", msg!("lesson.go-round.name")),
        (Self::LastTwo, "last-two", msg!("lesson.last-two.name")),
        (Self::Stuck, "stuck", msg!("lesson.stuck.name")),
        (Self::LastRows, "last-rows", msg!("lesson.last-rows.name")),
        (Self::Small, "3x3", msg!("lesson.small.name")),
        (Self::Large, "4x4", msg!("lesson.large.name")),
    ];
}

impl Choice for Drill {
    const CHOICES: &[(Self, &str, Message)] = &[
        (Self::LastTwo, "last-two", msg!("lesson.last-two.name")),
        (Self::LastRows, "last-rows", msg!("lesson.last-rows.name")),
        (Self::Ending, "ending", msg!("drill.ending")),
    ];
}

const PARTS: [(Part, &str); 3] = [
    (Part::Row, "row"),
    (Part::Column, "column"),
    (Part::Rest, "rest"),
];

pub fn why(lesson: Lesson) -> String {
    match lesson {
        Lesson::Gap => t!("lesson.gap.why"),
        Lesson::OneTile => t!("lesson.one-tile.why"),
        Lesson::GoRound => t!("lesson.go-round.why"),
        Lesson::LastTwo => t!("lesson.last-two.why"),
        Lesson::Stuck => t!("lesson.stuck.why"),
        Lesson::LastRows => t!("lesson.last-rows.why"),
        Lesson::Small => t!("lesson.small.why"),
        _ => t!("lesson.large.why"),
    }
}

/// From 1.
pub fn number(lesson: Lesson) -> usize {
    Lesson::all().take_while(|&other| other != lesson).count() + 1
}

pub fn course_route() -> Route {
    Route::Learn(String::new(), Query::default())
}

pub fn lesson_route(lesson: Lesson) -> Route {
    Route::Learn(lesson.code().to_owned(), Query::default())
}

pub fn drill_route(drill: Drill) -> Route {
    Route::Learn(format!("drill/{}", drill.code()), Query::default())
}

/// One stage of a solve, to be played again.
pub fn retry_route(board: &Board, goal: Goal) -> Route {
    let part = PARTS
        .iter()
        .find(|it| it.0 == goal.part)
        .map_or("", |it| it.1);
    let query = Query::default()
        .with("p", board.to_string())
        .with("rows", goal.rows.to_string())
        .with("columns", goal.columns.to_string())
        .with("stage", part.to_owned());
    Route::Learn("try".to_owned(), query)
}

pub fn retry_in(link: &Query) -> Result<(Board, Goal), String> {
    let board = links::start_in(link)?;
    let number = |name| link.get(name)?.parse().ok();
    let goal = || {
        let (part, _) = PARTS.iter().find(|it| Some(it.1) == link.get("stage"))?;
        Goal::new(&board, number("rows")?, number("columns")?, *part)
            .filter(|it| !it.is_met(&board))
    };
    let goal = goal().ok_or_else(|| t!("link.damaged", name = "stage"))?;
    Ok((board, goal))
}
