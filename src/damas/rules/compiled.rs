//! The generator of a rule set that is known only at run time.

use super::generator::{Capture, Generator, Tracker};
use super::geometry::Bits;
use super::movegen::{Board, Move};
use super::rule_sets::PerRuleSet;

/// For one side.
pub struct Compiled {
    pub for_each_move: fn(Board, &mut dyn FnMut(Move)),
    pub for_each_step_back: fn(Board, &mut dyn FnMut(Board)),
    pub must_capture: fn(Board) -> bool,
    pub can_move: fn(Board) -> bool,
    pub after: fn(Board, Move) -> Board,
    /// Every capture of any rank, with its landings.
    pub paths: fn(Board) -> Vec<(Capture, Vec<Bits>)>,
    pub perft: fn(Board, u32) -> u64,
}

/// Indexed by `Side`.
impl PerRuleSet for &'static [Compiled; 2] {
    #[inline]
    fn of<const RULES: usize>() -> Self {
        &const { [Compiled::new::<RULES, true, false>(), Compiled::new::<RULES, false, true>()] }
    }
}

#[derive(Default)]
struct Paths {
    landings: Vec<Bits>,
    found: Vec<(Capture, Vec<Bits>)>,
}

impl Tracker for Paths {
    fn land(&mut self, square: Bits) {
        self.landings.push(square);
    }

    fn take_back(&mut self) {
        self.landings.pop();
    }

    fn finish(&mut self, capture: Capture) {
        self.found.push((capture, self.landings.clone()));
    }
}

impl Compiled {
    /// `DOWN` is always `!UP`, which a const argument cannot yet say.
    const fn new<const RULES: usize, const UP: bool, const DOWN: bool>() -> Self {
        Self {
            for_each_move: |board, visit| Generator::<RULES, UP>::for_each_move(board, visit),
            for_each_step_back: Generator::<RULES, UP>::for_each_step_back,
            must_capture: Generator::<RULES, UP>::must_capture,
            can_move: Generator::<RULES, UP>::can_move,
            after: Generator::<RULES, UP>::after,
            paths: |board| {
                let mut paths = Paths::default();
                Generator::<RULES, UP>::find_captures(board, &mut paths);
                paths.found
            },
            perft: count::<RULES, UP, DOWN>,
        }
    }
}

fn count<const RULES: usize, const UP: bool, const DOWN: bool>(board: Board, depth: u32) -> u64 {
    let mut leaves = 0;
    let after = Generator::<RULES, UP>::after;
    match depth {
        0 => leaves = 1,
        1 => leaves = Generator::<RULES, UP>::count_moves(board),
        2 => Generator::<RULES, UP>::for_each_move(
            board,
            #[inline(always)]
            |played| leaves += Generator::<RULES, DOWN>::count_moves(after(board, played)),
        ),
        _ => Generator::<RULES, UP>::for_each_move(board, |played| {
            leaves += count::<RULES, DOWN, UP>(after(board, played), depth - 1)
        }),
    }
    leaves
}
