//! Counts the results in the tables.

use super::material::Material;
use super::{Fate, Tables};
use std::collections::BTreeMap;

/// The positions with Black to move and given numbers of pieces.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census {
    pub wins: u64,
    pub losses: u64,
    pub draws: u64,
    pub longest_win: u32,
}

impl Tables {
    /// By the number of pieces of the side to move and of the other.
    pub fn census(&self) -> BTreeMap<[usize; 2], Census> {
        let mut rows = BTreeMap::<_, Census>::new();
        for material in Material::up_to(self.pieces) {
            let row = rows.entry(material.sides()).or_default();
            let boards = material.boards(self.rules);
            for (index, &entry) in self.entries[material.code()].iter().enumerate() {
                match entry.into() {
                    Fate::Win { plies } => {
                        row.wins += 1;
                        row.longest_win = row.longest_win.max(plies);
                    }
                    Fate::Loss { .. } => row.losses += 1,
                    Fate::Draw => row.draws += u64::from(boards.at(index).is_some()),
                }
            }
        }
        rows
    }
}
