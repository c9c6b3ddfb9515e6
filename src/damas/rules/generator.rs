//! The move generator, compiled for each rule set and each side. `UP` is true for Black, who heads
//! for higher bits.

use super::geometry::{Bits, Geometry, single_bits};
use super::movegen::{Board, Move};
use super::rule_set::{Priority, RuleSet};
use super::rule_sets::RULE_SETS;
use smallvec::SmallVec;

pub struct Generator<const RULES: usize, const UP: bool>;

/// A capture that cannot go on, whether or not a better one rules it out.
#[derive(Clone, Copy)]
pub struct Capture {
    pub effect: Move,
    /// Sixteen bits for each priority, the weightiest highest. Only the greatest are legal.
    pub rank: u64,
}

/// Is told of each capture. Those that want its path are told of each landing too.
pub trait Tracker {
    fn land(&mut self, _square: Bits) {}
    fn take_back(&mut self) {}
    fn finish(&mut self, capture: Capture);
}

/// The captures of the highest rank, each effect once.
#[derive(Default)]
struct Best {
    moves: SmallVec<[Move; 8]>,
    rank: u64,
}

impl Tracker for Best {
    #[inline]
    fn finish(&mut self, Capture { effect, rank }: Capture) {
        if rank > self.rank {
            self.moves.clear();
            self.rank = rank;
        }
        if rank == self.rank && !self.moves.contains(&effect) {
            self.moves.push(effect);
        }
    }
}

/// One piece's search for captures. Its own square counts as free, and what it has taken does not.
struct Hunt<'a, T> {
    board: Board,
    from: Bits,
    free: Bits,
    tracker: &'a mut T,
}

impl<const RULES: usize, const UP: bool> Generator<RULES, UP> {
    const SET: &RuleSet = &RULE_SETS[RULES];
    const GEOMETRY: Geometry = Geometry::of(Self::SET);
    const ALL: Bits = Self::GEOMETRY.all;
    const FAR_ROW: Bits = Self::GEOMETRY.rows[if UP { Self::SET.size as usize - 1 } else { 0 }];
    /// A capture touches the far row just if it takes a piece from this one.
    const CROWNING_PREY: Bits = if Self::SET.crowns_in_passing {
        Self::GEOMETRY.rows[if UP { Self::SET.size as usize - 2 } else { 1 }]
    } else {
        0
    };
    const MAN_WAYS: usize = if Self::SET.men_take_backwards { 4 } else { 2 };

    /// Ways 0 and 1 lead forwards, and `way ^ 2` leads back along `way`.
    #[inline(always)]
    fn step(bits: Bits, way: usize) -> Bits {
        let shift = Self::SET.size as u32 / 2 + way as u32 % 2;
        if UP == (way < 2) { bits << shift } else { bits >> shift }
    }

    #[inline(always)]
    fn empty(board: Board) -> Bits {
        Self::ALL ^ board.own ^ board.enemy
    }

    #[inline(always)]
    fn prey(board: Board, is_king: bool) -> Bits {
        if is_king || Self::SET.men_take_kings { board.enemy } else { board.enemy & !board.kings }
    }

    /// For each way, the squares from which a man could jump.
    #[inline(always)]
    fn springboards(board: Board) -> [Bits; 4] {
        let empty = Self::empty(board);
        let prey = Self::prey(board, false);
        let along = |way: usize| {
            if way < Self::MAN_WAYS {
                Self::step(Self::step(empty, way ^ 2) & prey, way ^ 2)
            } else {
                0
            }
        };
        [along(0), along(1), along(2), along(3)]
    }

    /// The free squares that kings on `bits` can move to along `way`.
    #[inline(always)]
    fn reach(bits: Bits, way: usize, free: Bits) -> Bits {
        let mut all = 0;
        let mut front = Self::step(bits, way) & free;
        while front != 0 {
            all |= front;
            front = if Self::SET.kings_fly { Self::step(front, way) & free } else { 0 };
        }
        all
    }

    /// The squares that kings on `bits` would jump over along `way`, if the enemy stood there.
    #[inline(always)]
    fn first_obstacles(bits: Bits, way: usize, free: Bits) -> Bits {
        Self::step(
            if Self::SET.kings_fly { bits | Self::reach(bits, way, free) } else { bits },
            way,
        )
    }

    #[inline(always)]
    fn can_kings_capture(board: Board) -> bool {
        let kings = board.own & board.kings;
        let empty = Self::empty(board);
        let along = |way: usize| {
            Self::step(Self::first_obstacles(kings, way, empty) & board.enemy, way) & empty
        };
        kings != 0 && along(0) | along(1) | along(2) | along(3) != 0
    }

    pub fn must_capture(board: Board) -> bool {
        let [a, b, c, d] = Self::springboards(board);
        board.own & (a | b | c | d) != 0 || Self::can_kings_capture(board)
    }

