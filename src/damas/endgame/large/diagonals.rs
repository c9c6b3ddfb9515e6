//! Steps and captures for all squares of the rover at once.

use super::layout::{Groups, Layout, kings_of, men_of, occupied};
use crate::damas::rules::geometry::{Bits, single_bits};
use crate::damas::rules::{Rules, Side};

/// Ways 0 and 1 lead to higher bits, and `way ^ 2` leads back along `way`.
pub const WAYS: [usize; 4] = [0, 1, 2, 3];

pub fn forward_ways(side: Side) -> [usize; 2] {
    if side == Side::Black { [0, 1] } else { [2, 3] }
}

#[derive(Clone, Copy)]
pub struct Diagonals {
    pub all: Bits,
    shortest_shift: u32,
    kings_fly: bool,
    men_take_backwards: bool,
    men_take_kings: bool,
}

impl Diagonals {
    pub fn of(rules: Rules) -> Self {
        let set = rules.set();
        Self {
            all: rules.geometry().all,
            shortest_shift: set.size as u32 / 2,
            kings_fly: set.kings_fly,
            men_take_backwards: set.men_take_backwards,
            men_take_kings: set.men_take_kings,
        }
    }

    /// A step off the board gives no bit, or one that is no square.
    #[inline(always)]
    pub fn step(self, bits: Bits, way: usize) -> Bits {
        let shift = self.shortest_shift + way as u32 % 2;
        if way < 2 { bits << shift } else { bits >> shift }
    }

    /// The `free` squares that kings on `bits` can move to along `way`.
    #[inline(always)]
    pub fn reach(self, bits: Bits, way: usize, free: Bits) -> Bits {
        let mut reached = self.step(bits, way) & free;
        if self.kings_fly {
            // Each round doubles the distance, and no diagonal has more than nine steps.
            let mut shift = self.shortest_shift + way as u32 % 2;
            let mut open = free;
            for _ in 0..3 {
                let moved = |bits: Bits| if way < 2 { bits << shift } else { bits >> shift };
                reached |= moved(reached) & open;
                open &= moved(open);
                shift *= 2;
            }
            reached |= self.step(reached, way) & free;
        }
        reached
    }

    /// The squares of the rover with which `mover` has a capture. Other bits may be set too.
    #[inline]
    pub fn captures(self, layout: &Layout, frame: Groups, mover: Side) -> Bits {
        self.captures_along(layout, frame, mover, 0)
            | self.captures_along(layout, frame, mover, 1)
            | self.captures_along(layout, frame, mover, 2)
            | self.captures_along(layout, frame, mover, 3)
    }

    #[inline(always)]
    fn captures_along(self, layout: &Layout, frame: Groups, mover: Side, way: usize) -> Bits {
        let back = way ^ 2;
        let free = self.all & !occupied(frame);
        let before_free = self.step(free, back);
        let do_men_take = self.men_take_backwards || (way < 2) == (mover == Side::Black);
        let men = if do_men_take { frame[men_of(mover)] } else { 0 };
        let kings = frame[kings_of(mover)];
        let enemy_men = frame[men_of(mover.other())];
        let enemy = enemy_men | frame[kings_of(mover.other())];
        let prey_of_men = before_free & if self.men_take_kings { enemy } else { enemy_men };
        let prey_of_kings = before_free & enemy;
        let before_men = self.step(men, way);
        let flights = if self.kings_fly { self.reach(kings, way, free) } else { 0 };
        let before_kings = self.step(kings | flights, way);

        let mut squares = 0;
        // The frame's own captures stand unless the rover is in their way.
        for victim in single_bits(before_men & prey_of_men | before_kings & prey_of_kings) {
            squares |= !(self.step(victim, way) | self.reach(victim, back, free));
        }
        let is_king = layout.is_rover_king();
        if layout.rover_side() != mover {
            let by_men = if self.men_take_kings || !is_king { before_men } else { 0 };
            squares |= (by_men | before_kings) & before_free;
        } else if is_king {
            squares |= self.reach(prey_of_kings, back, free);
        } else if do_men_take {
            squares |= self.step(prey_of_men, back);
        }
        squares
    }
}
