//! Learn: the course, and drills of one stage.

mod contents;
mod course;
mod drill;
mod go;
mod lesson;
mod progress;
mod table;

use leptos::prelude::*;
use tilework_engine::slide::method::{Drill, Lesson};

use crate::{
    platform::page,
    route::{Query, Route},
    ui::{Choice, Draw, Keyed, Router, lazy},
};
pub use contents::{drill_route, retry_route};
pub use progress::LessonProgress;

lazy!(pub learn_page in stats: Draw = || {
    let router: Router = expect_context();
    // The page keeps its address while it gives way to another.
    let address = Memo::new(move |before: Option<&(String, Query)>| match router.route() {
        Route::Learn(path, query) => (path, query),
        _ => before.cloned().unwrap_or_default(),
    });
    let key = move || address.with(|(path, query)| format!("{path}{query}"));
    view! { <Keyed key>{draw(address.get())}</Keyed> }.into_any()
});

fn draw((path, query): (String, Query)) -> AnyView {
    page::scroll_to_top();
    let drill = path.strip_prefix("drill/").and_then(Drill::from_code);
    match (Lesson::from_code(&path), drill) {
        (Some(lesson), _) => view! { <lesson::LessonPage lesson /> }.into_any(),
        (_, Some(drill)) => drill::drill_page(drill),
        _ if path == "try" => drill::retry_page(&query),
        _ => course::CoursePage().into_any(),
    }
}
