//! Counts the results in the small tables.

use super::{Fate, SmallTables};
use crate::damas::endgame::Census;
use crate::damas::endgame::material::Material;

impl SmallTables {
    pub fn census(&self, material: Material) -> Census {
        let mut census = Census { longest_win: Some(0), ..Census::default() };
        let boards = material.boards(self.rules);
        for (index, &entry) in self.entries[material.code()].iter().enumerate() {
            match entry.into() {
                Fate::Win { plies } => {
                    census.wins += 1;
                    census.longest_win = census.longest_win.max(Some(plies));
                }
                Fate::Loss { .. } => census.losses += 1,
                Fate::Draw => census.draws += u64::from(boards.at(index).is_some()),
            }
        }
        census
    }
}
