//! What the eight points round an empty one say about it.

use crate::nogo::rules::Stone;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    Empty,
    Black,
    White,
    Edge,
}

impl From<Stone> for Cell {
    fn from(stone: Stone) -> Self {
        if stone == Stone::Black { Self::Black } else { Self::White }
    }
}

/// Two bits for each `Cell`: above, left, right and below, and then the corners row by row.
#[derive(Clone, Copy, Debug, Default)]
pub struct Surroundings(u16);

impl Surroundings {
    /// For each place, the one at which that neighbour sees the middle.
    pub const OPPOSITE: [usize; 8] = [3, 2, 1, 0, 7, 6, 5, 4];

    pub fn with(self, place: usize, cell: Cell) -> Self {
        Self(self.0 & !(3 << (2 * place)) | (cell as u16) << (2 * place))
    }

    /// In the order of their indices.
    pub fn all() -> impl Iterator<Item = Self> {
        (0..=u16::MAX).map(Self)
    }

    pub fn index(self) -> usize {
        self.0.into()
    }

    /// Beginning above the middle.
    pub fn clockwise(self) -> [Cell; 8] {
        const CELLS: [Cell; 4] = [Cell::Empty, Cell::Black, Cell::White, Cell::Edge];
        [0, 5, 2, 7, 3, 6, 1, 4].map(|place| CELLS[(self.index() >> (2 * place)) & 3])
    }

    pub fn has_two_liberties(self) -> bool {
        is_several(self.places_of(Cell::Empty) & SIDES)
    }

    pub fn has_liberty(self) -> bool {
        self.places_of(Cell::Empty) & SIDES != 0
    }

    pub fn touches(self, stone: Stone) -> bool {
        self.places_of(stone.into()) & SIDES != 0
    }

    /// A quick test, which no point of an eye of three to six points fails.
    pub fn may_be_in_small_eye_of(self, stone: Stone) -> bool {
        self.has_liberty()
            && !self.touches(stone.other())
            && self.places_of(Cell::Empty).count_ones() <= 5
    }

    pub fn is_enclosed_by(self, stone: Stone) -> bool {
        (self.places_of(stone.into()) | self.places_of(Cell::Edge)) & SIDES == SIDES
    }

    /// Whether the other side has enough corners to make an eye of `stone` false.
    pub fn is_cut_for(self, stone: Stone) -> bool {
        let corners = self.places_of(stone.other().into()) & !SIDES;
        if self.places_of(Cell::Edge) == 0 { is_several(corners) } else { corners != 0 }
    }

    /// The lower bit of each place that holds `cell`.
    fn places_of(self, cell: Cell) -> u16 {
        let differences = self.0 ^ (cell as u16 * 0x5555);
        !(differences | differences >> 1) & 0x5555
    }
}

/// The lower bits of the four places that are not corners.
const SIDES: u16 = 0x55;

fn is_several(bits: u16) -> bool {
    bits & bits.wrapping_sub(1) != 0
}
