//! Numbers for the orders in which a group's tiles can be met, reading the board like a page.
//!
//! A sideways slide keeps the order. A slide up or down carries one tile past a few others.

/// How slides renumber the orders of some count of tiles. Order 0 is that of the solved board.
pub struct Orders {
    tiles: usize,
    count: usize,
    /// For each place that a tile leaves and each that it takes, what every order becomes.
    renumbered: Vec<u16>,
}

impl Orders {
    pub fn new(tiles: usize) -> Self {
        let count = (1..=tiles).product();
        let mut renumbered = vec![0; tiles * tiles * count];
        let mut moved = Vec::new();
        for order in 0..count {
            let members = members(tiles, order);
            for (from, to) in (0..tiles).flat_map(|from| (from..tiles).map(move |to| (from, to))) {
                moved.clone_from(&members);
                moved[from..=to].rotate_left(1);
                let next = number(&moved);
                renumbered[(from * tiles + to) * count + order] = next as u16;
                renumbered[(to * tiles + from) * count + next] = order as u16;
            }
        }
        Self {
            tiles,
            count,
            renumbered,
        }
    }

    /// How many orders there are.
    pub fn count(&self) -> usize {
        self.count
    }

    /// What each order becomes when a tile of the group in `cells` slides between two cells.
    #[inline]
    pub fn after(&self, cells: u16, from: usize, to: usize) -> &[u16] {
        let (from, to) = places(cells, from, to);
        &self.renumbered[(from * self.tiles + to) * self.count..]
    }
}

/// The sliding tile's place in the order, before and after.
#[inline]
pub fn places(cells: u16, from: usize, to: usize) -> (usize, usize) {
    let others = cells & !(1 << from);
    let before = |cell: usize| (others & ((1 << cell) - 1)).count_ones() as usize;
    (before(from), before(to))
}

/// The rank of a sequence among all its rearrangements, in dictionary order.
pub fn number(members: &[usize]) -> usize {
    members
        .iter()
        .enumerate()
        .fold(0, |number, (place, member)| {
            let rest = &members[place..];
            number * rest.len() + rest.iter().filter(|&later| later < member).count()
        })
}

/// The rearrangement of `0..tiles` that has this [`number`].
fn members(tiles: usize, mut number: usize) -> Vec<usize> {
    let mut members: Vec<usize> = (0..tiles).collect();
    for place in 0..tiles {
        let endings: usize = (1..tiles - place).product();
        members[place..=place + number / endings].rotate_right(1);
        number %= endings;
    }
    members
}
