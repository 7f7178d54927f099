//! The sheet of Slide's preferences.

use leptos::prelude::*;

use super::Slide;
use crate::parts::{self, later};
use crate::ui::{ChoiceSelect, DialogButton, Look, SoundSwitch, SpeedSelect, Switch, icon};

#[component]
pub fn SettingsButton() -> impl IntoView {
    let Slide { settings, .. } = expect_context();
    view! {
        <DialogButton label="Settings" look=Look::Bare icon=icon::SETTINGS>
            <h3>"Tiles"</h3>
            <ChoiceSelect
                label="Face"
                value=move || settings.face()
                on_choose=move |face| settings.set_face(face)
            />
            <ChoiceSelect
                label="Tile colours"
                value=move || settings.colours.get()
                on_choose=move |colours| settings.colours.set(colours)
            />
            <SpeedSelect />
            <Switch
                label="Small numbers in the corner of a picture"
                setting=settings.corner_numbers
            />
            <Switch label="Bevelled tiles" setting=settings.bevelled />
            <SoundSwitch />
            <h3>"Moving"</h3>
            <ChoiceSelect
                label="Mouse"
                value=move || settings.pointing.get()
                on_choose=move |pointing| settings.pointing.set(pointing)
            />
            <p class="hint-text">
                "In hover play the gap follows the mouse or a finger, with no press."
            </p>
            <Switch label="Only the gap's neighbours move" setting=settings.neighbours_only />
            <Switch label="Arrow keys move the gap" setting=settings.keys_move_gap />
            {later(parts::backup)}
        </DialogButton>
    }
}
