//! What the eight points round an empty one say about it.

use crate::nogo::rules::Stone;
use std::sync::LazyLock;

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

/// The row and column, in a 3x3 picture, of each place in `Surroundings`.
const PLACES: [(usize, usize); 8] =
    [(0, 1), (1, 0), (1, 2), (2, 1), (0, 0), (0, 2), (2, 0), (2, 2)];

/// The hanes, cuts and edge moves that MoGo made known, in which either side wants the middle.
/// `x` is anything but `X`, `o` anything but `O`, `?` anything, and `#` the edge.
const GOOD_SHAPES: [[&[u8; 3]; 3]; 13] = [
    [b"XOX", b"...", b"???"],
    [b"XO.", b"...", b"?.?"],
    [b"XO?", b"X..", b"x.?"],
    [b".O.", b"X..", b"..."],
    [b"XO?", b"O.o", b"?o?"],
    [b"XO?", b"O.X", b"???"],
    [b"?X?", b"O.O", b"ooo"],
    [b"OX?", b"o.O", b"???"],
    [b"X.?", b"O.?", b"###"],
    [b"OX?", b"X.O", b"###"],
    [b"?X?", b"x.O", b"###"],
    [b"?XO", b"x.x", b"###"],
    [b"?OX", b"X.O", b"###"],
];

static IS_GOOD: LazyLock<Vec<bool>> = LazyLock::new(|| {
    let mut is_good = vec![false; 1 << 16];
    for picture in GOOD_SHAPES {
        for symmetry in 0..8 {
            let signs = PLACES.map(|place| {
                let (row, column) = mirrored(place, symmetry);
                picture[row][column]
            });
            for stone in Stone::BOTH {
                for surroundings in all_that_match(signs, stone) {
                    is_good[usize::from(surroundings.0)] = true;
                }
            }
        }
    }
    is_good
});

fn mirrored((mut row, mut column): (usize, usize), symmetry: u8) -> (usize, usize) {
    if symmetry & 1 != 0 {
        row = 2 - row;
    }
    if symmetry & 2 != 0 {
        column = 2 - column;
    }
    if symmetry & 4 != 0 { (column, row) } else { (row, column) }
}

/// `X` stands for `stone`.
fn all_that_match(signs: [u8; 8], stone: Stone) -> Vec<Surroundings> {
    let own = Cell::from(stone);
    let other = Cell::from(stone.other());
    let mut matches = vec![Surroundings::default()];
    for (place, sign) in signs.into_iter().enumerate() {
        let cells: &[Cell] = match sign {
            b'X' => &[own],
            b'O' => &[other],
            b'.' => &[Cell::Empty],
            b'#' => &[Cell::Edge],
            b'x' => &[other, Cell::Empty, Cell::Edge],
            b'o' => &[own, Cell::Empty, Cell::Edge],
            _ => &[own, other, Cell::Empty, Cell::Edge],
        };
        let grow = |so_far: Surroundings| cells.iter().map(move |&cell| so_far.with(place, cell));
        matches = matches.into_iter().flat_map(grow).collect();
    }
    matches
}

impl Surroundings {
    /// For each place, the one at which that neighbour sees the middle.
    pub const OPPOSITE: [usize; 8] = [3, 2, 1, 0, 7, 6, 5, 4];

    pub fn with(self, place: usize, cell: Cell) -> Self {
        Self(self.0 & !(3 << (2 * place)) | (cell as u16) << (2 * place))
    }

    pub fn is_good_shape(self) -> bool {
        IS_GOOD[usize::from(self.0)]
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
