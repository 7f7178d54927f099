//! The one worker, the jobs that it owes an answer, and the watch that is kept on it.

use std::{cell::RefCell, rc::Rc};

use gloo_timers::callback::Interval;
use leptos::prelude::document;
use tilework_worker::{Message, VERSION, word};
use wasm_bindgen::{JsCast, closure::Closure};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Event, MessageEvent, Worker};

use super::Failure;

/// The build writes the worker's address here. It holds a hash, so no other release's can answer.
const SCRIPT_TAG: &str = "meta[name=tilework-worker]";
/// A busy worker reports ten times a second, and one that the browser has killed says nothing.
/// Ticks are counted, not time, so that a device that slept does not give up on waking.
const MOST_SILENT_SECONDS: u32 = 15;
const MOST_LOADING_SECONDS: u32 = 60;

pub type Listener = Rc<dyn Fn(Result<Message, Failure>)>;

#[derive(Default)]
struct Line {
    worker: Option<Worker>,
    is_ready: bool,
    jobs: Vec<Owed>,
    latest_number: u32,
    silent_seconds: u32,
    watch: Option<Interval>,
}

struct Owed {
    number: u32,
    /// Kept for a worker that is still loading.
    request: String,
    listener: Listener,
}

thread_local! {
    static LINE: RefCell<Line> = RefCell::default();
}

impl Line {
    fn send(&self, text: &str) {
        if let Some(worker) = self.worker.as_ref().filter(|_| self.is_ready) {
            // If this is lost, the watch notices.
            let _ = worker.post_message(&text.into());
        }
    }

    fn remove(&mut self, number: u32) -> Option<Owed> {
        let index = self.jobs.iter().position(|job| job.number == number)?;
        if self.jobs.len() == 1 {
            self.watch = None;
        }
        Some(self.jobs.remove(index))
    }
}

pub fn request(word: &str, body: &str, listener: Listener) -> u32 {
    LINE.with_borrow_mut(|line| {
        line.latest_number += 1;
        let number = line.latest_number;
        let request = Message { word, number, body }.to_string();
        line.worker = line.worker.take().or_else(spawn);
        if line.worker.is_none() {
            spawn_local(async { fail(Failure::NotLoaded) });
        }
        if line.watch.is_none() {
            line.silent_seconds = 0;
            line.watch = Some(Interval::new(1_000, tick));
        }
        line.send(&request);
        line.jobs.push(Owed {
            number,
            request,
            listener,
        });
        number
    })
}

pub fn cancel(number: u32) {
    // The listener is dropped after the borrow ends, since it may own other jobs.
    let _job = LINE.with_borrow_mut(|line| {
        let (word, body) = (word::CANCEL, "");
        let job = line.remove(number)?;
        line.send(&Message { word, number, body }.to_string());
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
    LINE.with_borrow_mut(|line| line.silent_seconds = 0);
    let listener = match message.word {
        word::READY if message.number != VERSION => return fail(Failure::OtherVersion),
        word::READY => LINE.with_borrow_mut(|line| {
            line.is_ready = true;
            line.jobs.iter().for_each(|job| line.send(&job.request));
            None
        }),
        word::PROGRESS => LINE.with_borrow(|line| {
            let job = line.jobs.iter().find(|job| job.number == message.number);
            job.map(|job| job.listener.clone())
        }),
        _ => LINE.with_borrow_mut(|line| line.remove(message.number).map(|job| job.listener)),
    };
    if let Some(listener) = listener {
        listener(Ok(message));
    }
}

fn tick() {
    let is_lost = LINE.with_borrow_mut(|line| {
        line.silent_seconds += 1;
        line.silent_seconds > [MOST_LOADING_SECONDS, MOST_SILENT_SECONDS][line.is_ready as usize]
    });
    if is_lost {
        lose();
    }
}

fn lose() {
    let was_ready = LINE.with_borrow(|line| line.is_ready);
    fail([Failure::NotLoaded, Failure::Died][was_ready as usize]);
}

fn fail(failure: Failure) {
    let latest_number = LINE.with_borrow_mut(|line| {
        if let Some(worker) = line.worker.take() {
            worker.set_onmessage(None);
            worker.set_onerror(None);
            worker.terminate();
        }
        line.is_ready = false;
        line.latest_number
    });
    // One at a time, since a listener may cancel an older job or start a new one.
    while let Some(job) = LINE.with_borrow_mut(|line| {
        let oldest = line.jobs.first().filter(|job| job.number <= latest_number);
        line.remove(oldest?.number)
    }) {
        (job.listener)(Err(failure));
    }
}
