//! The sheet that holds what the first page has no room for.

use leptos::prelude::*;
use tilework_engine::slide::Category;

use super::{
    Slide,
    assist::{Aid, Helper, PasteDialog},
    bests_list::BestsList,
    positions::{PositionsSheet, Recorder},
    wording,
};
use crate::{
    parts::{self, later},
    platform::{address::Router, page},
    ui::{Button, ChoiceSelect, Dialog, DialogButton, Look, icon},
};

#[component]
pub fn MenuButton() -> impl IntoView {
    let slide: Slide = expect_context();
    let open = RwSignal::new(false);
    let bests_open = RwSignal::new(false);
    let pictures_open = RwSignal::new(false);
    // The menu gives way to the sheet that it opens, so that closing that one shows the board.
    let swap_for = move |sheet: RwSignal<bool>| {
        move || {
            open.set(false);
            sheet.set(true);
        }
    };
    let helper: Helper = expect_context();
    let paste_open = RwSignal::new(false);
    let teach = move || {
        open.set(false);
        page::scroll_to_top();
        helper.ask(Aid::Lesson);
    };
    let router: Router = expect_context();
    let play_daily = move || {
        open.set(false);
        router.replace("/slide/daily");
    };
    let play_mode = move |mode| {
        slide.shuffle_as(Category {
            mode,
            ..slide.category.get()
        });
    };
    let take_back = move || {
        open.set(false);
        slide.take_back();
    };
    view! {
        <DialogButton label="More" look=Look::Tool icon=icon::MORE open>
            <Recorder menu_open=open />
            <ChoiceSelect
                label="Mode"
                value=move || slide.settings.mode.get()
                on_choose=play_mode
            />
            <p class="hint-text">{move || wording::rule(slide.settings.mode.get()).to_owned()}</p>
            <div class="menu">
                <Button label="Daily puzzle" icon=icon::CALENDAR on_press=play_daily />
                <Button
                    label="Teach me"
                    icon=icon::TEACH
                    disabled=move || !helper.is_available()
                    on_press=teach
                />
                <Button label="Play a solution" icon=icon::PLAY on_press=swap_for(paste_open) />
                <Button
                    label="Positions"
                    icon=icon::FOLDER
                    on_press=swap_for(slide.positions.sheet_open)
                />
                <Button label="Pictures" icon=icon::PICTURE on_press=swap_for(pictures_open) />
                <Button label="Best scores" icon=icon::TROPHY on_press=swap_for(bests_open) />
                <Button
                    label="Take back the last game"
                    icon=icon::UNDO
                    disabled=move || !slide.can_take_back()
                    on_press=take_back
                />
            </div>
        </DialogButton>
        <PasteDialog open=paste_open />
        <PositionsSheet />
        <Dialog title="Pictures" open=pictures_open>
            {later(parts::gallery)}
        </Dialog>
        <Dialog title="Best scores" open=bests_open>
            <BestsList />
        </Dialog>
    }
}
