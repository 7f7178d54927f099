//! Who gets a key: the game, or the control that has the focus.
//!
//! A control keeps its keys if the keyboard led to it. One that a pointer pressed has the focus only
//! by accident, and gives it up to the board at the next key.

use std::{cell::RefCell, time::Duration};

use leptos::{ev, prelude::*};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement};

use crate::platform::page;

/// Long enough for a click to have changed the page, even by way of the address.
const SETTLE: Duration = Duration::from_millis(50);
const BOARD: &str = ".game-stage [tabindex='0']";

#[derive(Clone, Default)]
enum Pointed {
    #[default]
    Nothing,
    /// A control, or the field that holds one with its label.
    Control(Element),
    /// Something in a dialog, and so whichever control gets the focus back from it.
    Dialog,
}

thread_local! {
    static POINTED: RefCell<Pointed> = RefCell::default();
}

/// Follows the focus for the rest of the visit.
pub fn watch() {
    page::listen(ev::pointerdown, |press| {
        let control = closest(&press, "button, a, summary, .field");
        POINTED.set(match closest(&press, "dialog") {
            Some(_) => Pointed::Dialog,
            None => control.map(Pointed::Control).unwrap_or_default(),
        });
    });
    page::listen(ev::focusin, |focus| {
        if closest(&focus, "dialog").is_none() && !is_pointed(&focus) {
            let returned =
                closest(&focus, "button").filter(|_| matches!(POINTED.take(), Pointed::Dialog));
            POINTED.set(returned.map(Pointed::Control).unwrap_or_default());
        }
    });
    // A button that is pressed by key may go or be disabled, and take the focus with it.
    page::listen(ev::click, |click| {
        if click.detail() == 0 {
            set_timeout(restore_if_lost, SETTLE);
        }
    });
    // So may the button that opened a sheet.
    page::intercept("close", Box::new(|_| set_timeout(restore_if_lost, SETTLE)));
}

/// Whether the key of this name is the game's. If so, no control has acted on it or will.
pub fn claim(event: &ev::KeyboardEvent, key: &str) -> bool {
    let is_press = matches!(key, "Space" | "Enter");
    if event.default_prevented() || matches!(document().query_selector("dialog[open]"), Ok(Some(_)))
    {
        return false;
    }
    let Some(control) = closest(event, "input, textarea, select, button, a, summary") else {
        // It would scroll the page.
        if key == "Space" && closest(event, BOARD).is_some() {
            event.prevent_default();
        }
        return true;
    };
    // A browser that knows no `:open` keeps an open list's keys from the page by itself.
    let is = |selector| control.matches(selector) == Ok(true);
    if is("input, textarea") || is("select:open") {
        return false;
    }
    if is_pointed(event) {
        event.prevent_default();
        focus_board();
        return true;
    }
    !is_press && !is("select")
}

/// Focuses a board without scrolling to it, or drawing a ring around it.
pub fn focus_without_ring(board: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = js_sys::Reflect::set(&options, &"focusVisible".into(), &false.into());
    let _ = board.focus_with_options(&options);
}

/// Focuses the board once a closing sheet has given the focus back to its button.
pub fn return_to_board() {
    request_animation_frame(focus_board);
}

fn is_pointed(event: &Event) -> bool {
    POINTED.with_borrow(|pointed| match pointed {
        Pointed::Control(control) => control.contains(closest(event, "*").as_deref()),
        Pointed::Nothing | Pointed::Dialog => false,
    })
}

fn closest(event: &Event, selector: &str) -> Option<Element> {
    let target: Element = event.target()?.dyn_into().ok()?;
    target.closest(selector).ok()?
}

fn board() -> Option<HtmlElement> {
    Some(document().query_selector(BOARD).ok()??.unchecked_into())
}

fn focus_board() {
    board().iter().for_each(focus_without_ring);
}

/// Gives the focus to the board, or to the page's content where there is none.
fn restore_if_lost() {
    let is_lost = |focused: Element| focused.matches("body, :disabled").unwrap_or(false);
    if document().active_element().is_none_or(is_lost) {
        match (board(), document().query_selector("main")) {
            (Some(board), _) => _ = board.focus(),
            (None, Ok(Some(main))) => focus_without_ring(main.unchecked_ref()),
            _ => {}
        }
    }
}

/// Gives a list the focus, since a button in it is about to go and would take that along.
pub fn keep_place(list: NodeRef<leptos::html::Div>) {
    if let Some(list) = list.get_untracked() {
        let options = web_sys::FocusOptions::new();
        options.set_prevent_scroll(true);
        let _ = list.focus_with_options(&options);
    }
}