    pub fn can_move(board: Board) -> bool {
        let kings = board.own & board.kings;
        let steps = Self::step(board.own, 0)
            | Self::step(board.own, 1)
            | Self::step(kings, 2)
            | Self::step(kings, 3);
        steps & Self::empty(board) != 0 || Self::must_capture(board)
    }

    /// For each way, the men that can jump along it, and where those land that could jump on.
    #[inline(always)]
    fn first_jumps(board: Board) -> ([Bits; 4], Bits) {
        let men = board.own & !board.kings;
        let [a, b, c, d] = Self::springboards(board);
        let landings = |way: usize, from: Bits| Self::step(Self::step(men & from, way), way);
        let onwards = a | b | c | d | if Self::SET.crowns_in_passing { Self::FAR_ROW } else { 0 };
        (
            [men & a, men & b, men & c, men & d],
            (landings(0, a) | landings(1, b) | landings(2, c) | landings(3, d)) & onwards,
        )
    }

    /// Where the most pieces must be taken, one man mostly has the only long capture, and its way
    /// does not fork. `goes_on` is from `first_jumps`, and no king can capture.
    #[inline(always)]
    fn only_long_capture(board: Board, jumpers: [Bits; 4], goes_on: Bits) -> Option<Move> {
        if Self::SET.priorities.first() != Some(&Priority::MostPieces)
            || Self::SET.crowns_in_passing
        {
            return None;
        }
        let origin = |way: usize| Self::step(Self::step(goes_on, way ^ 2), way ^ 2) & jumpers[way];
        let from = origin(0) | origin(1) | origin(2) | origin(3);
        if from & from.wrapping_sub(1) | goes_on & goes_on.wrapping_sub(1) != 0 {
            return None;
        }
        let free = Self::empty(board) | from;
        let mut played = Move { from, to: from, captured: 0 };
        let mut next = goes_on;
        while next != 0 && next & (next - 1) == 0 {
            played.captured |= 1 << ((played.to.trailing_zeros() + next.trailing_zeros()) / 2);
            played.to = next;
            let prey = Self::prey(board, false) & !played.captured;
            let along = |way: usize| {
                if way < Self::MAN_WAYS {
                    Self::step(Self::step(played.to, way) & prey, way)
                } else {
                    0
                }
            };
            next = (along(0) | along(1) | along(2) | along(3)) & free;
        }
        (next == 0).then_some(played)
    }

    /// Whether single jumps of men may differ in rank.
    #[inline(always)]
    fn has_prized_prey(board: Board) -> bool {
        Self::SET.priorities.len() > 1 && board.enemy & board.kings != 0
    }

    /// Each effect once.
    #[inline(always)]
    pub fn for_each_move(board: Board, mut visit: impl FnMut(Move)) {
        let (jumpers, goes_on) = Self::first_jumps(board);
        let empty = Self::empty(board);
        let has_jump = jumpers[0] | jumpers[1] | jumpers[2] | jumpers[3] != 0;
        let by_king = Self::can_kings_capture(board);
        if goes_on != 0
            && !by_king
            && let Some(only) = Self::only_long_capture(board, jumpers, goes_on)
        {
            return visit(only);
        }
        if goes_on != 0 || by_king || (has_jump && Self::has_prized_prey(board)) {
            let mut best = Best::default();
            Self::find_captures(board, &mut best);
            return best.moves.iter().copied().for_each(visit);
        }
        if has_jump {
            for (way, jumpers) in jumpers.into_iter().enumerate() {
                for from in single_bits(jumpers) {
                    visit(Move {
                        from,
                        to: Self::step(Self::step(from, way), way),
                        captured: Self::step(from, way),
                    });
                }
            }
            return;
        }
        for way in 0..2 {
            for to in single_bits(Self::step(board.own & !board.kings, way) & empty) {
                visit(Move { from: Self::step(to, way ^ 2), to, captured: 0 });
            }
        }
        for from in single_bits(board.own & board.kings) {
            for to in single_bits((0..4).fold(0, |all, way| all | Self::reach(from, way, empty))) {
                visit(Move { from, to, captured: 0 });
            }
        }
    }

    /// Visits each board from which a step that crowned nothing led to this one, with the same side
    /// as `own`. A step is not legal where a capture is.
    pub fn for_each_step_back(board: Board, visit: &mut dyn FnMut(Board)) {
        let empty = Self::empty(board);
        for to in single_bits(board.own) {
            let is_king = to & board.kings != 0;
            let origins = match is_king {
                true => (0..4).fold(0, |all, way| all | Self::reach(to, way, empty)),
                false => (Self::step(to, 2) | Self::step(to, 3)) & empty,
            };
            for from in single_bits(origins) {
                let kings = if is_king { board.kings ^ to ^ from } else { board.kings };
                let earlier = Board { own: board.own ^ to ^ from, enemy: board.enemy, kings };
                if !Self::must_capture(earlier) {
                    visit(earlier);
                }
            }
        }
    }

