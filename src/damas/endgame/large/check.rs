//! Holds the large tables, as they are on disk, to a forward search.

use super::LargeTables;
use crate::chance::Chance;
use crate::damas::endgame::forward::plies_to_end;
use crate::damas::endgame::material::Material;
use crate::damas::endgame::{GameValue, SmallTables};
use crate::damas::rules::Position;

/// A value must follow from those so many plies later.
const MINIMAX_PLIES: u32 = 2;

impl LargeTables {
    /// A position whose value is wrong, if there is one among so many random `samples` of each
    /// material. The `small` tables were built in another way, and must agree too.
    pub fn refuted(
        &self,
        small: &SmallTables,
        samples: usize,
        chance: &mut Chance,
    ) -> Option<Position> {
        Material::up_to(self.pieces).find_map(|material| {
            std::iter::repeat_with(|| material.random_position(self.rules, chance))
                .take(samples)
                .find(|&position| !self.is_right(position, small))
        })
    }

    fn is_right(&self, position: Position, small: &SmallTables) -> bool {
        let Some(value) = self.value(position) else { return false };
        let by_search = plies_to_end(position)
            .map(|plies| if plies % 2 == 1 { GameValue::Win } else { GameValue::Loss });
        let by_small = small.fate(position).map(GameValue::from);
        (1..=MINIMAX_PLIES).all(|plies| self.minimax(position, plies) == Some(value))
            && [by_search, by_small].into_iter().flatten().all(|other| other == value)
    }

    fn minimax(&self, position: Position, plies: u32) -> Option<GameValue> {
        if plies == 0 {
            return self.value(position);
        }
        GameValue::of_best_move(position, |after| self.minimax(after, plies - 1))
    }
}
