//! How the six colours look.

use leptos::prelude::*;
use tilework_engine::paint::Colour;

use super::settings::Settings;

/// Gives the theme to all within it: there, a class such as `red` sets `--paint` and `--symbol`.
#[component]
pub fn Themed(settings: Settings, children: Children) -> impl IntoView {
    let shade = move |colour| move || settings.shade(colour);
    view! {
        <div
            class="paint"
            class:with-symbols=move || settings.symbols.get()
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
