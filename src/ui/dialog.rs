//! A modal sheet, whose content exists only while it is open.

use leptos::{ev, html, prelude::*};

use super::{
    button::{Button, Look},
    icon::{self, Icon},
    notices::{NoticeList, Notices},
    when::When,
};
use crate::{platform::lasting::Lasting, text::t};

/// Lets a dialog's content close it.
#[derive(Clone, Copy)]
pub struct EnclosingDialog(pub RwSignal<bool>);

/// A dialog that its signal opens and closes.
#[component]
pub fn Dialog(
    title: String,
    open: RwSignal<bool>,
    #[prop(optional)] large: bool,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Modal title open=Lasting(open).mirror() large on_close=move || open.set(false)>
            {
                provide_context(EnclosingDialog(open));
                children()
            }
        </Modal>
    }
}

/// A dialog that is open for as long as something holds. `on_close` must put an end to that.
#[component]
pub fn Modal(
    #[prop(into)] title: Signal<String>,
    #[prop(into)] open: Signal<bool>,
    #[prop(into)] on_close: Callback<()>,
    /// It fills a phone, and has two columns in a wide window.
    #[prop(optional)]
    large: bool,
    children: ChildrenFn,
) -> impl IntoView {
    let notices: Notices = expect_context();
    let dialog = NodeRef::<html::Dialog>::new();
    let is_open = Memo::new(move |_| open.get());
    Effect::new(move || match (dialog.get(), is_open.get()) {
        (Some(dialog), true) => drop(dialog.show_modal()),
        (Some(dialog), false) => dialog.close(),
        (None, _) => {}
    });

    // The content fills the dialog, so a press on the dialog itself is one on its backdrop.
    let close_on_backdrop = move |event: ev::MouseEvent| {
        if event.target() == dialog.get_untracked().map(Into::into) {
            event.prevent_default();
            on_close.run(());
        }
    };
    // The event comes late, when the dialog may be open again.
    let follow_browser = move |_: ev::Event| {
        if dialog
            .try_get_untracked()
            .flatten()
            .is_some_and(|dialog| !dialog.open())
        {
            on_close.run(());
        }
    };
    let children = StoredValue::new(children);
    let content = move || {
        view! {
            <div class="dialog-head">
                <h2>{move || title.get()}</h2>
                <Button
                    label=t!("action.close")
                    look=Look::Bare
                    icon=icon::CLOSE
                    on_press=on_close
                />
            </div>
            <div class="dialog-body" tabindex="0">{children.get_value()()}</div>
            <NoticeList depth=notices.cover() />
        }
    };
    view! {
        <dialog
            class=if large { "dialog large" } else { "dialog" }
            aria-label=move || title.get()
            node_ref=dialog
            on:mousedown=close_on_backdrop
            on:close=follow_browser
        >
            <When holds=is_open>{content()}</When>
        </dialog>
    }
}

/// A button, and the dialog of the same name that it opens.
#[component]
pub fn DialogButton(
    label: String,
    icon: Icon,
    #[prop(optional)] look: Look,
    /// For opening or closing it from elsewhere.
    #[prop(optional)]
    open: RwSignal<bool>,
    children: ChildrenFn,
) -> impl IntoView {
    view! {
        <Button label=label.clone() look icon on_press=move || open.set(true) />
        <Dialog title=label open children />
    }
}
