//! The one worker, the jobs that wait for its answer, and the watchdog that notices its death.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use gloo_timers::callback::Interval;
use leptos::prelude::{Callable, Callback, document};
use tilework_worker::{Message, VERSION, tag};
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, Worker};

use super::Failure;

/// The build writes the worker's address here. It holds a hash, so no other release's can answer.
const SCRIPT_TAG: &str = "meta[name=tilework-worker]";
/// A busy worker reports ten times a second, and one that the browser has killed says nothing.
/// Ticks are counted, not time, so that a device that slept does not give up on waking.
const MAX_SILENT_SECONDS: u32 = 15;
const MAX_LOADING_SECONDS: u32 = 60;
/// When a download that may have stalled is begun again. Each gets longer, in case it is just slow.
const RELOAD_SECONDS: [u32; 3] = [5, 15, 30];

pub type Listener = Rc<dyn Fn(Result<Message, Failure>)>;

#[derive(Default)]
struct Connection {
    worker: Option<Worker>,
    is_ready: bool,
    jobs: Vec<PendingJob>,
    latest_number: u32,
    silent_seconds: u32,
    watchdog: Option<Interval>,
}

struct PendingJob {
    number: u32,
    /// Kept for a worker that is still loading.
    request: String,
    listener: Listener,
}

thread_local! {
    static CONNECTION: RefCell<Connection> = RefCell::default();
    static ON_READY: Cell<Option<Callback<()>>> = Cell::default();
}

/// Names who is told each time that a worker has loaded.
pub fn on_ready(listener: Callback<()>) {
    ON_READY.set(Some(listener));
}

impl Connection {
    fn send(&self, text: &str) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_ready) {
            // If this is lost, the watchdog notices.
            let _ = worker.post_message(&text.into());
        }
    }

    fn stop(&mut self) {
        if let Some(worker) = self.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        self.is_ready = false;
    }

    fn remove(&mut self, number: u32) -> Option<PendingJob> {
        let index = self.jobs.iter().position(|job| job.number == number)?;
        if self.jobs.len() == 1 {
            self.watchdog = None;
        }
        Some(self.jobs.remove(index))
    }
}

pub fn request(tag: &str, body: &str, listener: Listener) -> u32 {
    CONNECTION.with_borrow_mut(|connection| {
        connection.latest_number += 1;
        let number = connection.latest_number;
        let request = Message { tag, number, body }.to_string();
        connection.worker = connection.worker.take().or_else(spawn);
        if connection.worker.is_none() {
            spawn_local(async { fail(Failure::NotLoaded) });
        }
        if connection.watchdog.is_none() {
            connection.silent_seconds = 0;
            connection.watchdog = Some(Interval::new(1_000, tick));
        }
        connection.send(&request);
        connection.jobs.push(PendingJob {
            number,
            request,
            listener,
        });
        number
    })
}

pub fn cancel(number: u32) {
    // The listener is dropped after the borrow ends, since it may own other jobs.
    let _job = CONNECTION.with_borrow_mut(|connection| {
        let (tag, body) = (tag::CANCEL, "");
        let job = connection.remove(number)?;
        connection.send(&Message { tag, number, body }.to_string());
        Some(job)
    });
}

fn spawn() -> Option<Worker> {
    let tag = document().query_selector(SCRIPT_TAG).ok()??;
    let worker = Worker::new(&tag.get_attribute("content")?).ok()?;
    let listener = Closure::<dyn Fn(Event)>::new(|event: Event| {
        event.prevent_default();
        let data = event.dyn_ref().map(MessageEvent::data);
        match data.and_then(|data| data.as_string()) {
            Some(text) => drop(Message::read(&text).map(receive)),
            None => lose(),
        }
    });
    let listener = listener.into_js_value();
    worker.set_onmessage(Some(listener.unchecked_ref()));
    worker.set_onerror(Some(listener.unchecked_ref()));
    Some(worker)
}

fn receive(message: Message) {
    CONNECTION.with_borrow_mut(|connection| connection.silent_seconds = 0);
    if (message.tag, message.number) == (tag::READY, VERSION) {
        ON_READY.get().inspect(|listener| listener.run(()));
    }
    let listener = match message.tag {
        tag::READY if message.number != VERSION => return fail(Failure::OtherVersion),
        tag::READY => CONNECTION.with_borrow_mut(|connection| {
            connection.is_ready = true;
            connection
                .jobs
                .iter()
                .for_each(|job| connection.send(&job.request));
            None
        }),
        tag::PROGRESS => CONNECTION.with_borrow(|connection| {
            let job = connection
                .jobs
                .iter()
                .find(|job| job.number == message.number);
            job.map(|job| job.listener.clone())
        }),
        _ => CONNECTION.with_borrow_mut(|connection| {
            connection.remove(message.number).map(|job| job.listener)
        }),
    };
    if let Some(listener) = listener {
        listener(Ok(message));
    }
}

fn tick() {
    let is_lost = CONNECTION.with_borrow_mut(|connection| {
        connection.silent_seconds += 1;
        if !connection.is_ready && RELOAD_SECONDS.contains(&connection.silent_seconds) {
            connection.stop();
            connection.worker = spawn();
        }
        match connection.is_ready {
            true => connection.silent_seconds > MAX_SILENT_SECONDS,
            false => connection.silent_seconds > MAX_LOADING_SECONDS,
        }
    });
    if is_lost {
        lose();
    }
}

fn lose() {
    let was_ready = CONNECTION.with_borrow(|connection| connection.is_ready);
    fail(if was_ready {
        Failure::Died
    } else {
        Failure::NotLoaded
    });
}

fn fail(failure: Failure) {
    let latest_number = CONNECTION.with_borrow_mut(|connection| {
        connection.stop();
        connection.latest_number
    });
    // One at a time, since a listener may cancel an older job or start a new one.
    while let Some(job) = CONNECTION.with_borrow_mut(|connection| {
        let oldest = connection
            .jobs
            .first()
            .filter(|job| job.number <= latest_number);
        connection.remove(oldest?.number)
    }) {
        (job.listener)(Err(failure));
    }
}
