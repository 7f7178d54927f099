//! The sheet of Slide's preferences.

use leptos::prelude::*;

use super::state::Slide;
use crate::{
    backup::DataSection,
    game::HoldClock,
    text::t,
    ui::{ChoiceSelect, DialogButton, Look, SoundSwitch, SpeedSelect, Switch, icon},
};

#[component]
pub fn SettingsButton() -> impl IntoView {
    let Slide {
        settings, games, ..
    } = expect_context();
    view! {
        <DialogButton label=t!("action.settings") look=Look::Bare icon=icon::SETTINGS>
            <HoldClock games />
            <h3>{t!("settings.tiles")}</h3>
            <ChoiceSelect
                label=t!("settings.face")
                value=move || settings.face()
                on_choose=move |face| settings.set_face(face)
            />
            <ChoiceSelect
                label=t!("settings.tile-colours")
                value=move || settings.colours.get()
                on_choose=move |colours| settings.colours.set(colours)
            />
            <SpeedSelect />
            <Switch
                label=t!("settings.corner-numbers")
                setting=settings.corner_numbers
            />
            <Switch label=t!("settings.bevelled") setting=settings.bevelled />
            <SoundSwitch />
            <h3>{t!("settings.moving")}</h3>
            <ChoiceSelect
                label=t!("settings.mouse")
                value=move || settings.pointing.get()
                on_choose=move |pointing| settings.pointing.set(pointing)
            />
            <p class="hint-text">
                {t!("settings.hover-advice")}
            </p>
            <Switch label=t!("settings.neighbours-only") setting=settings.neighbours_only />
            <Switch label=t!("settings.keys-move-gap") setting=settings.keys_move_gap />
            <DataSection />
        </DialogButton>
    }
}
