//! The rules again, on sets of bits, for speed. The tests hold them to those of `Board`.

use super::{
    bits::Bits,
    terrain::{Step, Terrain},
};
use crate::{
    Direction,
    paint::{Board, Colour, MAX_LAYERS},
};

/// One layer of every tile: the three binary digits of its colour's number plus one.
type Layer<const WORDS: usize> = [Bits<WORDS>; 3];

/// The cells that a move depends on, and those among them that it changes.
#[derive(Clone, Copy)]
pub(super) struct Footprint<const WORDS: usize> {
    pub reads: Bits<WORDS>,
    pub writes: Bits<WORDS>,
    /// Whether a tile only went from one plain cell to the next.
    pub reversible: bool,
}

impl<const WORDS: usize> Footprint<WORDS> {
    /// Whether the two moves can be made in either order, to the same end.
    pub fn commutes_with(&self, other: &Self) -> bool {
        !((self.writes & other.reads) | (self.reads & other.writes)).any()
    }
}

/// A position. Tiles have no identity here, so positions that swap two alike are equal.
#[derive(Clone, Copy)]
pub(super) struct State<const WORDS: usize> {
    layers: [Layer<WORDS>; MAX_LAYERS],
    /// The four binary digits of each tile's dots.
    dots: [Bits<WORDS>; 4],
    /// The painters and spare dots that are not used up.
    pub unused: Bits<WORDS>,
}

/// Writes a number into the cells of a stack of binary digits.
fn write<const WORDS: usize>(digits: &mut [Bits<WORDS>], cells: Bits<WORDS>, number: usize) {
    for (place, digit) in digits.iter_mut().enumerate() {
        *digit = if number >> place & 1 == 1 {
            *digit | cells
        } else {
            *digit - cells
        };
    }
}

fn read<const WORDS: usize>(digits: &[Bits<WORDS>], cell: Bits<WORDS>) -> usize {
    digits.iter().rfold(0, |number, digit| {
        number << 1 | usize::from(digit.meets(cell))
    })
}

/// The cells that hold a number, which is not zero.
fn holding<const WORDS: usize>(digits: &[Bits<WORDS>], number: usize) -> Bits<WORDS> {
    let narrow = |cells, (place, &digit)| {
        if number >> place & 1 == 1usize {
            cells & digit
        } else {
            cells - digit
        }
    };
    digits
        .iter()
        .enumerate()
        .fold(Bits([u64::MAX; WORDS]), narrow)
}

impl<const WORDS: usize> State<WORDS> {
    pub fn new(board: &Board, terrain: &Terrain<WORDS>) -> Self {
        let mut state = Self {
            layers: [[Bits::EMPTY; 3]; MAX_LAYERS],
            dots: [Bits::EMPTY; 4],
            unused: terrain.any_painter | terrain.spare_dots,
        };
        for (cell, tile) in board.tiles() {
            write(&mut state.dots, terrain.bit(cell), tile.dots().into());
            for (layer, &colour) in state.layers.iter_mut().zip(tile.layers()) {
                write(layer, terrain.bit(cell), colour as usize + 1);
            }
        }
        state
    }

    fn layer(&self, depth: usize) -> Layer<WORDS> {
        self.layers.get(depth).copied().unwrap_or([Bits::EMPTY; 3])
    }

    /// The tiles that have a layer this far in.
    pub fn reaching(&self, depth: usize) -> Bits<WORDS> {
        let [ones, twos, fours] = self.layer(depth);
        ones | twos | fours
    }

    pub fn tiles(&self) -> Bits<WORDS> {
        self.reaching(0)
    }

    /// The tiles that have this colour this far in.
    pub fn coloured(&self, depth: usize, colour: usize) -> Bits<WORDS> {
        holding(&self.layers[depth], colour + 1)
    }

    pub fn by_colour(&self, depth: usize) -> [Bits<WORDS>; Colour::ALL.len()] {
        std::array::from_fn(|colour| self.coloured(depth, colour))
    }

    pub fn mobile(&self) -> Bits<WORDS> {
        let [ones, twos, fours, eights] = self.dots;
        ones | twos | fours | eights
    }

    /// The tiles that will never move again.
    pub fn fixed(&self) -> Bits<WORDS> {
        self.tiles() - self.mobile()
    }

    pub fn with_dots(&self, dots: usize) -> Bits<WORDS> {
        holding(&self.dots, dots)
    }

    /// No tile has more dots than this.
    pub fn dots_ceiling(&self) -> usize {
        read(&self.dots, self.mobile())
    }

