//! The page's route, kept current through links, Back and Forward.

use leptos::{ev, prelude::*};

use crate::{
    platform::{address, lasting::Lasting, page},
    route::Route,
};

#[derive(Clone, Copy)]
pub struct Router {
    route: Lasting<RwSignal<Route>>,
    /// Counts visits, since two entries of the history can have one route.
    visits: Lasting<RwSignal<u32>>,
}

impl Router {
    pub fn new() -> Self {
        let router = Self {
            route: Lasting::signal(in_address_bar()),
            visits: Lasting::signal(0),
        };
        // Following a link within the page fires it too.
        page::listen(ev::popstate, move |_| router.visit(in_address_bar()));
        router
    }

    pub fn route(self) -> Route {
        self.route.get()
    }

    /// Runs now, before anything is drawn, and at each visit until the calling component goes.
    pub fn on_visit(self, handler: impl Fn(Route) + 'static) {
        let handled = self.visits.get_untracked();
        untrack(|| handler(self.route()));
        Effect::new(move || {
            if self.visits.get() != handled {
                untrack(|| handler(self.route()));
            }
        });
    }

    /// Goes to a route, as a link does.
    pub fn go(self, route: Route) {
        self.push(route.clone());
        self.visit(route);
    }

    /// Gives what is already on show an entry in the history.
    pub fn push(self, route: Route) {
        if route == self.route.get_untracked() {
            return self.replace(route);
        }
        address::push(&route.to_string());
        self.route.set(route);
    }

    /// Changes the route in place, so that neither Back nor a reload meets the old one.
    pub fn replace(self, route: Route) {
        address::replace(&route.to_string());
        self.route.set(route);
    }

    fn visit(self, route: Route) {
        self.route.set(route);
        self.visits.update(|visits| *visits += 1);
    }
}

fn in_address_bar() -> Route {
    address::fragment().parse().unwrap_or(Route::Unknown)
}
