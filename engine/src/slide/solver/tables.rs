//! The tables that proofs need, built a slice at a time, the small ones first.

use super::exact::{Groundwork, Guide, Pattern, PatternBuilder, Tier, tiers, upright};
use crate::slide::Size;

/// The tables for one size of board and its transpose. Above 16 cells there are none to build.
///
/// Keep one value at a time: drop it before making the next, and memory stays bounded.
pub struct Tables {
    size: Size,
    tiers: Vec<Tier>,
    groundwork: Option<Groundwork>,
    /// The finished tables, in the order of `groups`.
    patterns: Vec<Pattern>,
    builder: Option<PatternBuilder>,
}

impl Tables {
    /// Tables with nothing built yet. This takes no time.
    pub fn new(size: Size) -> Self {
        let size = upright(size);
        Self {
            size,
            tiers: tiers(size),
            groundwork: None,
            patterns: Vec::new(),
            builder: None,
        }
    }

    /// The size that the tables are for, turned to be no wider than tall: their key in a cache.
    pub fn size(&self) -> Size {
        self.size
    }

    /// Whether these are the tables for boards of that size.
    pub fn suits(&self, size: Size) -> bool {
        self.size == upright(size)
    }

    /// Builds for about as long as a search of this many nodes takes.
    ///
    /// It stops early on becoming [ready](Self::is_ready), and on becoming complete.
    pub fn build(&mut self, nodes: u64) {
        let was_ready = self.is_ready();
        let mut spent = 0;
        while spent < nodes && self.is_ready() == was_ready {
            let Some(homes) = self.groups().nth(self.patterns.len()) else {
                return;
            };
            let groundwork = self
                .groundwork
                .get_or_insert_with(|| Groundwork::new(self.size));
            let builder = self
                .builder
                .get_or_insert_with(|| PatternBuilder::new(groundwork, homes));
            spent += builder.advance(groundwork, nodes - spent);
            let finished = self.builder.take_if(|builder| builder.is_finished());
            self.patterns.extend(finished.map(PatternBuilder::finish));
        }
    }

    /// Whether enough is built for a search to do all that it can, if not yet at full speed.
    pub fn is_ready(&self) -> bool {
        let first = self.tiers.first();
        first.is_none_or(|tier| tier.groups().count() <= self.patterns.len())
    }

    /// Whether there is nothing left to build.
    pub fn is_complete(&self) -> bool {
        self.patterns.len() == self.groups().count()
    }

    /// The share of all the building that is done, from 0 to 1.
    pub fn progress(&self) -> f64 {
        if self.is_complete() {
            return 1.0;
        }
        let Some(groundwork) = &self.groundwork else {
            return 0.0;
        };
        let entries = |homes| groundwork.entries(homes);
        let finished: usize = self.groups().take(self.patterns.len()).map(entries).sum();
        let begun = self.builder.as_ref().map_or(0, PatternBuilder::entries);
        (finished + begun) as f64 / self.groups().map(entries).sum::<usize>() as f64
    }

    /// The home cells of each table's tiles, in the order of building.
    pub(super) fn groups(&self) -> impl Iterator<Item = u16> {
        self.tiers.iter().flat_map(Tier::groups)
    }

    pub(super) fn patterns(&self) -> &[Pattern] {
        &self.patterns
    }

    /// Tables made of the words of the first few patterns, unless the words end in mid-pattern.
    pub(super) fn from_words(
        size: Size,
        mut words: impl ExactSizeIterator<Item = u64>,
    ) -> Option<Self> {
        let mut tables = Self::new(size);
        while words.len() > 0 {
            let homes = tables.groups().nth(tables.patterns.len())?;
            let groundwork = tables
                .groundwork
                .get_or_insert_with(|| Groundwork::new(tables.size));
            let pattern = Pattern::from_words(groundwork, homes, &mut words)?;
            tables.patterns.push(pattern);
        }
        Some(tables)
    }

    /// The strongest finished tier, set up for boards of that size.
    pub(super) fn guide(&self, size: Size) -> Option<Guide<'_>> {
        let groundwork = self.groundwork.as_ref().filter(|_| self.suits(size))?;
        let mut rest = self.patterns.as_slice();
        let finished = self.tiers.iter().enumerate().map_while(|(rank, tier)| {
            let patterns = rest.split_off(..tier.groups().count())?;
            Some((rank, tier, patterns))
        });
        let (rank, tier, patterns) = finished.last()?;
        Some(Guide::new(groundwork, size, rank, tier.views(patterns)))
    }
}
