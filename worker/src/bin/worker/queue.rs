//! The jobs under way, and whose turn it is.

use tilework_engine::slide::Size;
use tilework_worker::{Message, tag};

use crate::{
    host,
    table_cache::TableCache,
    task::{self, AnyTask},
};

const REPORT_MILLISECONDS: f64 = 100.0;

#[derive(Default)]
pub struct Queue(Vec<Entry>);

pub struct Entry {
    number: u32,
    task: Box<dyn AnyTask>,
    next_report: f64,
    finished: bool,
}

impl Queue {
    pub fn receive(&mut self, message: &Message) {
        let number = message.number;
        if message.tag == tag::CANCEL {
            return self.0.retain(|entry| entry.number != number);
        }
        match task::start(message.tag, message.body) {
            Some(task) => self.0.push(Entry {
                number,
                task,
                next_report: 0.0,
                finished: false,
            }),
            None => host::send(tag::REFUSED, number, ""),
        }
    }

    /// The newest job that somebody waits for. Taking turns instead would have jobs for two
    /// sizes swap their tables at every slice.
    pub fn most_urgent(&mut self) -> Option<&mut Entry> {
        self.0.iter_mut().max_by_key(|entry| entry.task.is_urgent())
    }

    pub fn forget_finished(&mut self) {
        self.0.retain(|entry| !entry.finished);
    }
}

impl Entry {
    pub fn size(&self) -> Option<Size> {
        self.task.size()
    }

    pub fn work(&mut self, cache: &mut TableCache, until: f64) {
        loop {
            if let Some(answer) = self.task.step(cache.tables()) {
                self.finished = true;
                return host::send(tag::DONE, self.number, &answer);
            }
            if host::now() >= until {
                break;
            }
        }
        if until >= self.next_report {
            self.next_report = until + REPORT_MILLISECONDS;
            let progress = self.task.progress(cache.tables());
            host::send(tag::PROGRESS, self.number, &progress);
        }
    }
}
