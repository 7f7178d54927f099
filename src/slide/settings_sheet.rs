//! The sheet of Slide's preferences.

use leptos::prelude::*;

use super::state::Slide;
use crate::{
    data::DataSection,
    text::t,
    ui::{ChoiceSelect, PreferenceFields, Switch, When},
};

#[component]
pub fn SettingsSheet() -> impl IntoView {
    let Slide { settings, .. } = expect_context();
    let corner_numbers = move || {
        view! { <Switch label=t!("settings.corner-numbers") setting=settings.corner_numbers() /> }
    };
    view! {
        <PreferenceFields />
        <h3>{t!("settings.practice")}</h3>
        <Switch label=t!("settings.speed-preset") setting=settings.speed />
        <p class="hint-text">{t!("settings.speed-advice")}</p>
        <When holds=move || settings.speed.get()>
            <Switch label=t!("settings.speed-animation") setting=settings.speed_animation />
        </When>
        <h3>{t!("settings.tiles")}</h3>
        <Switch label=t!("settings.classic-look") setting=settings.classic_look />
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
        {corner_numbers}
        <Switch label=t!("settings.bevelled") setting=settings.bevelled />
        <h3>{t!("settings.moving")}</h3>
        <ChoiceSelect
            label=t!("settings.mouse")
            value=move || settings.pointing.get()
            on_choose=move |pointing| settings.pointing.set(pointing)
        />
        <p class="hint-text">{t!("settings.hover-advice")}</p>
        <Switch label=t!("settings.neighbours-only") setting=settings.neighbours_only />
        <Switch label=t!("settings.keys-move-gap") setting=settings.keys_move_gap />
        <DataSection />
    }
}
