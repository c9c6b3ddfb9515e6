//! Bitboards, and the generator of English draughts. That has its own since it is faster, and since
//! its published counts take each route apart. `UP` is true for Black, who heads for higher bits.

use super::geometry::{ALL_SQUARES, Bits, row_bits, single_bits};

/// The two diagonals, as shifts.
const DIAGONALS: [u32; 2] = [4, 5];

/// A move by its effect. Two routes of a king round one ring of men are equal moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Move {
    pub from: Bits,
    pub to: Bits,
    pub captured: Bits,
}

/// The pieces as the side to move sees them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Board {
    pub own: Bits,
    pub enemy: Bits,
    pub kings: Bits,
}

#[inline(always)]
fn ahead<const UP: bool>(bits: Bits, diagonal: u32) -> Bits {
    if UP { bits << diagonal } else { bits >> diagonal }
}

#[inline(always)]
fn behind<const UP: bool>(bits: Bits, diagonal: u32) -> Bits {
    if UP { bits >> diagonal } else { bits << diagonal }
}

/// The size of two sets together. Each must miss the first row or each the last, so that both fit
/// into one word for one count.
#[inline(always)]
fn count_both<const MISSES_FIRST_ROW: bool>([one, other]: [Bits; 2]) -> u64 {
    let packed = if MISSES_FIRST_ROW { one >> 4 | other << 28 } else { one | other << 32 };
    packed.count_ones().into()
}

impl Board {
    #[inline(always)]
    pub fn empty(self) -> Bits {
        ALL_SQUARES ^ self.own ^ self.enemy
    }

    #[inline(always)]
    pub fn piece_count(self) -> u32 {
        (self.own | self.enemy).count_ones()
    }

    /// The same pieces with the other side as `own`.
    #[inline(always)]
    pub fn swapped(self) -> Self {
        Self { own: self.enemy, enemy: self.own, ..self }
    }

    /// The board of the squares `all` turned half round, so that the first becomes the last.
    #[inline(always)]
    pub fn turned(self, all: Bits) -> Self {
        let turn = |bits: Bits| bits.reverse_bits() >> all.leading_zeros();
        Self { own: turn(self.own), enemy: turn(self.enemy), kings: turn(self.kings) }
    }

    /// For each diagonal, the squares from which a forward jump could be made.
    #[inline(always)]
    fn springboards<const UP: bool>(self) -> [Bits; 2] {
        DIAGONALS.map(|d| behind::<UP>(behind::<UP>(self.empty(), d) & self.enemy, d))
    }

    #[inline(always)]
    pub fn jumpers<const UP: bool>(self) -> Bits {
        let [left, right] = self.springboards::<UP>();
        let [back_left, back_right] =
            DIAGONALS.map(|d| ahead::<UP>(ahead::<UP>(self.empty(), d) & self.enemy, d));
        self.own & (left | right | (back_left | back_right) & self.kings)
    }

    #[inline(always)]
    pub fn can_step<const UP: bool>(self) -> bool {
        let [left, right] =
            DIAGONALS.map(|d| ahead::<UP>(self.own, d) | behind::<UP>(self.own & self.kings, d));
        (left | right) & self.empty() != 0
    }

    /// For each of the `diagonals`, the pieces that can step along it without offering a new capture
    /// to a neighbour. Those of the `two_way` set capture backwards too.
    #[inline(always)]
    pub fn safe_steppers<const UP: bool>(
        self,
        all: Bits,
        diagonals: [u32; 2],
        two_way: Bits,
    ) -> [Bits; 2] {
        let empty = all ^ self.own ^ self.enemy;
        // The squares that the enemy would jump over, from ahead and from behind.
        let front = |d: u32| behind::<UP>(self.enemy, d);
        let rear = |d: u32| ahead::<UP>(self.enemy & two_way, d);
        let backers =
            |d: u32| behind::<UP>(front(d) & self.own, d) | ahead::<UP>(rear(d) & self.own, d);
        let exposed = |d: u32| front(d) & ahead::<UP>(empty, d) | rear(d) & behind::<UP>(empty, d);
        let [left, right] = diagonals;
        let free = self.own & !backers(left) & !backers(right);
        let along = |d: u32, across: u32| {
            let open = empty & !exposed(across);
            free & (behind::<UP>(open & !front(d), d)
                | self.kings & ahead::<UP>(open & !rear(d), d))
        };
        [along(left, right), along(right, left)]
    }

