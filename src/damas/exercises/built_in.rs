//! The exercises that ship with the program, and a choice among them.

use super::exercise::{Difficulty, Exercise};
use super::packing::unpack;
use super::theme::Theme;
use crate::chance::Chance;
use crate::damas::rules::Rules;
use crate::messages::Choice;
use std::sync::OnceLock;

/// Those of one rule set, from the lowest rating to the highest. They are unpacked on first use.
pub fn built_in(rules: Rules) -> &'static [Exercise] {
    static UNPACKED: [OnceLock<Vec<Exercise>>; Rules::ALL.len()] = [const { OnceLock::new() }; _];
    UNPACKED[rules as usize]
        .get_or_init(|| unpack(rules, packed(rules)).expect("the built-in exercises are whole"))
}

pub(super) fn packed(rules: Rules) -> &'static [u8] {
    match rules {
        Rules::English => include_bytes!("found/english.bin"),
        Rules::International => include_bytes!("found/international.bin"),
        Rules::Brazilian => include_bytes!("found/brazilian.bin"),
        Rules::Russian => include_bytes!("found/russian.bin"),
        Rules::Pool => include_bytes!("found/pool.bin"),
        Rules::Czech => include_bytes!("found/czech.bin"),
        Rules::Italian => include_bytes!("found/italian.bin"),
        Rules::Spanish => include_bytes!("found/spanish.bin"),
        Rules::Portuguese => include_bytes!("found/portuguese.bin"),
        Rules::UnifiedPool => include_bytes!("found/unified-pool.bin"),
    }
}

/// A choice among the built-in exercises. What is left open does not narrow it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Selection {
    pub theme: Option<Theme>,
    pub difficulty: Option<Difficulty>,
}

impl Selection {
    /// All that fit, from the lowest rating to the highest.
    pub fn exercises(self, rules: Rules) -> Vec<&'static Exercise> {
        built_in(rules).iter().filter(|exercise| self.admits(exercise)).collect()
    }

    /// At most `count` of those that fit, picked by `chance`, from the lowest rating to the highest.
    pub fn sheet(self, rules: Rules, count: usize, chance: &mut Chance) -> Vec<&'static Exercise> {
        let mut exercises = self.exercises(rules);
        chance.shuffle(&mut exercises);
        exercises.truncate(count);
        exercises.sort_by_key(|exercise| exercise.rating);
        exercises
    }

    fn admits(self, exercise: &Exercise) -> bool {
        self.theme.is_none_or(|theme| theme == exercise.theme)
            && self.difficulty.is_none_or(|difficulty| difficulty == exercise.difficulty())
    }
}
