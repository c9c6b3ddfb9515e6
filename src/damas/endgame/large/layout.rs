//! Where a position lies in its table.
//!
//! A table holds one material with either side to move, and Black as the stronger side. One of its
//! pieces is the rover. The others form a frame, and each frame has a word with one bit for each
//! square of the rover, so that one operation works on some thirty positions.

use super::GameValue;
use crate::damas::endgame::material::{self, CHOICES, Material};
use crate::damas::rules::geometry::{Bits, single_bits};
use crate::damas::rules::movegen::Board;
use crate::damas::rules::{Position, Rules, Side};

/// Black's men, White's men, Black's kings and White's kings.
pub type Groups = [Bits; 4];

const WHITE_MEN: usize = 1;
const BLACK_KINGS: usize = 2;
const WHITE_KINGS: usize = 3;

pub fn men_of(side: Side) -> usize {
    side as usize
}

pub fn kings_of(side: Side) -> usize {
    2 + side as usize
}

pub fn occupied(groups: Groups) -> Bits {
    groups[0] | groups[1] | groups[2] | groups[3]
}

/// The squares of the rover with which the side to move wins, and those with which it loses.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Word {
    pub wins: Bits,
    pub losses: Bits,
}

impl Word {
    #[inline]
    pub fn value(self, square: Bits) -> GameValue {
        if self.wins & square != 0 {
            GameValue::Win
        } else if self.losses & square != 0 {
            GameValue::Loss
        } else {
            GameValue::Draw
        }
    }

    #[inline]
    pub fn set(&mut self, squares: Bits, value: GameValue) {
        self.wins = self.wins & !squares | if value == GameValue::Win { squares } else { 0 };
        self.losses = self.losses & !squares | if value == GameValue::Loss { squares } else { 0 };
    }

    #[inline]
    pub fn within(self, squares: Bits) -> Self {
        Self { wins: self.wins & squares, losses: self.losses & squares }
    }
}

impl Material {
    /// Whether it has a table of its own, and is not found with the colours exchanged.
    #[inline]
    pub fn has_table(self) -> bool {
        let [black, white] = self.sides();
        (black, self.0[BLACK_KINGS]) >= (white, self.0[WHITE_KINGS])
    }

    pub fn of_table(self) -> Self {
        if self.has_table() { self } else { self.swapped() }
    }

    /// After a man of `side` has become a king. There must be one.
    pub fn crowned(mut self, side: Side) -> Self {
        self.0[men_of(side)] -= 1;
        self.0[kings_of(side)] += 1;
        self
    }

    /// In the order of building: each comes after all that it needs, and soon after those that it
    /// reaches by a crowning.
    pub fn tables_up_to(pieces: u32) -> Vec<Self> {
        let mut all: Vec<Self> = Self::up_to(pieces).filter(|one| one.has_table()).collect();
        all.sort_by_key(|one| (one.pieces(), one.sides()));
        all
    }
}

/// A position as its table has it.
#[derive(Clone, Copy)]
pub struct Oriented {
    pub material: Material,
    pub mover: Side,
    groups: Groups,
}

impl Oriented {
    #[inline]
    pub fn new(position: Position) -> Self {
        let mover = position.side();
        let board = position.board();
        let groups = material::groups(if mover == Side::Black { board } else { board.swapped() });
        let material = Material(groups.map(|bits| bits.count_ones() as usize));
        let is_twin = mover == Side::White && material == material.swapped();
        if material.has_table() && !is_twin {
            return Self { material, mover, groups };
        }
        let unused_bits = position.rules().geometry().all.leading_zeros();
        let turned = [1, 0, 3, 2].map(|group| groups[group].reverse_bits() >> unused_bits);
        Self { material: material.swapped(), mover: mover.other(), groups: turned }
    }
}

pub struct Layout {
    pub rules: Rules,
    pub material: Material,
    /// The group that the rover belongs to.
    pub rover: usize,
    /// The material without the rover.
    pub frame: Material,
    /// The squares on which the pieces of each group may stand.
    pub grounds: Groups,
    /// What one step in the rank of each group adds to the index of a word.
    pub strides: [usize; 4],
    /// With one side to move. Frames in which two pieces share a square are counted too.
    pub words: usize,
}

impl Layout {
    pub fn new(rules: Rules, material: Material) -> Self {
        // Any of like pieces may be the rover, so the fewer they are, the less is solved twice.
        let rover = match (material.0[BLACK_KINGS], material.0[WHITE_KINGS]) {
            (0, 0) => WHITE_MEN,
            (0, _) => WHITE_KINGS,
            (black, white) if white == 0 || black < white => BLACK_KINGS,
            _ => WHITE_KINGS,
        };
        let mut frame = material;
        frame.0[rover] -= 1;
        let all = rules.geometry().all;
        let [black_men, white_men] = Side::BOTH.map(|side| all ^ rules.crowning_row(side));
        let stride = |group: usize| (group + 1..4).map(|later| frame.ways(later, rules)).product();
        Self {
            rules,
            material,
            rover,
            frame,
            grounds: [black_men, white_men, all, all],
            strides: std::array::from_fn(stride),
            words: frame.size(rules),
        }
    }

