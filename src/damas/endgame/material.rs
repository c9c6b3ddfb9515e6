//! Numbers the positions that have the same men and kings. Boards here are upright: the side to
//! move heads for the higher squares.

use crate::chance::Chance;
use crate::damas::rules::geometry::{Bits, MOST_SQUARES, single_bits};
use crate::damas::rules::movegen::Board;
use crate::damas::rules::{Position, Rules, Side};

/// The most pieces for which tables can be built, under any rules.
pub const MAX_PIECES: u32 = 6;
const COUNTS: usize = MAX_PIECES as usize + 1;
const PLACES: usize = MOST_SQUARES + 1;

/// The ways to choose k of n, by k and n.
pub static CHOICES: [[u32; PLACES]; COUNTS] = {
    let mut choices = [[0; PLACES]; COUNTS];
    choices[0] = [1; PLACES];
    let mut cell = 0;
    while cell < (COUNTS - 1) * MOST_SQUARES {
        let k = cell / MOST_SQUARES + 1;
        let n = cell % MOST_SQUARES + 1;
        choices[k][n] = choices[k][n - 1] + choices[k - 1][n - 1];
        cell += 1;
    }
    choices
};

/// The numbers of own men, enemy men, own kings and enemy kings.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Material(pub [usize; 4]);

pub fn groups(Board { own, enemy, kings }: Board) -> [Bits; 4] {
    [own & !kings, enemy & !kings, own & kings, enemy & kings]
}

fn board_of([own_men, enemy_men, own_kings, enemy_kings]: [Bits; 4]) -> Board {
    Board {
        own: own_men | own_kings,
        enemy: enemy_men | enemy_kings,
        kings: own_kings | enemy_kings,
    }
}

impl Material {
    pub const CODES: usize = COUNTS.pow(4);

    pub fn of(board: Board) -> Self {
        Self(groups(board).map(|bits| bits.count_ones() as usize))
    }

    /// Each comes after all that a capture or a crowning can make of it.
    pub fn up_to(pieces: u32) -> impl Iterator<Item = Self> {
        let decode =
            |code: usize| Self([3, 2, 1, 0].map(|digit| code / COUNTS.pow(digit) % COUNTS));
        let fits =
            |[own, enemy]: [usize; 2]| own > 0 && enemy > 0 && own + enemy <= pieces as usize;
        let mut all: Vec<Self> =
            (0..Self::CODES).map(decode).filter(|material| fits(material.sides())).collect();
        all.sort_by_key(|Self(counts)| (counts.iter().sum::<usize>(), counts[0] + counts[1]));
        all.into_iter()
    }

    pub fn code(self) -> usize {
        self.0.into_iter().fold(0, |code, count| code * COUNTS + count)
    }

    /// The pieces of the side to move, and of the other.
    pub fn sides(self) -> [usize; 2] {
        [self.0[0] + self.0[2], self.0[1] + self.0[3]]
    }

    /// With the other side to move.
    pub fn swapped(self) -> Self {
        Self([1, 0, 3, 2].map(|group| self.0[group]))
    }

    #[inline(always)]
    pub fn ways(self, group: usize, rules: Rules) -> usize {
        let size = rules.set().size as usize;
        let is_men = group < 2;
        CHOICES[self.0[group]][(size - usize::from(is_men)) * size / 2] as usize
    }

    /// The groups are placed without regard to each other, so some indices are of no position.
    pub fn size(self, rules: Rules) -> usize {
        (0..4).map(|group| self.ways(group, rules)).product()
    }

    #[inline]
    pub fn index(self, board: Board, rules: Rules) -> usize {
        let groups = groups(board);
        let places = &rules.geometry().places;
        (0..4).fold(0, |index, group| {
            let first = if group == 1 { rules.set().size as u8 / 2 } else { 0 };
            let ranks = single_bits(groups[group]).zip(&CHOICES[1..]).map(|(bit, choices)| {
                choices[usize::from(places[bit.trailing_zeros() as usize] - first)]
            });
            index * self.ways(group, rules) + ranks.sum::<u32>() as usize
        })
    }

    /// With Black to move.
    pub fn random_position(self, rules: Rules, chance: &mut Chance) -> Position {
        let squares: Vec<Bits> = single_bits(rules.geometry().all).collect();
        let closed = rules.crowning_row(Side::Black);
        loop {
            let groups = self.0.map(|count| {
                (0..count).fold(0, |bits, _| bits | squares[chance.below(squares.len())])
            });
            let board = board_of(groups);
            let is_crowned = groups[0] & closed | groups[1] & rules.crowning_row(Side::White) != 0;
            if board.piece_count() == self.pieces() && !is_crowned {
                return Position::black_to_move(rules, board);
            }
        }
    }

    pub fn pieces(self) -> u32 {
        self.0.iter().sum::<usize>() as u32
    }

    pub fn boards(self, rules: Rules) -> Boards {
        let closed = [rules.crowning_row(Side::Black), rules.crowning_row(Side::White), 0, 0];
        Boards(std::array::from_fn(|group| {
            placements(self.0[group], rules.geometry().all ^ closed[group])
        }))
    }
}

/// The sets of `count` squares of `ground`, in rising order.
pub fn placements(count: usize, ground: Bits) -> Vec<Bits> {
    if count == 0 {
        return vec![0];
    }
    let under = |highest: Bits| {
        placements(count - 1, ground & (highest - 1)).into_iter().map(move |rest| rest | highest)
    };
    single_bits(ground).flat_map(under).collect()
}

/// Turns indices back into boards.
pub struct Boards([Vec<Bits>; 4]);

impl Boards {
    /// Gives nothing if two pieces would share a square.
    #[inline]
    pub fn at(&self, index: usize) -> Option<Board> {
        let mut rest = index as u32;
        let mut groups = [0; 4];
        let mut taken = 0;
        for (bits, placements) in groups.iter_mut().zip(&self.0).rev() {
            let ways = placements.len() as u32;
            *bits = placements[(rest % ways) as usize];
            rest /= ways;
            if taken & *bits != 0 {
                return None;
            }
            taken |= *bits;
        }
        Some(board_of(groups))
    }
}
