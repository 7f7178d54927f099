//! Sorting by scores that lie close together, where counting beats comparing.

/// Working space for sorting, kept so that no round allocates.
#[derive(Default)]
pub(super) struct Ranking {
    starts: Vec<u32>,
    indices: Vec<u32>,
}

impl Ranking {
    /// The indices of the scores, lowest score first. Equal scores keep their order.
    pub fn of(&mut self, scores: &[i32]) -> &[u32] {
        let lowest = scores.iter().copied().min().unwrap_or(0);
        let highest = scores.iter().copied().max().unwrap_or(0);
        let bucket = |score: i32| (score - lowest) as usize;
        self.starts.clear();
        self.starts.resize(bucket(highest) + 1, 0);
        for &score in scores {
            self.starts[bucket(score)] += 1;
        }
        let mut total = 0;
        for start in &mut self.starts {
            total += std::mem::replace(start, total);
        }
        self.indices.resize(scores.len(), 0);
        for (&score, index) in scores.iter().zip(0..) {
            let start = &mut self.starts[bucket(score)];
            self.indices[*start as usize] = index;
            *start += 1;
        }
        &self.indices
    }
}
