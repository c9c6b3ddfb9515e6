//! Whether an enclosed string lives, by trying every move inside the wall round it.

use crate::nogo::opponent::window::{Cells, Position, Window, each, flood};
use crate::nogo::rules::{Game, Move, Spot};
use std::collections::HashMap;

/// A string of the attacker's with so many stones is the wall, and is taken to be safe.
const LEAST_WALL: u32 = 5;
/// Enough to fill the largest eye that dies, again and again.
const MOST_ATTACKS: u32 = 14;

struct Siege {
    prey: Cells,
    /// All that the wall encloses.
    inside: Cells,
    /// By a position's key and the attacks that are left.
    known: HashMap<(u64, u32), bool>,
}

/// Whether the string on `prey` can be captured, with the side to move that the `game` has.
pub fn dies(game: &Game, prey: Spot) -> bool {
    let window = Window::counting(game, prey);
    let position = &window.position;
    let is_defender_to_move = game.board().at(prey) == Some(game.mover());
    let attacker = if is_defender_to_move { position.waiter } else { position.mover };
    let mut open = position.empty | position.mover.stones | position.waiter.stones;
    let Some(prey) = each(open).find(|&cell| window.spot(cell) == prey) else { return false };
    for string in attacker.strings(attacker.stones) {
        if string.count_ones() >= LEAST_WALL {
            open ^= string;
        }
    }
    let mut siege = Siege { prey, inside: flood(prey, open), known: HashMap::new() };
    if is_defender_to_move {
        siege.defence_fails(position, MOST_ATTACKS)
    } else {
        siege.attack_works(position, MOST_ATTACKS)
    }
}

/// A stone with which the side to move gets its way with the string on `prey`: to kill it, or to
/// keep it alive. Of several, it is the one whose effect is easiest to see.
pub fn vital_move(game: &Game, prey: Spot) -> Option<Move> {
    let owner = game.board().at(prey)?;
    let mut vital = Vec::new();
    for spot in game.legal_spots() {
        let mut after = game.clone();
        after.play(Move(Some(spot)));
        if after.board().at(prey).is_none() {
            return Some(Move(Some(spot)));
        }
        if dies(&after, prey) != (game.mover() == owner) {
            let is_liberty = game.board().chain(prey).liberties.contains(&spot);
            vital.push((eyes(&after, prey), is_liberty, spot));
        }
    }
    let (.., spot) = vital.into_iter().max()?;
    Some(Move(Some(spot)))
}

/// How many separate spaces beside the string on `prey` only its side surrounds.
pub fn eyes(game: &Game, prey: Spot) -> usize {
    let board = game.board();
    let count = game.count_with(&[]);
    let mut spaces: Vec<Vec<Spot>> = Vec::new();
    for liberty in board.chain(prey).liberties {
        let is_known = spaces.iter().any(|space| space.contains(&liberty));
        if !is_known && count.owner(liberty) == board.at(prey) {
            spaces.push(Vec::from_iter(board.empty_region(liberty)));
        }
    }
    spaces.len()
}

impl Siege {
    fn moves(&self, position: &Position) -> Vec<Position> {
        each(position.empty & self.inside).filter_map(|cell| position.after(cell)).collect()
    }

    fn attack_works(&mut self, position: &Position, attacks: u32) -> bool {
        if attacks == 0 {
            return false;
        }
        let key = (position.key(), attacks);
        if let Some(&works) = self.known.get(&key) {
            return works;
        }
        let works = self.moves(position).iter().any(|next| self.defence_fails(next, attacks - 1));
        self.known.insert(key, works);
        works
    }

    fn defence_fails(&mut self, position: &Position, attacks: u32) -> bool {
        if position.mover.stones & self.prey == 0 {
            return true;
        }
        self.attack_works(&position.after_pass(), attacks)
            && self.moves(position).iter().all(|next| self.attack_works(next, attacks))
    }
}
