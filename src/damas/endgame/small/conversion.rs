//! Plays from the tables within the draw rules, of which the tables know nothing.

use super::{Fate, SmallTables};
use crate::damas::rules::draws::Ages;
use crate::damas::rules::movegen::Move;
use crate::damas::rules::{Game, Position};
use std::collections::HashMap;

/// Bounds the time and the memory of one ruling.
const MAX_TRIALS: usize = 1_000_000;

/// The result of a position in the tables under the draw rules, and the moves that keep it.
pub struct Ruling {
    pub fate: Fate,
    /// The best first. There is at least one.
    pub moves: Vec<Move>,
}

/// A position with what counts towards a draw in it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct DrawState {
    position: Position,
    /// The plies since the last capture or man's move.
    quiet: usize,
    ages: Ages,
}

/// Finds out whether wins can be brought home before a draw by rule.
struct Prover<'a> {
    tables: &'a SmallTables,
    /// The positions whose next visit would draw.
    spent: Vec<Position>,
    /// Whether the winner is in time.
    known: HashMap<DrawState, bool>,
    is_late: &'a mut dyn FnMut() -> bool,
}

impl SmallTables {
    /// Gives nothing if the position is not in the tables or has no move. Once `is_late` says so, what
    /// is not yet disproved is taken as the tables have it.
    pub fn ruling(&self, game: &Game, is_late: &mut dyn FnMut() -> bool) -> Option<Ruling> {
        let position = game.position();
        let earlier = game.quiet_positions();
        let fate = self.fate(position)?;
        let options = self.options(position);
        let repetitions = self.rules.set().draws.repetitions;
        let is_spent = |one: &&Position| {
            earlier.iter().filter(|other| other == one).count() + 1 >= repetitions
        };
        let spent = earlier.iter().filter(is_spent).copied().collect();
        let mut prover = Prover { tables: self, spent, known: HashMap::new(), is_late };
        let state = DrawState { position, quiet: earlier.len() - 1, ages: game.ages() };
        let mut is_decisive = |played: Move| prover.wins_after(state, played);
        let keeping = options.iter().filter(|(_, after)| rank(*after).0 == rank(fate).0);
        let mut moves: Vec<Move> = keeping.clone().map(|&(played, _)| played).collect();
        let decisive = match fate {
            Fate::Win { .. } => keeping.copied().find(|&(played, _)| is_decisive(played)),
            Fate::Loss { .. } => {
                moves.retain(|&played| !is_decisive(played));
                let longest_defence = *options.first()?;
                if moves.is_empty() { Some(longest_defence) } else { None }
            }
            Fate::Draw => None,
        };
        Some(match decisive {
            Some((played, fate)) => Ruling { fate, moves: vec![played] },
            None => Ruling { fate: Fate::Draw, moves },
        })
    }

    /// The quickest win against the slowest loss, to the end of the game. A draw has no moves.
    pub fn best_play(&self, mut position: Position) -> Vec<Move> {
        let mut moves = Vec::new();
        while moves.len() < usize::from(u8::MAX)
            && let Some(&(played, fate)) = self.options(position).first()
            && fate != Fate::Draw
        {
            position = position.after(played);
            moves.push(played);
        }
        moves
    }

    /// Each move with what it brings the side that makes it, the best first.
    pub(super) fn options(&self, position: Position) -> Vec<(Move, Fate)> {
        let mut options = Vec::new();
        position.for_each_move(|played| {
            let Some(reply) = self.fate(position.after(played)) else { return };
            let fate = match reply {
                Fate::Win { plies } => Fate::Loss { plies: plies + 1 },
                Fate::Loss { plies } => Fate::Win { plies: plies + 1 },
                Fate::Draw => Fate::Draw,
            };
            options.push((played, fate));
        });
        options.sort_by_key(|&(_, fate)| rank(fate));
        options
    }
}

/// Lower is better: first by the result, and then by its length.
fn rank(fate: Fate) -> (u8, u32) {
    match fate {
        Fate::Win { plies } => (0, plies),
        Fate::Draw => (1, 0),
        Fate::Loss { plies } => (2, u32::MAX - plies),
    }
}

impl Prover<'_> {
    fn wins_after(&mut self, state: DrawState, played: Move) -> bool {
        let is_quiet = state.position.is_reversible(played);
        let position = state.position.after(played);
        let quiet = if is_quiet { state.quiet + 1 } else { 0 };
        let ages = state.ages.after(state.position, position);
        // No English table holds a win that needs more than forty moves from a fresh count.
        (!is_quiet && position.is_english()) || self.wins(DrawState { position, quiet, ages })
    }

    /// Whether the side that wins by the tables gets to the end in time.
    fn wins(&mut self, state: DrawState) -> bool {
        let DrawState { position, quiet, ages } = state;
        let rules = self.tables.rules;
        let Some(fate @ (Fate::Win { plies } | Fate::Loss { plies })) = self.tables.fate(position)
        else {
            return false;
        };
        let is_drawn_in = |plies: usize| {
            quiet + plies >= 2 * rules.set().draws.quiet_moves
                || ages.over_in(plies, rules).is_some()
        };
        if plies == 0 || (self.spent.is_empty() && !is_drawn_in(plies as usize - 1)) {
            return true;
        }
        if is_drawn_in(0) || self.spent.contains(&position) {
            return false;
        }
        if let Some(&wins) = self.known.get(&state) {
            return wins;
        }
        if self.known.len() >= MAX_TRIALS || (self.is_late)() {
            return true;
        }
        let mut options = self.tables.options(position).into_iter();
        let wins = if matches!(fate, Fate::Win { .. }) {
            options.any(|(played, after)| {
                matches!(after, Fate::Win { .. }) && self.wins_after(state, played)
            })
        } else {
            options.all(|(played, _)| self.wins_after(state, played))
        };
        self.known.insert(state, wins);
        wins
    }
}
