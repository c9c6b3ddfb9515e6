//! The endings that are drawn after some number of moves.

use super::position::Position;
use super::rule_set::{Countdown, Diagonal, Material};
use super::rule_sets::Rules;
use crate::side::Side;

const MOST_COUNTDOWNS: usize = 8;

/// For each countdown of a rule set, for how many positions its ending has lasted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ages([u8; MOST_COUNTDOWNS]);

impl Ages {
    pub fn at_start(position: Position) -> Self {
        Self::default().after(position, position)
    }

    #[inline]
    pub fn after(mut self, before: Position, position: Position) -> Self {
        // The search asks at every node, and nearly always gets this answer.
        let board = position.board();
        if board.own & board.kings == 0 || board.enemy & board.kings == 0 {
            return Self::default();
        }
        for (age, rule) in self.0.iter_mut().zip(position.rules().set().draws.countdowns) {
            *age = rule.age_after(*age, before, position);
        }
        self
    }

    /// The countdown that would be over in so many more `plies`, if all went on or began now.
    pub fn over_in(self, plies: usize, rules: Rules) -> Option<&'static Countdown> {
        let (rule, _) = self.with_rules(rules).find(|&(rule, age)| rule.is_over_at(age + plies))?;
        Some(rule)
    }

    /// Whether a countdown that is running now would be over in so many more `plies`.
    #[inline]
    pub fn runs_out_in(self, plies: usize, rules: Rules) -> bool {
        if self == Self::default() {
            return false;
        }
        self.with_rules(rules).any(|(rule, age)| age > 0 && rule.is_over_at(age + plies))
    }

    fn with_rules(self, rules: Rules) -> impl Iterator<Item = (&'static Countdown, usize)> {
        rules.set().draws.countdowns.iter().zip(self.0.map(usize::from))
    }
}

impl Countdown {
    fn is_over_at(&self, age: usize) -> bool {
        age > 2 * self.moves
    }

    /// Both sides have a king in `position`.
    fn age_after(&self, age: u8, before: Position, position: Position) -> u8 {
        if !self.ending.is_on_board(position, age > 0) {
            return 0;
        }
        if self.ending.restarts_with_new_forces() && forces(before) != forces(position) {
            return 1;
        }
        age.saturating_add(1)
    }
}

impl Material {
    fn is_on_board(&self, position: Position, is_counting: bool) -> bool {
        let mut sides = Side::BOTH.into_iter();
        let is_alone = |side: Side| Force::of(side, position).pieces == 1;
        match self {
            Self::FewPieces { pieces } => pieces.contains(&position.board().piece_count()),
            Self::LoneKingAgainstPieces { pieces, diagonal } => sides.any(|weak| {
                let strong = Force::of(weak.other(), position);
                is_alone(weak)
                    && pieces.contains(&strong.pieces)
                    && diagonal.lets_count(position, weak, is_counting)
            }),
            Self::LoneKingAgainstKings { kings, diagonal } => sides.any(|weak| {
                let strong = Force::of(weak.other(), position);
                is_alone(weak)
                    && strong.kings == strong.pieces
                    && kings.contains(&strong.kings)
                    && diagonal.lets_count(position, weak, is_counting)
            }),
        }
    }

    fn restarts_with_new_forces(&self) -> bool {
        !matches!(self, Self::LoneKingAgainstPieces { .. })
    }
}

impl Diagonal {
    fn lets_count(&self, position: Position, weak: Side, is_counting: bool) -> bool {
        match self {
            Self::Nothing => true,
            Self::Defended => is_on_diagonal(position, weak),
            Self::Taken => is_counting || is_on_diagonal(position, weak.other()),
        }
    }
}

/// One side's pieces, and the kings among them.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Force {
    pieces: u32,
    kings: u32,
}

impl Force {
    fn of(side: Side, position: Position) -> Self {
        let pieces = position.bits(side);
        let kings = pieces & position.board().kings;
        Self { pieces: pieces.count_ones(), kings: kings.count_ones() }
    }
}

fn forces(position: Position) -> [Force; 2] {
    Side::BOTH.map(|side| Force::of(side, position))
}

fn is_on_diagonal(position: Position, side: Side) -> bool {
    position.bits(side) & position.rules().geometry().long_diagonal != 0
}
