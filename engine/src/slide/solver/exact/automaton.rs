//! A finite-state machine that forbids roundabout paths (after Taylor and Korf, 1993).
//!
//! Depth-first search has no memory of where it has been. But whether two short paths of the gap
//! have the same effect depends only on the cell they start from, so all but the first of them
//! can be forbidden in advance. Stepping straight back is the simplest case.

use std::collections::HashSet;

use crate::slide::{Size, solver::grid};

/// The longest paths that are compared. Each step more doubles the time to build the machine.
const LONGEST_PATH: usize = 11;

/// One step that the machine allows.
#[derive(Clone, Copy, Default)]
pub struct Step {
    /// The cell that the gap goes to.
    pub cell: u8,
    pub state: u16,
}

/// The steps that are allowed from one state.
#[derive(Clone, Copy, Default)]
pub struct State {
    pub steps: [Step; 4],
    pub count: u8,
}

/// The machine for one size. A search starts in the state that has its gap's number.
pub struct Automaton(Vec<State>);

/// A path of the gap with no forbidden part.
struct Path {
    start: u8,
    gap: u8,
    length: u8,
    /// For each cell, four bits that say where its content started.
    effect: u64,
    without_last_step: usize,
    without_first_step: usize,
    longer: [Option<u32>; 4],
    /// Only a path that can grow into a forbidden one is worth a state of its own.
    is_remembered: bool,
}

impl Automaton {
    pub fn new(size: Size) -> Self {
        let paths = allowed_paths(size);
        let remembered = || (0..paths.len()).filter(|&path| paths[path].is_remembered);
        let mut numbers = vec![0; paths.len()];
        for (number, path) in remembered().enumerate() {
            numbers[path] = number as u16;
        }
        let state = |path: usize| {
            let mut state = State::default();
            for &longer in paths[path].longer.iter().flatten() {
                let mut ending = longer as usize;
                while !paths[ending].is_remembered {
                    ending = paths[ending].without_first_step;
                }
                state.steps[usize::from(state.count)] = Step {
                    cell: paths[ending].gap,
                    state: numbers[ending],
                };
                state.count += 1;
            }
            state
        };
        Self(remembered().map(state).collect())
    }

    #[inline]
    pub fn state(&self, number: u16) -> &State {
        &self.0[usize::from(number)]
    }
}

/// Searches breadth first from every cell at once, so a path's parts are known before it is.
fn allowed_paths(size: Size) -> Vec<Path> {
    let sources = grid::sources(size);
    let empty = |cell: usize| Path {
        start: cell as u8,
        gap: cell as u8,
        length: 0,
        effect: 0xfedc_ba98_7654_3210,
        without_last_step: cell,
        without_first_step: cell,
        longer: [None; 4],
        is_remembered: true,
    };
    let mut paths: Vec<Path> = (0..size.area()).map(empty).collect();
    let mut effects: HashSet<_> = paths.iter().map(|path| (path.start, path.effect)).collect();
    let mut index = 0;
    while index < paths.len() && usize::from(paths[index].length) < LONGEST_PATH {
        let Path {
            start,
            gap,
            length,
            effect,
            without_first_step,
            ..
        } = paths[index];
        for (way, cell) in sources[usize::from(gap)].into_iter().enumerate() {
            let Some(cell) = cell else { continue };
            let ending = match length {
                0 => Some(cell.into()),
                _ => paths[without_first_step].longer[way],
            };
            let Some(ending) = ending else { continue };
            let difference = (effect >> (4 * gap) ^ effect >> (4 * cell)) & 15;
            let effect = effect ^ difference << (4 * gap) ^ difference << (4 * cell);
            if !effects.insert((start, effect)) {
                remember(&mut paths, index);
                continue;
            }
            paths[index].longer[way] = Some(paths.len() as u32);
            paths.push(Path {
                start,
                gap: cell,
                length: length + 1,
                effect,
                without_last_step: index,
                without_first_step: ending as usize,
                longer: [None; 4],
                is_remembered: false,
            });
        }
        index += 1;
    }
    paths
}

fn remember(paths: &mut [Path], mut path: usize) {
    while !paths[path].is_remembered {
        paths[path].is_remembered = true;
        path = paths[path].without_last_step;
    }
}
