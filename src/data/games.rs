//! A puzzle's unfinished games in a backup.

use tilework_engine::play::Attempt;

use super::collection::{Category, Collection, Export, Task};
use crate::{
    game::{StoredGame, store::backup},
    platform::{database::NewRow, storage},
    ui::Progress,
};

pub struct GameCollection<G>(Vec<Attempt<G>>);

impl<G> Default for GameCollection<G> {
    fn default() -> Self {
        Self(Vec::new())
    }
}

impl<G: StoredGame> Collection for GameCollection<G> {
    fn category(&self) -> Category {
        Category::Game
    }

    fn holds(&self, key: &str) -> bool {
        key.starts_with(G::KEY)
    }

    fn export<'a>(&'a self, export: &'a mut dyn Export, _: &'a Progress) -> Task<'a, ()> {
        Box::pin(async {
            for (key, record) in backup::export_unfinished::<G>()? {
                export.add(&key, &record.to_text(), None);
            }
            storage::check_open()
        })
    }

    fn admit(&mut self, row: NewRow) -> Task<'_, ()> {
        Box::pin(async move {
            self.0.push(backup::read_kept(&row.key, &row.text)?);
            Ok(())
        })
    }

    fn add_small<'a>(&'a self, _: &'a Progress) -> Task<'a, usize> {
        Box::pin(async { backup::add_kept(&self.0) })
    }
}
