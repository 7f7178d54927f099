//! The shortest way to move one or two tiles, taking no notice of where the others end up.

use crate::{
    Direction,
    slide::{Board, Cell, Size, Tile},
};

/// Where the gap and the watched tiles are.
#[derive(Clone, Copy)]
struct Placing<const TILES: usize> {
    gap: Cell,
    cells: [Cell; TILES],
}

/// A question about moving some tiles while others stay fixed.
pub struct Route<const TILES: usize> {
    size: Size,
    start: Placing<TILES>,
    is_free: Vec<bool>,
}

impl<const TILES: usize> Route<TILES> {
    pub fn new(board: &Board, tiles: [Tile; TILES], fixed: &[Tile]) -> Self {
        let gap = board.gap();
        let cells = tiles.map(|tile| board.cell_of(tile).unwrap_or(gap));
        Self {
            size: board.size(),
            start: Placing { gap, cells },
            is_free: board
                .tiles()
                .iter()
                .map(|tile| !fixed.contains(tile))
                .collect(),
        }
    }

    /// The fewest steps to a goal, which is judged by the cells of the tiles and of the gap.
    /// The watched tiles enter only the allowed cells. With no way there, there are no steps.
    pub fn shortest(
        &self,
        is_allowed: impl Fn(Cell) -> bool,
        is_goal: impl Fn([Cell; TILES], Cell) -> bool,
    ) -> Vec<Direction> {
        // A bit for each placing.
        let mut seen = vec![0_u64; self.size.area().pow(TILES as u32 + 1).div_ceil(64)];
        let mut is_new = |number: usize| {
            let (word, bit) = (&mut seen[number / 64], 1 << (number % 64));
            std::mem::replace(word, *word | bit) & bit == 0
        };
        // Each placing comes with its parent's index and the step from there.
        let mut queue = vec![(self.start, None::<(usize, Direction)>)];
        let mut index = 0;
        while let Some(&(placing, link)) = queue.get(index) {
            if is_goal(placing.cells, placing.gap) {
                let links = std::iter::successors(link, |&(parent, _)| queue[parent].1);
                let mut steps: Vec<Direction> = links.map(|(_, step)| step).collect();
                steps.reverse();
                return steps;
            }
            for step in Direction::ALL {
                if let Some(next) = self.after(placing, step)
                    && next.cells.into_iter().all(&is_allowed)
                    && is_new(self.number(next))
                {
                    queue.push((next, Some((index, step))));
                }
            }
            index += 1;
        }
        Vec::new()
    }

    fn after(&self, placing: Placing<TILES>, step: Direction) -> Option<Placing<TILES>> {
        let gap = self.size.step(placing.gap, step.opposite(), 1)?;
        let cells = placing
            .cells
            .map(|cell| if cell == gap { placing.gap } else { cell });
        self.is_free[self.size.index(gap)?].then_some(Placing { gap, cells })
    }

    fn number(&self, placing: Placing<TILES>) -> usize {
        let index = |cell: Cell| cell.row * self.size.cols() + cell.col;
        let append = |number, cell| number * self.size.area() + index(cell);
        placing.cells.into_iter().fold(index(placing.gap), append)
    }
}
