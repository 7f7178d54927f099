//! The picture credits, and links to the validators.

use leptos::prelude::*;

use crate::{pictures::credits, platform::address};

#[component]
pub(super) fn Footer() -> impl IntoView {
    let page = js_sys::encode_uri_component(&address::of_app());
    view! {
        <footer class="footer">
            <p>{credits()}</p>
            <p>
                <a href=format!("https://validator.w3.org/nu/?doc={page}")>"W3C HTML validator"</a>
                " · "
                <a href=format!("https://jigsaw.w3.org/css-validator/validator?uri={page}")>
                    "W3C CSS validator"
                </a>
            </p>
        </footer>
    }
}
