//! Slide's tables: one size in memory, and the others in storage.

use tilework_engine::slide::{Size, solver::Tables};

use crate::store;

pub struct TableCache {
    tables: Tables,
    /// Whether storage has been searched for these tables.
    fetched: bool,
    /// The stage at which they were last read or written.
    stored: Stage,
}

#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Stage {
    Unready,
    Ready,
    Complete,
}

impl Default for TableCache {
    fn default() -> Self {
        Self::empty(Size::CLASSIC)
    }
}

impl TableCache {
    fn empty(size: Size) -> Self {
        let tables = Tables::new(size);
        Self {
            // A size that needs no tables has nothing to read or write.
            fetched: tables.is_complete(),
            stored: stage(&tables),
            tables,
        }
    }

    pub fn tables(&mut self) -> &mut Tables {
        &mut self.tables
    }

    /// Makes these the tables in memory. What storage lacks, or has damaged, is left to be built.
    pub async fn load(&mut self, size: Size) {
        if !self.tables.suits(size) {
            self.store().await;
            *self = Self::empty(size);
        }
        if !std::mem::replace(&mut self.fetched, true)
            && let Ok(bytes) = store::read(&self.key()).await
            && let Ok(tables) = Tables::from_bytes(size, &bytes)
        {
            self.stored = stage(&tables);
            self.tables = tables;
        }
    }

    /// Stores the tables if they have grown. If that fails, the next visit builds them again.
    pub async fn store(&mut self) {
        if stage(&self.tables) > self.stored {
            self.stored = stage(&self.tables);
            let pieces = store::Pieces::default();
            self.tables.write_bytes(|piece| pieces.add(piece));
            let _ = store::write(&self.key(), pieces).await;
        }
    }

    fn key(&self) -> String {
        let size = self.tables.size();
        format!("slide/{}x{}", size.cols(), size.rows())
    }
}

fn stage(tables: &Tables) -> Stage {
    match (tables.is_ready(), tables.is_complete()) {
        (false, _) => Stage::Unready,
        (true, false) => Stage::Ready,
        (true, true) => Stage::Complete,
    }
}
