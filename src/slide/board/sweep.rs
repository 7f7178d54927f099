//! The cells that a fast pointer crossed between two reports of its place.

use tilework_engine::slide::Cell;

use crate::ui::GridPoint;

/// Every cell that the straight line enters after its first, each beside the one before.
pub fn cells_entered(from: GridPoint, to: GridPoint) -> Vec<Cell> {
    let (mut row, mut col) = (from.row.floor(), from.col.floor());
    let mut cells = Vec::new();
    let steps = (to.row.floor() - row).abs() + (to.col.floor() - col).abs();
    for _ in 0..steps as u16 {
        if next_edge(row, from.row, to.row) < next_edge(col, from.col, to.col) {
            row += (to.row - from.row).signum();
        } else {
            col += (to.col - from.col).signum();
        }
        cells.extend(
            GridPoint { row, col }
                .cell()
                .map(|(row, col)| Cell { row, col }),
        );
    }
    cells
}

/// What share of the way the line has gone when it leaves this row or column.
fn next_edge(lane: f64, from: f64, to: f64) -> f64 {
    if lane == to.floor() {
        return f64::INFINITY;
    }
    let edge = if to > from { lane + 1.0 } else { lane };
    (edge - from) / (to - from)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entered(from: (f64, f64), to: (f64, f64)) -> Vec<(usize, usize)> {
        let point = |(row, col)| GridPoint { row, col };
        let cells = cells_entered(point(from), point(to));
        cells.iter().map(|cell| (cell.row, cell.col)).collect()
    }

    #[test]
    fn a_slanting_sweep_turns_where_the_line_does() {
        assert_eq!(
            entered((0.5, 0.5), (1.2, 3.5)),
            [(0, 1), (0, 2), (1, 2), (1, 3)]
        );
        assert_eq!(
            entered((1.2, 3.5), (0.5, 0.5)),
            [(1, 2), (0, 2), (0, 1), (0, 0)]
        );
    }

    #[test]
    fn a_sweep_off_the_board_still_crosses_the_last_cells() {
        assert_eq!(entered((0.5, 2.5), (0.5, -4.0)), [(0, 1), (0, 0)]);
        assert_eq!(entered((0.5, 0.2), (0.7, 0.9)), []);
    }
}
