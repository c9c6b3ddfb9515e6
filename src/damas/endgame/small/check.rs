//! Holds the small tables to a forward search.

use super::{Fate, SmallTables};
use crate::chance::Chance;
use crate::damas::endgame::forward::{DEPTH, plies_to_end};
use crate::damas::endgame::material::Material;
use crate::damas::rules::Position;

impl SmallTables {
    /// A position whose entry is wrong, if there is one among about so many random `samples`.
    pub fn refuted(&self, samples: usize, chance: &mut Chance) -> Option<Position> {
        let is_held = |material: &Material| !self.entries[material.code()].is_empty();
        let materials: Vec<Material> = Material::up_to(self.kings).filter(is_held).collect();
        materials.iter().find_map(|material| {
            std::iter::repeat_with(|| material.random_position(self.rules, chance))
                .take(samples.div_ceil(materials.len()))
                .find(|&position| !self.is_right(position))
        })
    }

    fn is_right(&self, position: Position) -> bool {
        let fate = self.fate(position);
        let length = match fate {
            Some(Fate::Win { plies } | Fate::Loss { plies }) => Some(plies),
            _ => None,
        };
        let by_search = plies_to_end(position);
        let by_moves =
            self.options(position).first().map_or(Fate::Loss { plies: 0 }, |&(_, fate)| fate);
        by_search == length.filter(|&plies| plies <= DEPTH) && fate == Some(by_moves)
    }
}
