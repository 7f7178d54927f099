//! Routes and links. They live after the `#`, so any static host serves them from any folder.

use leptos::{ev, prelude::*};
use wasm_bindgen::JsValue;
use web_sys::UrlSearchParams;

use super::page;

/// The part of the address after `#`, such as `/slide?p=1+2/3+0`.
#[derive(Clone, Debug, PartialEq)]
pub struct Address {
    pub path: String,
    query: String,
}

impl Address {
    /// Reads a whole link, or only its part after `#`.
    pub fn parse(link: &str) -> Self {
        let route = link.split_once('#').map_or(link, |(_, route)| route);
        let (path, query) = route.split_once('?').unwrap_or((route, ""));
        Self {
            path: path.trim_end_matches('/').to_ascii_lowercase(),
            query: query.to_owned(),
        }
    }

    fn of_page() -> Self {
        Self::parse(&window().location().hash().unwrap_or_default())
    }

    /// The first part of the path, which names the page. No path at all means Slide.
    pub fn page(&self) -> &str {
        self.path
            .split('/')
            .find(|part| !part.is_empty())
            .unwrap_or("slide")
    }

    /// The decoded value of a query parameter.
    pub fn parameter(&self, name: &str) -> Option<String> {
        UrlSearchParams::new_with_str(&self.query).ok()?.get(name)
    }
}

/// The page's address, kept current through links, Back and Forward.
#[derive(Clone, Copy)]
pub struct Router(RwSignal<Address>);

impl Router {
    pub fn new() -> Self {
        let router = Self(RwSignal::new(Address::of_page()));
        page::listen(ev::hashchange, move |_| router.catch_up());
        router
    }

    fn catch_up(self) {
        let address = Address::of_page();
        if self.0.with_untracked(|known| *known != address) {
            self.0.set(address);
        }
    }

    pub fn address(self) -> Address {
        self.0.get()
    }

    /// Runs now, before anything is drawn, and at each change until the calling component goes.
    pub fn on_address(self, handler: impl Fn(&Address) + 'static) {
        untrack(|| handler(&self.0.get()));
        let opening = self.0.get_untracked();
        Effect::new(move |earlier: Option<()>| {
            let address = self.0.get();
            if earlier.is_some() || address != opening {
                untrack(|| handler(&address));
            }
        });
    }

    /// Goes to a route, as a link does.
    pub fn go(self, route: &str) {
        let _ = window().location().set_hash(route);
        // The event comes later, and a page that is still loading could change the route first.
        self.catch_up();
    }

    /// Changes the route in place, so that neither Back nor a reload meets the old one.
    pub fn replace(self, route: &str) {
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&format!("#{route}")));
        }
        self.0.set(Address::parse(route));
    }
}

/// Leaves a note on the current entry of the browser's history, to be found on coming back to it.
pub fn mark_entry(mark: &str) {
    if let Ok(history) = window().history() {
        let _ = history.replace_state(&mark.into(), "");
    }
}

pub fn entry_mark() -> Option<String> {
    window().history().ok()?.state().ok()?.as_string()
}

/// Where the app is deployed.
pub fn of_app() -> String {
    let page = window().location().href().unwrap_or_default();
    page.split(['#', '?']).next().unwrap_or("").to_owned()
}

/// A link to a route that works wherever the app is deployed.
pub fn link(path: &str, parameters: &[(&str, &str)]) -> String {
    let mut link = format!("{}#{path}", of_app());
    for (index, (name, value)) in parameters.iter().enumerate() {
        let value = String::from(js_sys::encode_uri_component(value));
        let readable = value.replace("%20", "+").replace("%2F", "/");
        let separator = if index == 0 { '?' } else { '&' };
        link += &format!("{separator}{name}={readable}");
    }
    link
}
