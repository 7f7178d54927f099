//! The shortest way to move one or two tiles, taking no notice of where the others end up.

use crate::{
    Direction,
    slide::{Board, Cell, Tile},
};

/// Where the gap and the watched tiles are, as indices in reading order.
#[derive(Clone, Copy)]
struct Placing<const TILES: usize> {
    gap: u8,
    cells: [u8; TILES],
}

/// A question about moving some tiles while others stay fixed.
pub struct Route<const TILES: usize> {
    start: Placing<TILES>,
    cells: Vec<Cell>,
    is_free: Vec<bool>,
    /// For each cell and each of [`Direction::ALL`], the free cell whose tile would slide in.
    sources: Vec<[Option<u8>; 4]>,
}

impl<const TILES: usize> Route<TILES> {
    pub fn new(board: &Board, tiles: [Tile; TILES], fixed: &[Tile]) -> Self {
        let (size, gap) = (board.size(), board.gap());
        let index = |cell: Cell| (cell.row * size.cols() + cell.col) as u8;
        let cells = Vec::from_iter((0..size.area()).map(|index| size.cell(index)));
        let is_free = Vec::from_iter(board.tiles().iter().map(|tile| !fixed.contains(tile)));
        let source = |cell, step: Direction| {
            let source = index(size.step(cell, step.opposite(), 1)?);
            is_free[usize::from(source)].then_some(source)
        };
        let around = |&cell| Direction::ALL.map(|step| source(cell, step));
        Self {
            start: Placing {
                gap: index(gap),
                cells: tiles.map(|tile| index(board.cell_of(tile).unwrap_or(gap))),
            },
            sources: cells.iter().map(around).collect(),
            cells,
            is_free,
        }
    }

    /// The fewest steps to a goal, which is judged by the cells of the tiles and of the gap.
    /// The watched tiles enter only the allowed cells. With no way there, there are no steps.
    pub fn shortest(
        &self,
        is_allowed: impl Fn(Cell) -> bool,
        is_goal: impl Fn([Cell; TILES], Cell) -> bool,
    ) -> Vec<Direction> {
        // Only the allowed cells are numbered: two tiles anywhere would make the area cubed.
        let (mut numbers, mut allowed) = (vec![None; self.cells.len()], 0);
        for (index, &cell) in self.cells.iter().enumerate() {
            if self.is_free[index] && is_allowed(cell) {
                numbers[index] = Some(allowed);
                allowed += 1;
            }
        }
        let number = |Placing { gap, cells }: Placing<TILES>| {
            let append = |number, cell: u8| Some(number * allowed + numbers[usize::from(cell)]?);
            cells.into_iter().try_fold(usize::from(gap), append)
        };
        let mut seen = vec![false; self.cells.len() * usize::pow(allowed, TILES as u32)];
        let cell = |index: u8| self.cells[usize::from(index)];
        // Each placing comes with its parent's index and the step from there.
        let mut queue = vec![(self.start, None::<(u32, Direction)>)];
        let mut index = 0;
        while let Some(&(placing, link)) = queue.get(index) {
            if is_goal(placing.cells.map(cell), cell(placing.gap)) {
                let links = std::iter::successors(link, |&(parent, _)| queue[parent as usize].1);
                let mut steps: Vec<Direction> = links.map(|(_, step)| step).collect();
                steps.reverse();
                return steps;
            }
            let sources = &self.sources[usize::from(placing.gap)];
            for (&step, &source) in Direction::ALL.iter().zip(sources) {
                let Some(gap) = source else { continue };
                let slid = |cell| if cell == gap { placing.gap } else { cell };
                let cells = placing.cells.map(slid);
                let next = Placing { gap, cells };
                if number(next).is_some_and(|it| !std::mem::replace(&mut seen[it], true)) {
                    queue.push((next, Some((index as u32, step))));
                }
            }
            index += 1;
        }
        Vec::new()
    }
}
