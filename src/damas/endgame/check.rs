//! Holds the tables to a forward search, which shares nothing with them but the moves.

use super::material::Material;
use super::{Fate, Tables};
use crate::chance::Chance;
use crate::damas::rules::Position;

/// Results of up to so many plies are found with no help from the tables.
const DEPTH: u32 = 5;

impl Tables {
    /// A position whose entry is wrong, if there is one among about so many random `samples`.
    pub fn refuted(&self, samples: usize, chance: &mut Chance) -> Option<Position> {
        let materials: Vec<Material> = Material::up_to(self.pieces).collect();
        materials.iter().find_map(|material| {
            let boards = material.boards(self.rules);
            let size = material.size(self.rules);
            std::iter::repeat_with(|| boards.at(chance.below(size)))
                .flatten()
                .take(samples.div_ceil(materials.len()))
                .map(|board| Position::black_to_move(self.rules, board))
                .find(|&position| !self.is_right(position))
        })
    }

    fn is_right(&self, position: Position) -> bool {
        let fate = self.fate(position);
        let length = match fate {
            Some(Fate::Win { plies } | Fate::Loss { plies }) => Some(plies),
            _ => None,
        };
        let by_search = (0..=DEPTH).find(|&plies| ends_within(position, plies));
        let by_moves =
            self.options(position).first().map_or(Fate::Loss { plies: 0 }, |&(_, fate)| fate);
        by_search == length.filter(|&plies| plies <= DEPTH) && fate == Some(by_moves)
    }
}

/// Whether the mover wins in so many `plies` if they are odd, or loses if they are even.
fn ends_within(position: Position, plies: u32) -> bool {
    let is_winning = plies % 2 == 1;
    let mut has_found = false;
    // The winner looks for one move that does it, and the loser for one that escapes.
    position.for_each_move(|played| {
        has_found =
            has_found || plies == 0 || ends_within(position.after(played), plies - 1) == is_winning;
    });
    has_found == is_winning
}
