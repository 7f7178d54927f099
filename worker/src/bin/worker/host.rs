//! What the worker needs of the browser: messages, a clock, and a way to take turns.

use std::{cell::RefCell, rc::Rc};

use js_sys::{Function, Promise};
use tilework_worker::Message;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use wasm_bindgen_futures::JsFuture;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent};

pub fn scope() -> DedicatedWorkerGlobalScope {
    js_sys::global().unchecked_into()
}

pub fn now() -> f64 {
    scope().performance().map_or(0.0, |clock| clock.now())
}

pub fn send(tag: &str, number: u32, body: &str) {
    let text = Message { tag, number, body }.to_string();
    // Only a value that can't be copied is refused, and text can be.
    let _ = scope().post_message(&text.into());
}

/// Hands the thread back to the browser, which then delivers messages to the inbox.
pub struct Turns {
    inbox: Rc<RefCell<Vec<String>>>,
    wake: Rc<RefCell<Option<Function>>>,
    /// A message to oneself comes back at once, where a timer would be held for 4 ms or more.
    echo: MessageChannel,
}

impl Turns {
    pub fn new(inbox: Rc<RefCell<Vec<String>>>) -> Self {
        let turns = Self {
            inbox: inbox.clone(),
            wake: Rc::default(),
            echo: MessageChannel::new().unwrap_or_else(|error| wasm_bindgen::throw_val(error)),
        };
        let wake = turns.wake.clone();
        let receive = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
            inbox.borrow_mut().extend(event.data().as_string());
            wake.take().map(|wake| wake.call0(&JsValue::NULL));
        });
        scope().set_onmessage(Some(receive.into_js_value().unchecked_ref()));
        turns
    }

    pub async fn pause(&self) {
        let echoed = Promise::new(&mut |resolve, _| {
            self.echo.port1().set_onmessage(Some(&resolve));
            let _ = self.echo.port2().post_message(&JsValue::NULL);
        });
        let _ = JsFuture::from(echoed).await;
    }

    pub async fn next_message(&self) {
        if self.inbox.borrow().is_empty() {
            let woken = Promise::new(&mut |resolve, _| drop(self.wake.replace(Some(resolve))));
            let _ = JsFuture::from(woken).await;
        }
    }
}
