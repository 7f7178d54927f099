//! The sheet of Paint's preferences.

use leptos::prelude::*;
use tilework_engine::paint::Colour;

use super::{board::Illustration, settings::Theme, state::Paint};
use crate::{
    data::DataSection,
    text::t,
    ui::{Choice, ChoiceSelect, DialogButton, Look, PreferenceFields, Switch, When, icon},
};

const EVERY_COLOUR: &str = "1 6 B  0 0 I R  0 1 I G  0 2 M B 2  0 3 I Y  0 4 I P  0 5 I O";

#[component]
pub fn SettingsButton() -> impl IntoView {
    let Paint {
        settings, services, ..
    } = expect_context();
    let open = RwSignal::new(services.language.is_being_chosen());
    view! {
        <DialogButton label=t!("action.settings") look=Look::Bare icon=icon::SETTINGS open>
            <PreferenceFields />
            <h3>{t!("settings.tiles")}</h3>
            <div class="theme-sample"><Illustration text=EVERY_COLOUR /></div>
            <ChoiceSelect
                label=t!("settings.theme")
                value=move || settings.theme.get()
                on_choose=move |theme| settings.choose_theme(theme)
            />
            <When holds=move || settings.theme.get() == Theme::Custom>
                <Pickers />
            </When>
            <Switch label=t!("settings.symbols") setting=settings.symbols />
            <DataSection />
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
                {colour.label()}
            </label>
        }
    };
    view! { <div class="colour-pickers">{Colour::ALL.into_iter().map(picker).collect_view()}</div> }
}
