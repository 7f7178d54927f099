//! Leptos's `Show`, without its type parameters: each use of that one adds 3 KB to the wasm.

use leptos::{either::Either, prelude::*};

#[component]
pub fn When(
    #[prop(into)] holds: Signal<bool>,
    #[prop(optional, into)] otherwise: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let holds = Memo::new(move |_| holds.get());
    move || match holds.get() {
        true => Either::Left(untrack(|| children())),
        false => Either::Right(untrack(|| otherwise.run())),
    }
}