    #[inline(always)]
    pub fn for_each_move<const UP: bool>(self, mut visit: impl FnMut(Move)) {
        let jumpers = self.jumpers::<UP>();
        let empty = self.empty();
        if jumpers != 0 {
            // Most captures are one jump of a man, and need no search.
            let springboards = self.springboards::<UP>();
            for (d, springboard) in DIAGONALS.into_iter().zip(springboards) {
                for from in single_bits(self.own & !self.kings & springboard) {
                    let jump =
                        Move { from, to: ahead::<UP>(from, 2 * d), captured: ahead::<UP>(from, d) };
                    if jump.to & (springboards[0] | springboards[1]) == 0 {
                        visit(jump)
                    } else {
                        self.finish_capture::<UP>(jump, &mut visit)
                    }
                }
            }
            for from in single_bits(jumpers & self.kings) {
                self.finish_capture::<UP>(Move { from, to: from, captured: 0 }, &mut visit);
            }
            return;
        }
        for diagonal in DIAGONALS {
            for to in single_bits(ahead::<UP>(self.own, diagonal) & empty) {
                visit(Move { from: behind::<UP>(to, diagonal), to, captured: 0 });
            }
        }
        if self.own & self.kings != 0 {
            for diagonal in DIAGONALS {
                for to in single_bits(behind::<UP>(self.own & self.kings, diagonal) & empty) {
                    visit(Move { from: ahead::<UP>(to, diagonal), to, captured: 0 });
                }
            }
        }
    }

    /// Each way to take a capture one jump further. A man that reaches the last row has none,
    /// so crowning ends the move.
    #[inline(always)]
    fn for_each_jump<const UP: bool>(self, so_far: Move, mut visit: impl FnMut(Move)) {
        let prey = self.enemy ^ so_far.captured;
        let free = self.empty() | so_far.from;
        let as_king = if so_far.from & self.kings != 0 { so_far.to } else { 0 };
        for d in DIAGONALS {
            let forth = ahead::<UP>(so_far.to, d) & prey;
            let back = behind::<UP>(as_king, d) & prey;
            for (over, to) in [(forth, ahead::<UP>(forth, d)), (back, behind::<UP>(back, d))] {
                if to & free != 0 {
                    visit(Move { from: so_far.from, to, captured: so_far.captured | over });
                }
            }
        }
    }

    fn finish_capture<const UP: bool>(self, so_far: Move, visit: &mut impl FnMut(Move)) {
        let mut goes_on = false;
        self.for_each_jump::<UP>(so_far, |further| {
            goes_on = true;
            self.finish_capture::<UP>(further, visit);
        });
        if !goes_on {
            visit(so_far);
        }
    }

    /// How many moves `for_each_move` would visit, nearly always without a branch.
    #[inline(always)]
    pub fn count_moves<const UP: bool>(self) -> u64 {
        let empty = self.empty();
        let own_kings = self.own & self.kings;
        let [left, right] = self.springboards::<UP>();
        let land = |from: Bits| [ahead::<UP>(from & left, 8), ahead::<UP>(from & right, 10)];
        let first = land(self.own);
        let second = land(first[0] | first[1]);
        // A man jumps at most three times, and each first jump is one move unless its way forks.
        let forks = (first[0] | first[1] | second[0] | second[1]) & left & right;
        if forks | own_kings != 0 {
            return self.count_rare_moves::<UP>();
        }
        let steps = DIAGONALS.map(|d| ahead::<UP>(self.own, d) & empty);
        count_both::<UP>(std::hint::select_unpredictable(first[0] | first[1] != 0, first, steps))
    }

    #[inline(never)]
    fn count_rare_moves<const UP: bool>(self) -> u64 {
        let mut count = 0;
        self.for_each_move::<UP>(|_| count += 1);
        count
    }

    /// The board as the other side sees it after `played`.
    #[inline(always)]
    pub fn after<const UP: bool>(self, played: Move) -> Self {
        let crowning_row = row_bits(if UP { 7 } else { 0 });
        let crowned =
            if played.from & self.kings != 0 { played.to } else { played.to & crowning_row };
        Self {
            own: self.enemy ^ played.captured,
            enemy: self.own ^ played.from ^ played.to,
            kings: self.kings & !(played.from | played.captured) | crowned,
        }
    }
}
