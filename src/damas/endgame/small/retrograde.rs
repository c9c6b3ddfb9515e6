//! Solves one kind of material with either side to move, backwards from the shortest results.

use super::{Entry, Fate, SmallTables, Stopped};
use crate::damas::endgame::material::{Boards, Material};
use crate::damas::rules::movegen::Board;
use crate::damas::rules::{Position, Side};
use std::sync::atomic::AtomicBool;

const DRAW: Entry = 0;
/// Most stretches of this many entries hold none that a pass is looking for.
const STRETCH: usize = 64;

/// The positions with one side to move.
struct Half {
    material: Material,
    boards: Boards,
    /// A draw until more is known. A win may yet turn out shorter.
    entries: Vec<Entry>,
    /// How many moves are not yet known to lose.
    hopes: Vec<u8>,
}

/// What the captures and crownings of a position lead to, which `SmallTables` already knows.
struct Exits {
    quickest_win: Option<Entry>,
    slowest_loss: Entry,
    /// The exits that draw, and the moves that are no exits.
    hopes: u8,
}

/// `known` must hold all that a capture or a crowning can make of `material`.
pub fn solve(
    material: Material,
    known: &SmallTables,
    stop: &AtomicBool,
) -> Result<Vec<(Material, Vec<Entry>)>, Stopped> {
    let mut materials = vec![material, material.swapped()];
    materials.dedup();
    let mut halves = Vec::new();
    for material in materials {
        Stopped::unless_running(stop)?;
        halves.push(Half::new(material, known));
    }
    let mut longest = halves.iter().flat_map(|half| &half.entries).copied().max().unwrap_or(DRAW);
    let mut entry = 1;
    while entry <= longest {
        Stopped::unless_running(stop)?;
        for later in 0..halves.len() {
            let earlier = halves.len() - 1 - later;
            for board in halves[later].boards_with(entry) {
                Position::black_to_move(known.rules, board).for_each_step_back(|before| {
                    longest = longest.max(halves[earlier].learn(before, entry, known));
                });
            }
        }
        entry += 1;
    }
    Ok(halves.into_iter().map(|half| (half.material, half.entries)).collect())
}

impl Half {
    fn new(material: Material, known: &SmallTables) -> Self {
        let boards = material.boards(known.rules);
        let first_sight = |index: usize| match boards
            .at(index)
            .map(|board| exits(Position::black_to_move(known.rules, board), known))
        {
            Some(Exits { quickest_win: Some(win), .. }) => (win, 0),
            Some(Exits { slowest_loss, hopes: 0, .. }) => (slowest_loss, 0),
            Some(Exits { hopes, .. }) => (DRAW, hopes),
            None => (DRAW, 0),
        };
        let (entries, hopes) = (0..material.size(known.rules)).map(first_sight).unzip();
        Self { material, boards, entries, hopes }
    }

    fn boards_with(&self, wanted: Entry) -> Vec<Board> {
        let mut boards = Vec::new();
        for (stretch, first) in self.entries.chunks(STRETCH).zip((0..).step_by(STRETCH)) {
            if stretch.iter().fold(false, |found, &entry| found | (entry == wanted)) {
                let found = stretch.iter().zip(first..).filter(|&(&entry, _)| entry == wanted);
                boards.extend(found.filter_map(|(_, index)| self.boards.at(index)));
            }
        }
        boards
    }

    /// Takes in that a step from `position` leads to a position with the entry `next`, and gives the
    /// entry of `position`.
    #[inline]
    fn learn(&mut self, position: Position, next: Entry, known: &SmallTables) -> Entry {
        let index = self.material.index(position.board(), known.rules);
        let entry = &mut self.entries[index];
        if matches!(next.into(), Fate::Loss { .. }) {
            *entry = if *entry == DRAW { next + 1 } else { (*entry).min(next + 1) };
        } else if *entry == DRAW {
            self.hopes[index] -= 1;
            if self.hopes[index] == 0 {
                *entry = exits(position, known).slowest_loss.max(next + 1);
            }
        }
        *entry
    }
}

fn exits(position: Position, known: &SmallTables) -> Exits {
    let mut exits = Exits { quickest_win: None, slowest_loss: 1, hopes: 0 };
    let far_row = known.rules.crowning_row(Side::Black);
    position.for_each_move(|played| {
        let crowns = played.from & position.board().kings == 0 && played.to & far_row != 0;
        let is_exit = played.captured != 0 || crowns;
        let next = if is_exit { known.entry(position.after(played)) } else { DRAW };
        match next.into() {
            Fate::Draw => exits.hopes += 1,
            Fate::Win { .. } => exits.slowest_loss = exits.slowest_loss.max(next + 1),
            Fate::Loss { .. } => {
                exits.quickest_win = Some(exits.quickest_win.unwrap_or(Entry::MAX).min(next + 1));
            }
        }
    });
    exits
}