    /// How many moves `for_each_move` would visit, mostly without making one.
    #[inline(always)]
    pub fn count_moves(board: Board) -> u64 {
        let ([a, b, c, d], goes_on) = Self::first_jumps(board);
        let empty = Self::empty(board);
        if goes_on | board.own & board.kings | a & c | b & d != 0 || Self::has_prized_prey(board) {
            let is_plain = goes_on != 0
                && board.own & board.kings == 0
                && Self::only_long_capture(board, [a, b, c, d], goes_on).is_some();
            return if is_plain { 1 } else { Self::count_rare_moves(board) };
        }
        let steps = [Self::step(board.own, 0) & empty, Self::step(board.own, 1) & empty];
        let [one, other] =
            std::hint::select_unpredictable(a | b | c | d != 0, [a | c, b | d], steps);
        count_both(one, other)
    }

    #[inline(never)]
    fn count_rare_moves(board: Board) -> u64 {
        let mut count = 0;
        Self::for_each_move(board, |_| count += 1);
        count
    }

    /// Every capture by every path, of any rank.
    #[inline(never)]
    pub fn find_captures(board: Board, tracker: &mut impl Tracker) {
        let [a, b, c, d] = Self::springboards(board);
        for from in single_bits(board.own & (a | b | c | d | board.kings)) {
            let mut hunt = Hunt { board, from, free: Self::empty(board) | from, tracker };
            if from & board.kings == 0 {
                Self::jump_on::<false>(&mut hunt, from, 0, 0)
            } else {
                Self::jump_on::<true>(&mut hunt, from, 0, 0)
            };
        }
    }

    /// Returns whether it could. `order` has a bit for each piece taken, which is set for a king.
    fn jump_on<const IS_KING: bool>(
        hunt: &mut Hunt<'_, impl Tracker>,
        at: Bits,
        captured: Bits,
        order: u64,
    ) -> bool {
        let prey = Self::prey(hunt.board, IS_KING) & !captured;
        let free = hunt.free;
        let along = |way: usize| {
            let over =
                if IS_KING { Self::first_obstacles(at, way, free) } else { Self::step(at, way) };
            if IS_KING || way < Self::MAN_WAYS {
                over & prey & Self::step(free, way ^ 2)
            } else {
                0
            }
        };
        let victims = [along(0), along(1), along(2), along(3)];
        if victims[0] | victims[1] | victims[2] | victims[3] == 0 {
            return false;
        }
        for (way, over) in victims.into_iter().enumerate().filter(|&(_, over)| over != 0) {
            let landings =
                if IS_KING { Self::reach(over, way, free) } else { Self::step(over, way) };
            let captured = captured | over;
            let order = order << 1 | u64::from(over & hunt.board.kings != 0);
            let mut goes_on = false;
            for to in single_bits(landings) {
                hunt.tracker.land(to);
                goes_on |= match IS_KING || (Self::SET.crowns_in_passing && to & Self::FAR_ROW != 0)
                {
                    true => Self::jump_on::<true>(hunt, to, captured, order),
                    false => Self::jump_on::<false>(hunt, to, captured, order),
                };
                hunt.tracker.take_back();
            }
            // A king may stop only if no landing lets it go on.
            for to in single_bits(if goes_on { 0 } else { landings }) {
                let effect = Move { from: hunt.from, to, captured };
                hunt.tracker.land(to);
                hunt.tracker
                    .finish(Capture { effect, rank: Self::rank(hunt.board, effect, order) });
                hunt.tracker.take_back();
            }
        }
        true
    }

    #[inline(always)]
    fn rank(board: Board, effect: Move, order: u64) -> u64 {
        let merit = |priority: &Priority| match priority {
            Priority::MostPieces => effect.captured.count_ones().into(),
            Priority::WithKing => u64::from(effect.from & board.kings != 0),
            Priority::MostKings => (effect.captured & board.kings).count_ones().into(),
            Priority::KingsFirst => order,
        };
        Self::SET.priorities.iter().fold(0, |rank, priority| rank << 16 | merit(priority))
    }

    /// The board as the other side sees it after `played`.
    #[inline(always)]
    pub fn after(board: Board, played: Move) -> Board {
        let is_king = played.from & board.kings | played.captured & Self::CROWNING_PREY != 0;
        Board {
            own: board.enemy ^ played.captured,
            enemy: board.own ^ played.from ^ played.to,
            kings: board.kings & !(played.from | played.captured)
                | if is_king { played.to } else { played.to & Self::FAR_ROW },
        }
    }
}

/// The sizes of two sets together, for little more than the cost of one.
#[inline(always)]
fn count_both(one: Bits, other: Bits) -> u64 {
    let nibbles = |bits: Bits| {
        let pairs = bits - (bits >> 1 & 0x5555_5555_5555_5555);
        (pairs & 0x3333_3333_3333_3333) + (pairs >> 2 & 0x3333_3333_3333_3333)
    };
    let sums = nibbles(one) + nibbles(other);
    ((sums & 0x0f0f_0f0f_0f0f_0f0f) + (sums >> 4 & 0x0f0f_0f0f_0f0f_0f0f))
        .wrapping_mul(0x0101_0101_0101_0101)
        >> 56
}
