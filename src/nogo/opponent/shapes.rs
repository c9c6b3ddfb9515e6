//! What the network is told of each cell: the ring of eight round it, its ground and its tactics.

use super::window::{CELL_COUNT, Cells, STRIDE};
use std::sync::LazyLock;

/// The rings of empty cells, stones and edge that differ by more than a turn or a mirror, and one
/// for all that no board has.
const RINGS: usize = 1108;
/// Three states each of an empty cell, the mover's stone and the waiter's.
const CENTRES: usize = 9;
pub const SHAPES: usize = RINGS * CENTRES + 2 * 256;
const OFF_BOARD: u8 = 0b1100;

/// Eight facts about all cells.
pub type Planes = [Cells; 8];

/// For each cell a byte from each of four sets of planes, in the order of `turned`.
pub struct Shapes([[u8; CELL_COUNT]; 4]);

impl Shapes {
    /// Of the `ground`, the first two planes are the state of a cell and the next two are `sides`:
    /// the stones of the mover and the waiter, each with all that is off the board.
    pub fn new(ground: Planes, tactics: Planes) -> Self {
        let ring = |cells: Cells| {
            let on = !cells;
            let row = STRIDE;
            let up = on << row;
            let down = on >> row;
            [!(up << 1), !up, !(up >> 1), !(on >> 1), !(down >> 1), !down, !(down << 1), !(on << 1)]
        };
        Self([turned(ring(ground[2])), turned(ring(ground[3])), turned(ground), turned(tactics)])
    }

    /// The numbers of the three shapes of a cell on the board.
    pub fn of(&self, cell: Cells) -> [usize; 3] {
        let index = cell.trailing_zeros() as usize;
        self.at(index % 8 * 16 + index / 8, &RING_NUMBERS)
    }

    #[inline]
    pub fn all(&self) -> impl Iterator<Item = [usize; 3]> {
        let numbers = &**RING_NUMBERS;
        let on_board = (0..CELL_COUNT).filter(|&place| self.0[2][place] & OFF_BOARD != OFF_BOARD);
        on_board.map(move |place| self.at(place, numbers))
    }

    #[inline]
    fn at(&self, place: usize, ring_numbers: &[u16]) -> [usize; 3] {
        let byte = |set: usize| usize::from(self.0[set][place]);
        let own = byte(0);
        let other = byte(1);
        let ground = byte(2);
        let tactics = byte(3);
        let centre = (ground >> 2 & 3) * 3 + (ground & 3);
        [
            512 + usize::from(ring_numbers[own << 8 | other]) * CENTRES + centre,
            ground,
            256 + tactics,
        ]
    }
}

/// Turns eight planes into a byte for each cell. That of cell `8 * i + k` is at `16 * k + i`.
#[inline]
fn turned(planes: Planes) -> [u8; CELL_COUNT] {
    let mut halves: [[u64; 2]; 8] = bytemuck::cast(planes.map(Cells::to_le));
    for (step, mask) in [(1, 0x55), (2, 0x33), (4, 0x0f)] {
        for low in (0..8).filter(|low| low & step == 0) {
            let mut lower = halves[low];
            let mut upper = halves[low + step];
            for (lower, upper) in lower.iter_mut().zip(&mut upper) {
                let swapped = (*lower >> step ^ *upper) & u64::from_le_bytes([mask; 8]);
                *lower ^= swapped << step;
                *upper ^= swapped;
            }
            halves[low] = lower;
            halves[low + step] = upper;
        }
    }
    bytemuck::cast(halves)
}

/// By the ring's two bytes, which run clockwise from the upper left.
static RING_NUMBERS: LazyLock<Vec<u16>> = LazyLock::new(|| {
    let mut numbers = vec![0; 1 << 16];
    let mut count = 0;
    for ring in 0..=u16::MAX {
        let sides = ring.to_be_bytes();
        let is_possible = [0, 0b111, 0b1100_0111].contains(&(sides[0] & sides[1]));
        if is_possible && numbers[usize::from(ring)] == 0 {
            count += 1;
            for sides in [sides, sides.map(|side| side.reverse_bits().rotate_left(1))] {
                for turn in [0, 2, 4, 6] {
                    let image = u16::from_be_bytes(sides.map(|side| side.rotate_left(turn)));
                    numbers[usize::from(image)] = count;
                }
            }
        }
    }
    debug_assert_eq!(usize::from(count) + 1, RINGS);
    numbers
});
