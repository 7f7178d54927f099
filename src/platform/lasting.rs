//! A signal that outlives the views which read it.
//!
//! Leptos leaves a dropped effect among the subscribers of its signals, so each visit to a page
//! would keep a few kilobytes for ever. This takes a reader off the list when it goes.

use std::{ops::Deref, panic::Location};

use leptos::{
    prelude::*,
    reactive::graph::{AnySource, Observer, Source, Subscriber, ToAnySource},
};

/// It is read and written as the signal in it is.
#[derive(Clone, Copy, Default)]
pub struct Lasting<S>(pub S);

impl<T: Send + Sync + 'static> Lasting<RwSignal<T>> {
    pub fn signal(value: T) -> Self {
        Self(RwSignal::new(value))
    }
}

impl<S: Copy + Send + Sync + 'static> Lasting<S> {
    /// A copy that goes with the calling component, for its children to read as any memo.
    pub fn mirror<T: PartialEq + Send + Sync + 'static>(self) -> Memo<T>
    where
        Self: Get<Value = T>,
    {
        Memo::new(move |_| self.get())
    }
}

impl<T: PartialEq + Send + Sync + 'static> Lasting<Memo<T>> {
    pub fn memo(compute: impl Fn(Option<&T>) -> T + Send + Sync + 'static) -> Self {
        Self(Memo::new(compute))
    }
}

impl<T: Send + Sync + 'static> Track for Lasting<RwSignal<T>> {
    fn track(&self) {
        if !self.0.is_disposed() {
            subscribe(self.0.to_any_source());
        }
    }
}

impl<T: Send + Sync + 'static> Track for Lasting<Memo<T>> {
    fn track(&self) {
        // A memo has no other way to say that it has been disposed of.
        if self.0.try_read_untracked().is_some() {
            subscribe(ArcMemo::from(self.0).to_any_source());
        }
    }
}

impl Track for Lasting<Trigger> {
    fn track(&self) {
        subscribe(self.0.to_any_source());
    }
}

fn subscribe(source: AnySource) {
    if let Some(reader) = Observer::get() {
        reader.add_source(source.clone());
        source.add_subscriber(reader.clone());
        on_cleanup(move || source.remove_subscriber(&reader));
    }
}

impl<S: ReadUntracked> ReadUntracked for Lasting<S> {
    type Value = S::Value;

    fn try_read_untracked(&self) -> Option<Self::Value> {
        self.0.try_read_untracked()
    }
}

impl<S: DefinedAt> DefinedAt for Lasting<S> {
    fn defined_at(&self) -> Option<&'static Location<'static>> {
        self.0.defined_at()
    }
}

impl<S> Deref for Lasting<S> {
    type Target = S;

    fn deref(&self) -> &S {
        &self.0
    }
}
