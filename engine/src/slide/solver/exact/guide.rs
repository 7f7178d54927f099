//! A lower bound on the moves left, kept up to date slide by slide.
//!
//! A move slides one tile, so the distances of groups that share no tile add up. The board is
//! seen in two views, split in different ways, and the larger sum counts.

use super::{
    Groundwork, MAX_CELLS, Pattern, automaton::Automaton, cells_in, orders, pattern, shapes::Shapes,
};
use crate::slide::Size;

const MAX_GROUPS: usize = 4;

/// A finished tier of tables, set up for a search.
pub struct Guide<'a> {
    /// Which tier this is. Estimates made with one tier mean nothing to another.
    pub(super) rank: usize,
    /// The search works on the upright board: this is where each cell of the real one goes.
    pub(super) upright_cells: [u8; MAX_CELLS],
    pub(super) automaton: &'a Automaton,
    pub(super) views: [View<'a>; 2],
}

impl<'a> Guide<'a> {
    pub fn new(
        ground: &'a Groundwork,
        size: Size,
        rank: usize,
        splits: [&'a [Pattern]; 2],
    ) -> Self {
        let is_square = size.cols() == size.rows();
        Self {
            rank,
            upright_cells: cell_map(size, size != ground.size),
            automaton: &ground.automaton,
            views: [
                View::new(ground, splits[0], cell_map(size, false)),
                View::new(ground, splits[1], cell_map(size, is_square)),
            ],
        }
    }
}

fn cell_map(size: Size, is_transposed: bool) -> [u8; MAX_CELLS] {
    std::array::from_fn(|index| match size.cell(index) {
        cell if is_transposed => (cell.col * size.rows() + cell.row) as u8,
        _ => index as u8,
    })
}

/// Where each group of one view stands in its table. A group has a quarter of each field.
#[derive(Clone, Copy, Default)]
pub struct Estimate {
    cells: u64,
    orders: u64,
    distances: u32,
}

impl Estimate {
    /// The sum of the groups' distances.
    #[inline]
    pub fn moves(self) -> u32 {
        self.distances.wrapping_mul(0x0101_0101) >> 24
    }

    /// Finishes what [`View::slide`] began. It took the group to be a move further from home; if
    /// the table's bit does not fit that distance, the group is a move nearer instead.
    #[inline]
    pub fn correct(&mut self, probe: Probe) {
        let shift = 8 * probe.group;
        self.distances -= ((self.distances >> shift ^ u32::from(probe.bit) << 1) & 2) << shift;
    }
}

/// A question to one group's table, and then its answer.
#[derive(Clone, Copy, Default)]
pub struct Probe {
    index: u32,
    group: u8,
    bit: u8,
}

/// One way to look at the board. Tiles are named by their home cells.
pub struct View<'a> {
    ground: &'a Groundwork,
    shapes: &'a Shapes,
    patterns: &'a [Pattern],
    words: [&'a [u64]; MAX_GROUPS],
    /// Where each cell appears in this view.
    cells: [u8; MAX_CELLS],
    /// The group of each tile, with its tables at hand.
    groups: [(usize, &'a Pattern, &'a orders::Orders); MAX_CELLS],
}

impl<'a> View<'a> {
    fn new(ground: &'a Groundwork, patterns: &'a [Pattern], cells: [u8; MAX_CELLS]) -> Self {
        let groups = cells.map(|home| {
            let has_tile =
                |pattern: &Pattern| cells_in(pattern.homes).any(|cell| cell == usize::from(home));
            let group = patterns.iter().position(has_tile).unwrap_or(0);
            (
                group,
                &patterns[group],
                &ground.orders[patterns[group].tiles()],
            )
        });
        Self {
            ground,
            shapes: &ground.shapes,
            patterns,
            words: std::array::from_fn(|group| patterns.get(group).map_or(&[][..], Pattern::words)),
            cells,
            groups,
        }
    }

    /// The estimate for a board, given the home of what is in each cell.
    pub fn estimate(&self, homes: &[usize], gap: usize) -> Estimate {
        let mut seen = vec![0; homes.len()];
        for (cell, &home) in homes.iter().enumerate() {
            seen[self.cell(cell)] = self.cell(home);
        }
        let mut estimate = Estimate::default();
        for (group, pattern) in self.patterns.iter().enumerate().take(MAX_GROUPS) {
            let is_member = |&cell: &usize| pattern.homes >> seen[cell] & 1 == 1;
            let cells: u16 = (0..seen.len())
                .filter(is_member)
                .map(|cell| 1 << cell)
                .sum();
            let members: Vec<usize> = cells_in(cells).map(|cell| seen[cell]).collect();
            let order = orders::number(&members);
            let shape = self.shapes.number(cells, self.cell(gap));
            estimate.cells |= u64::from(cells) << (16 * group);
            estimate.orders |= (order as u64) << (16 * group);
            estimate.distances |= pattern.distance(self.ground, shape, order) << (8 * group);
        }
        estimate
    }

    /// The estimate after the tile has slid, but for the answer to the probe that comes with it.
    #[inline(always)]
    pub fn slide(
        &self,
        before: Estimate,
        tile: usize,
        from: usize,
        to: usize,
    ) -> (Estimate, Probe) {
        let (group, pattern, orders) = self.groups[tile % MAX_CELLS];
        let (from, to) = (self.cell(from), self.cell(to));
        let cells = (before.cells >> (16 * group)) as u16;
        let order = (before.orders >> (16 * group)) as u16;

        let moved = 1 << from | 1 << to;
        let shape = self.shapes.number(cells ^ moved, from);
        let new_order = orders.after(cells, from, to)[usize::from(order)];
        let estimate = Estimate {
            cells: before.cells ^ u64::from(moved) << (16 * group),
            orders: before.orders ^ u64::from(order ^ new_order) << (16 * group),
            distances: before.distances + (1 << (8 * group)),
        };
        let probe = Probe {
            index: pattern.index(shape, new_order.into()) as u32,
            group: group as u8,
            bit: 0,
        };
        (estimate, probe)
    }

    /// Answers the probes. It stays a function of its own, so that a profile shows the wait for memory.
    #[inline(never)]
    pub fn look_up(&self, probes: &mut [Probe]) {
        for probe in probes {
            let words = self.words[usize::from(probe.group) % MAX_GROUPS];
            probe.bit = pattern::bit(words, probe.index as usize);
        }
    }

    #[inline]
    fn cell(&self, cell: usize) -> usize {
        usize::from(self.cells[cell % MAX_CELLS]) % MAX_CELLS
    }
}