    /// Where both sides have the same, Black's turn stands for White's too.
    pub fn stored_movers(&self) -> &'static [Side] {
        if self.material == self.material.swapped() { &[Side::Black] } else { &Side::BOTH }
    }

    pub fn rover_side(&self) -> Side {
        Side::BOTH[self.rover % 2]
    }

    pub fn is_rover_king(&self) -> bool {
        self.rover >= BLACK_KINGS
    }

    /// The place of `bits` among the placements of their group, in rising order.
    #[inline]
    pub fn rank(&self, group: usize, bits: Bits) -> usize {
        let places = &self.rules.geometry().places;
        let first = self.grounds[group].trailing_zeros() as usize;
        let mut rank = 0;
        for (bit, choices) in single_bits(bits).zip(&CHOICES[1..]) {
            rank += choices[usize::from(places[bit.trailing_zeros() as usize]) - first];
        }
        rank as usize
    }

    #[inline]
    pub fn index(&self, frame: Groups) -> usize {
        (0..4).map(|group| self.rank(group, frame[group]) * self.strides[group]).sum()
    }

    /// The index of a position's word, and its bit in that.
    #[inline]
    pub fn locate(&self, position: Oriented) -> (usize, Bits) {
        let mut frame = position.groups;
        let square = frame[self.rover] & frame[self.rover].wrapping_neg();
        frame[self.rover] ^= square;
        (self.index(frame), square)
    }

    /// Where the rover can stand, which is nowhere if two pieces of the frame share a square.
    #[inline]
    pub fn rover_squares(&self, frame: Groups) -> Bits {
        let [a, b, c, d] = frame;
        let is_crowded = a & b | c & d | (a | b) & (c | d) != 0;
        if is_crowded { 0 } else { self.grounds[self.rover] & !occupied(frame) }
    }

    /// The squares that `locate` gives: those on which the rover is the lowest of its group.
    #[inline]
    pub fn own_squares(&self, frame: Groups) -> Bits {
        let lowest = frame[self.rover] & frame[self.rover].wrapping_neg();
        self.rover_squares(frame) & lowest.wrapping_sub(1)
    }

    #[inline]
    pub fn position(&self, frame: Groups, square: Bits, mover: Side) -> Position {
        let mut groups = frame;
        groups[self.rover] |= square;
        let pieces = |side: Side| groups[men_of(side)] | groups[kings_of(side)];
        let kings = groups[BLACK_KINGS] | groups[WHITE_KINGS];
        let board = Board { own: pieces(mover), enemy: pieces(mover.other()), kings };
        Position::of_board(self.rules, mover, board)
    }

    /// The frame of the word with this `index`, and those after it.
    pub fn frames_from(&self, index: usize) -> impl Iterator<Item = Groups> {
        let mut next: Groups = std::array::from_fn(|group| {
            self.placement(group, index / self.strides[group] % self.frame.ways(group, self.rules))
        });
        let first: Groups = std::array::from_fn(|group| self.placement(group, 0));
        (index..self.words).map(move |_| {
            let frame = next;
            for group in (0..4).rev() {
                if let Some(bits) = next_placement(frame[group], self.grounds[group]) {
                    next[group] = bits;
                    break;
                }
                next[group] = first[group];
            }
            frame
        })
    }

    fn placement(&self, group: usize, mut rank: usize) -> Bits {
        let mut bits = 0;
        for choices in CHOICES[1..=self.frame.0[group]].iter().rev() {
            let place = choices.partition_point(|&ways| ways as usize <= rank) - 1;
            rank -= choices[place] as usize;
            bits |= single_bits(self.grounds[group]).nth(place).unwrap_or(0);
        }
        bits
    }
}

/// The next greater set of as many squares of `ground`.
#[inline]
fn next_placement(bits: Bits, ground: Bits) -> Option<Bits> {
    let lowest = bits & bits.wrapping_neg();
    // The carry runs through the lowest run of pieces, and across the bits that are no squares.
    let mut next = (bits | !ground).wrapping_add(lowest) & ground;
    if next & !bits == 0 {
        return None;
    }
    let lifted = bits & !next;
    for (square, _) in single_bits(ground).zip(single_bits(lifted ^ lowest)) {
        next |= square;
    }
    Some(next)
}
