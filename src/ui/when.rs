//! Views that come and go. Leptos's `Show` and `For` do the same with type parameters, and each
//! use of them adds 3 to 10 KB to the wasm.

use leptos::{either::Either, prelude::*};

type Branch = Either<AnyView, AnyView>;

#[component]
pub fn When(
    #[prop(into)] holds: Signal<bool>,
    #[prop(optional, into)] otherwise: ViewFn,
    children: ChildrenFn,
) -> impl IntoView {
    let holds = Memo::new(move |_| holds.get());
    branching(Box::new(move || match holds.get() {
        true => Either::Left(untrack(|| children())),
        false => Either::Right(untrack(|| otherwise.run())),
    }))
}

/// Its children get new nodes whenever the key changes, where Leptos would reuse the old ones.
#[component]
pub fn Keyed(#[prop(into)] key: Signal<String>, children: ChildrenFn) -> impl IntoView {
    let key = Memo::new(move |_| key.get());
    let mut is_left = false;
    branching(Box::new(move || {
        // Tracking alone would never run the memo.
        key.with(|_| is_left = !is_left);
        match is_left {
            true => Either::Left(untrack(|| children())),
            false => Either::Right(untrack(|| children())),
        }
    }))
}

/// A part of the page that is drawn afresh when what it reads changes.
pub fn live(draw: impl Fn() -> AnyView + Send + 'static) -> AnyView {
    // Boxed, so that the bundle holds one copy of the code that keeps a view up to date.
    let draw: Box<dyn Fn() -> AnyView + Send> = Box::new(draw);
    draw.into_any()
}

fn branching(draw: Box<dyn FnMut() -> Branch + Send>) -> AnyView {
    draw.into_any()
}
