//! Links to the credits and to the validators.

use leptos::prelude::*;

use crate::{platform::address, route::Route, text::t};

#[component]
pub(super) fn Footer() -> impl IntoView {
    let page = js_sys::encode_uri_component(&address::of_app());
    view! {
        <footer class="footer">
            <a href=Route::Credits.to_string()>{t!("credits.title")}</a>
            <a href=format!("https://validator.w3.org/nu/?doc={page}")>{t!("footer.html")}</a>
            <a href=format!("https://jigsaw.w3.org/css-validator/validator?uri={page}")>
                {t!("footer.css")}
            </a>
        </footer>
    }
}
