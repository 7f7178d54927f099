//! A value that takes time to fetch.

use std::pin::Pin;

use leptos::{prelude::*, task::spawn_local};

type Request<T> = Box<dyn Fn() -> Pin<Box<dyn Future<Output = T>>>>;

/// What `fetch` gave last. It runs again when a signal that it read before waiting changes, and a
/// late answer to an earlier run is dropped. Leptos's `LocalResource` does this in 10 KB more.
pub fn resource<T, F>(fetch: impl Fn() -> F + 'static) -> ReadSignal<Option<T>>
where
    T: Send + Sync + 'static,
    F: Future<Output = T> + 'static,
{
    boxed(Box::new(move || Box::pin(fetch())))
}

fn boxed<T: Send + Sync + 'static>(fetch: Request<T>) -> ReadSignal<Option<T>> {
    let (value, set_value) = signal(None);
    let runs = StoredValue::new(0_u32);
    Effect::new(move || {
        runs.update_value(|runs| *runs += 1);
        let (run, answer) = (runs.get_value(), fetch());
        spawn_local(async move {
            let answer = answer.await;
            if runs.try_get_value() == Some(run) {
                set_value.set(Some(answer));
            }
        });
    });
    value
}
