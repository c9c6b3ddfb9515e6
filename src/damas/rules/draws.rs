//! The endings that are drawn after some number of moves.

use super::geometry::Bits;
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

    pub fn after(mut self, before: Position, position: Position) -> Self {
        for (age, rule) in self.0.iter_mut().zip(position.rules().set().draws.countdowns) {
            *age = rule.age_after(*age, before, position);
        }
        self
    }

    /// The countdown that would be over in so many more `plies`, if all went on or began now.
    pub fn over_in(self, plies: usize, rules: Rules) -> Option<&'static Countdown> {
        let ages = rules.set().draws.countdowns.iter().zip(self.0);
        ages.filter(|&(rule, age)| usize::from(age) + plies > 2 * rule.moves)
            .map(|(rule, _)| rule)
            .next()
    }
}

impl Countdown {
    fn age_after(&self, age: u8, before: Position, position: Position) -> u8 {
        let (older, present) = (age.saturating_add(1), counts(position));
        match &self.ending {
            Material::Kings { pieces } => {
                let has_kings = present.iter().all(|&[_, kings]| kings > 0);
                let is_ending = has_kings && pieces.contains(&position.board().piece_count());
                if is_ending && counts(before) == present { older } else { is_ending.into() }
            }
            Material::LoneKing { pieces, kings, diagonal } => {
                let is_ending = Side::BOTH.into_iter().any(|weak| {
                    let [lone, strong] = [weak, weak.other()].map(|side| present[side as usize]);
                    let is_placed = match diagonal {
                        Diagonal::Nothing => true,
                        Diagonal::Defended => is_on_diagonal(position, weak),
                        Diagonal::Taken => age > 0 || is_on_diagonal(position, weak.other()),
                    };
                    lone == [1, 1]
                        && pieces.contains(&strong[0])
                        && strong[1] >= *kings
                        && is_placed
                });
                if is_ending { older } else { 0 }
            }
        }
    }
}

/// Each side's pieces, and the kings among them.
fn counts(position: Position) -> [[u32; 2]; 2] {
    Side::BOTH.map(|side| {
        [position.bits(side), position.bits(side) & position.board().kings].map(Bits::count_ones)
    })
}

fn is_on_diagonal(position: Position, side: Side) -> bool {
    position.bits(side) & position.rules().geometry().long_diagonal != 0
}
