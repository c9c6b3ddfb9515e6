//! What the network should say of a position: a blend of the scores from there to the game's end,
//! and the step that the search chose.

use super::record::Record;
use crate::damas::endgame::Fate;

use crate::damas::network::inputs::step;
use crate::damas::rules::Position;

use crate::damas::search;

/// The score at which the outlook is 0.71. It makes a man in the opening worth about 100.
const SCALE: f32 = 70.0;
/// The outlook of a game that is won now.
const CERTAINTY: f32 = 0.99;
/// What each ply of waiting leaves of an outlook, so that the network learns to make progress.
const PATIENCE: f32 = 0.999;

#[derive(Clone, Copy)]
pub struct Lesson {
    /// Upright.
    pub position: Position,
    pub outlook: f32,
    pub best_step: Option<u8>,
}

/// A score as the expected result, from -1 to 1. The curve flattens slowly, so that large leads
/// still differ.
#[inline(always)]
pub fn outlook(score: f32) -> f32 {
    score * steepness(score) / SCALE
}

/// 1 for an even score, and towards 0 for a decided one.
#[inline(always)]
pub fn steepness(score: f32) -> f32 {
    SCALE / (score * score + SCALE * SCALE).sqrt()
}

/// Temporal differences: a share `foresight` of each outlook is that of the next position.
/// Positions with a capture are left out, since the search never evaluates them.
pub fn lessons(records: &[Record], foresight: f32) -> impl Iterator<Item = Lesson> {
    let mut later = 0.0;
    let mut next = Position::START;
    records.iter().rev().filter_map(move |record| {
        let is_quiet = !record.position.must_capture();
        let (own, share) = match search::proven(record.score.into()) {
            Some(Fate::Win { plies }) => (CERTAINTY * PATIENCE.powi(plies as i32), 0.0),
            Some(Fate::Loss { plies }) => (-CERTAINTY * PATIENCE.powi(plies as i32), 0.0),
            // A forced capture is hardly searched.
            _ => (outlook(record.score.into()), if is_quiet { foresight } else { 1.0 }),
        };
        let share = if record.leads_on { share } else { 0.0 };
        later = (1.0 - share) * own - share * PATIENCE * later;
        let position = record.position;
        let next = std::mem::replace(&mut next, record.position);
        if !record.is_searched || !is_quiet {
            return None;
        }
        let best_step = if record.leads_on { step_between(position, next) } else { None };
        Some(Lesson { position, outlook: later, best_step })
    })
}

/// Both are upright.
fn step_between(position: Position, next: Position) -> Option<u8> {
    let mut found = None;
    position.for_each_move(|played| {
        if position.after(played).upright() == next {
            found = Some(step(played, position) as u8);
        }
    });
    found
}
