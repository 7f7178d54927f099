//! The sheet of Paint's preferences.

use leptos::prelude::*;
use tilework_engine::paint::Colour;

use super::{Paint, board::Illustration, theme::Theme};
use crate::parts::{self, later};
use crate::ui::{ChoiceSelect, DialogButton, Look, SoundSwitch, SpeedSelect, Switch, icon};

const EVERY_COLOUR: &str = "1 6 B  0 0 I R  0 1 I G  0 2 M B 2  0 3 I Y  0 4 I P  0 5 I O";

#[component]
pub fn SettingsButton() -> impl IntoView {
    let Paint { settings, .. } = expect_context();
    let is_custom = Memo::new(move |_| settings.theme.get() == Theme::Custom);
    view! {
        <DialogButton label="Settings" look=Look::Bare icon=icon::SETTINGS>
            <div class="theme-sample"><Illustration text=EVERY_COLOUR /></div>
            <ChoiceSelect
                label="Theme"
                value=move || settings.theme.get()
                on_choose=move |theme| settings.choose_theme(theme)
            />
            {move || is_custom.get().then(|| view! { <Pickers /> })}
            <Switch label="A symbol for each colour" setting=settings.symbols />
            <SpeedSelect />
            <SoundSwitch />
            {later(parts::backup)}
        </DialogButton>
    }
}

#[component]
fn Pickers() -> impl IntoView {
    let Paint { settings, .. } = expect_context();
    let picker = move |colour: Colour| {
        view! {
            <label>
                <input
                    type="color"
                    prop:value=move || settings.shade(colour)
                    on:input=move |event| settings.set_shade(colour, &event_target_value(&event))
                />
                {colour.word()}
            </label>
        }
    };
    view! { <div class="colour-pickers">{Colour::ALL.into_iter().map(picker).collect_view()}</div> }
}
