//! How the six colours look.

use leptos::prelude::*;
use tilework_engine::paint::Colour;

use super::settings::Settings;
use crate::ui::Choice;

/// Gives the theme to all within it: there, a class such as `red` sets `--paint` and `--symbol`.
#[component]
pub fn Themed(settings: Settings, children: Children) -> impl IntoView {
    let shade = move |colour| move || settings.shade(colour);
    let class = move || {
        let dark = Colour::all().filter(|&colour| settings.is_dark(colour));
        let dark = dark.map(|colour| format!(" dark-{}", colour.code()));
        let symbols = if settings.symbols.get() {
            " with-symbols"
        } else {
            ""
        };
        format!("paint{symbols}{}", String::from_iter(dark))
    };
    view! {
        <div
            class=class
            style=("--red", shade(Colour::Red))
            style=("--green", shade(Colour::Green))
            style=("--blue", shade(Colour::Blue))
            style=("--yellow", shade(Colour::Yellow))
            style=("--purple", shade(Colour::Purple))
            style=("--orange", shade(Colour::Orange))
        >
            {children()}
        </div>
    }
}
