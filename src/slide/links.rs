//! Links into Slide. Each is applied once and dropped from the address, so that a reload resumes.

use leptos::prelude::*;
use tilework_engine::slide::Deal;

use super::Slide;
use crate::{
    platform::{address::Router, time},
    ui::Notices,
};

pub fn follow_links(slide: Slide) {
    let router: Router = expect_context();
    let notices: Notices = expect_context();
    router.on_address(move |address| {
        if let Some(today) = time::today().filter(|_| address.path == "/slide/daily") {
            slide.start_daily(today);
            return router.replace("/slide");
        }
        let Some(position) = address.parameter("p").filter(|_| address.page() == "slide") else {
            return;
        };
        match position.parse() {
            Ok(board) => slide.start(Deal::given(board)),
            Err(error) => notices.warn(format!("The link was not opened. {error}")),
        }
        router.replace("/slide");
    });
}
