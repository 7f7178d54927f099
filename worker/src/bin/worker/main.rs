//! The worker: runs jobs in short slices, and reads its messages in between.

mod host;
mod queue;
mod store;
mod table_cache;
mod task;

use std::{cell::RefCell, rc::Rc};

use tilework_worker::{Message, VERSION, tag};

use self::{queue::Queue, table_cache::TableCache};

/// How long a message can wait for the end of a slice.
const SLICE_MILLISECONDS: f64 = 8.0;

fn main() {
    wasm_bindgen_futures::spawn_local(serve());
}

async fn serve() {
    let inbox = Rc::new(RefCell::new(Vec::new()));
    let turns = host::Turns::new(inbox.clone());
    let mut queue = Queue::default();
    let mut cache = TableCache::default();
    host::send(tag::READY, VERSION, "");
    loop {
        for text in inbox.take() {
            Message::read(&text).inspect(|message| queue.receive(message));
        }
        let Some(entry) = queue.most_urgent() else {
            cache.store().await;
            turns.next_message().await;
            continue;
        };
        if let Some(size) = entry.size() {
            cache.load(size).await;
        }
        entry.work(&mut cache, host::now() + SLICE_MILLISECONDS);
        queue.forget_finished();
        turns.pause().await;
    }
}