    /// No game from here is longer than this.
    pub fn moves_left(&self, terrain: &Terrain<WORDS>) -> u32 {
        let dots = self
            .dots
            .iter()
            .rfold(0, |sum, digit| sum * 2 + digit.count());
        dots + (self.unused & terrain.spare_dots).count()
    }

    /// The tiles that are not yet wholly of the goal colour.
    pub fn unfinished(&self, terrain: &Terrain<WORDS>) -> Bits<WORDS> {
        (self.tiles() - self.coloured(0, terrain.goal)) | self.reaching(1)
    }

    pub fn steps(&self, terrain: &Terrain<WORDS>) -> Steps<WORDS> {
        Steps(Direction::ALL.map(|direction| {
            let ahead = |cells| terrain.shift(cells, direction.opposite());
            let [ones, twos, fours] = self.layers[0].map(|digit| digit ^ ahead(digit));
            self.mobile() & ahead(terrain.open) & (ones | twos | fours)
        }))
    }

    /// Makes a legal move.
    pub fn make(&mut self, terrain: &Terrain<WORDS>, step: Step) -> Footprint<WORDS> {
        let from = Bits::single(step.from.into());
        let mut to = terrain.shift(from, step.direction);
        let (colour, dots) = (read(&self.layers[0], from) - 1, read(&self.dots, from));
        let tiles = self.tiles();
        if tiles.meets(to) {
            write(&mut self.dots, from, dots - 1);
            let flood = self.paint(terrain, to, colour);
            return Footprint {
                reads: terrain.around(flood),
                writes: from | flood,
                reversible: false,
            };
        }
        let mut reads = from | to;
        let reversible = !reads.meets(terrain.ice | self.unused);
        while to.meets(terrain.ice) {
            let next = terrain.shift(to, step.direction) & terrain.open;
            reads |= next;
            if !(next - tiles).any() {
                break;
            }
            to = next;
        }
        let mut writes = from | to;
        for digit in self.layers[..terrain.depth].as_flattened_mut() {
            if digit.meets(from) {
                *digit ^= writes;
            }
        }
        let spare_dot = to & self.unused & terrain.spare_dots;
        self.unused -= spare_dot;
        write(&mut self.dots, from, 0);
        write(&mut self.dots, to, dots - usize::from(!spare_dot.any()));
        if to.meets(self.unused)
            && let Some(paint) = terrain.painters.iter().position(|cells| cells.meets(to))
            && paint != colour
        {
            self.unused -= to - terrain.lasting;
            let flood = self.paint(terrain, to, paint);
            reads |= terrain.around(flood);
            writes |= flood;
        }
        Footprint {
            reads,
            writes,
            reversible,
        }
    }

    /// Floods from a tile, and returns the tiles painted.
    fn paint(
        &mut self,
        terrain: &Terrain<WORDS>,
        start: Bits<WORDS>,
        colour: usize,
    ) -> Bits<WORDS> {
        let former = holding(&self.layers[0], read(&self.layers[0], start));
        let flood = terrain.flood(start, former);
        write(&mut self.layers[0], flood, colour + 1);
        let merging = flood & self.coloured(1, colour);
        if merging.any() {
            for depth in 1..terrain.depth {
                let below = self.layer(depth + 1);
                for (digit, below) in self.layers[depth].iter_mut().zip(below) {
                    *digit = (*digit - merging) | (below & merging);
                }
            }
        }
        flood
    }

    /// A hash that is the same on every device.
    pub fn key(&self, terrain: &Terrain<WORDS>) -> u64 {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let mix = |key: u64, word: u64| {
            let product = (key ^ word).wrapping_mul(ODD);
            let product = (product ^ product >> 32).wrapping_mul(ODD);
            product ^ product >> 29
        };
        let mix_all = |key, sets: &[Bits<WORDS>]| sets.iter().flat_map(|set| set.0).fold(key, mix);
        let key = mix_all(ODD, self.layers[..terrain.depth].as_flattened());
        mix_all(mix_all(key, &self.dots), &[self.unused])
    }
}

/// A set of moves: for each direction, the tiles that can spend a dot that way.
pub(super) struct Steps<const WORDS: usize>([Bits<WORDS>; 4]);

impl<const WORDS: usize> Steps<WORDS> {
    pub fn remove(&mut self, step: Step) {
        self.0[step.direction as usize] -= Bits::single(step.from.into());
    }
}

impl<const WORDS: usize> Iterator for Steps<WORDS> {
    type Item = Step;

    fn next(&mut self) -> Option<Step> {
        let step = Direction::ALL.into_iter().find_map(|direction| {
            let from = self.0[direction as usize].first()? as u8;
            Some(Step { from, direction })
        })?;
        self.remove(step);
        Some(step)
    }
}
