//! Builds a pattern table by breadth-first search from the goal, a whole row of bits at a time.

use super::{
    Groundwork, Pattern,
    orders::places,
    pattern::{WORD_BITS, parity},
};

/// About this many words or bits are handled in the time that a search takes for one node.
const STEPS_PER_NODE: u64 = 16;

/// A table in the making. Its three sets of bits share one layout.
pub struct PatternBuilder {
    pattern: Pattern,
    seen: Vec<u64>,
    /// Placings next to seen ones. Odd and even distances have different shapes, so this holds
    /// both the layer that is being read and the one that is being written.
    reached: Vec<u64>,
    /// The shapes of even distances, and those of odd ones.
    shapes: [Vec<usize>; 2],
    distance: usize,
    shapes_done: usize,
    entries: usize,
    entries_before_layer: usize,
    is_finished: bool,
}

impl PatternBuilder {
    pub fn new(ground: &Groundwork, homes: u16) -> Self {
        let (row_words, length) = ground.words(homes);
        let pattern = Pattern {
            homes,
            row_words,
            words: vec![0; length],
        };
        let mut shapes = [Vec::new(), Vec::new()];
        for (number, shape) in ground.shapes.of(pattern.tiles()).iter().enumerate() {
            shapes[parity(ground.size, shape.cells, homes) as usize].push(number);
        }
        let mut reached = vec![0; length];
        reached[ground.shapes.number(homes, ground.size.area() - 1) * row_words] = 1;
        Self {
            pattern,
            seen: vec![0; length],
            reached,
            shapes,
            distance: 0,
            shapes_done: 0,
            entries: 0,
            entries_before_layer: 0,
            is_finished: false,
        }
    }

    /// Works for about this many nodes, and returns how many it took.
    pub fn advance(&mut self, ground: &Groundwork, nodes: u64) -> u64 {
        let (mut fresh, mut orders) = (Vec::new(), Vec::new());
        let mut steps = 0;
        while steps / STEPS_PER_NODE < nodes && !self.is_finished {
            let Some(&shape) = self.shapes[self.distance % 2].get(self.shapes_done) else {
                self.is_finished = self.entries == self.entries_before_layer;
                self.entries_before_layer = self.entries;
                self.distance += 1;
                self.shapes_done = 0;
                continue;
            };
            self.shapes_done += 1;
            self.settle(shape, &mut fresh, &mut orders);
            steps += fresh.len() as u64;
            if !orders.is_empty() {
                steps += self.spread(ground, shape, &fresh, &orders) as u64;
            }
        }
        steps / STEPS_PER_NODE
    }

    /// How many placings have their distance.
    pub fn entries(&self) -> usize {
        self.entries
    }

    pub fn is_finished(&self) -> bool {
        self.is_finished
    }

    pub fn finish(self) -> Pattern {
        self.pattern
    }

    /// Records the shape's newly reached orders, and gives them both as bits and as a list.
    fn settle(&mut self, shape: usize, fresh: &mut Vec<u64>, orders: &mut Vec<u16>) {
        let row = shape * self.pattern.row_words..(shape + 1) * self.pattern.row_words;
        let words = self.reached[row.clone()]
            .iter()
            .zip(&self.seen[row.clone()]);
        fresh.clear();
        fresh.extend(words.map(|(reached, seen)| reached & !seen));
        orders.clear();
        if fresh.iter().fold(0, |any, word| any | word) == 0 {
            return;
        }
        merge(&mut self.seen[row.clone()], fresh);
        if self.distance & 2 != 0 {
            merge(&mut self.pattern.words[row], fresh);
        }
        for (index, mut word) in fresh.iter().copied().enumerate() {
            orders.extend((0..word.count_ones()).map(|_| {
                let order = index * WORD_BITS + word.trailing_zeros() as usize;
                word &= word - 1;
                order as u16
            }));
        }
        self.entries += orders.len();
    }

    /// Marks every neighbour of the fresh placings as reached, and returns the steps taken.
    fn spread(
        &mut self,
        ground: &Groundwork,
        shape: usize,
        fresh: &[u64],
        orders: &[u16],
    ) -> usize {
        let tiles = self.pattern.tiles();
        let shape = ground.shapes.of(tiles)[shape];
        let mut steps = orders.len();
        for (from, to) in ground.shapes.slides(shape) {
            let next = ground
                .shapes
                .number(shape.cells ^ (1 << from | 1 << to), from);
            let row = &mut self.reached[next * fresh.len()..][..fresh.len()];
            let (place_before, place_after) = places(shape.cells, from, to);
            if place_before == place_after {
                merge(row, fresh);
                steps += fresh.len();
                continue;
            }
            let renumbered = ground.orders[tiles].after(shape.cells, from, to);
            for &order in orders {
                let order = usize::from(renumbered[usize::from(order)]);
                row[order / WORD_BITS] |= 1 << (order % WORD_BITS);
            }
            steps += orders.len();
        }
        steps
    }
}

fn merge(row: &mut [u64], bits: &[u64]) {
    row.iter_mut()
        .zip(bits)
        .for_each(|(word, bits)| *word |= bits);
}
