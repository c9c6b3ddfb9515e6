//! The computer weighs the offer of a draw on a worker.

use super::judge::Judge;
use super::playable::Playable;
use crate::side::Side;
use crate::worker::Worker;

const EFFORT: u64 = 50_000;
/// The computer takes a draw with worse prospects than this.
const USUAL_PROSPECTS: f32 = -0.25;
/// It takes one more readily once little play is left.
const DRAWISH_PROSPECTS: f32 = 0.15;

/// The answer is whether the computer, which plays `side`, takes the draw.
pub(super) fn weigh<P: Playable>(
    position: P,
    side: Side,
    mut judge: Box<dyn Judge<P>>,
) -> Worker<bool> {
    Worker::start(move |stop, _| {
        let Some(opinion) = judge.best_line(&position, &[], EFFORT, stop) else { return false };
        let worth = opinion.worth.seen_by(position.mover()).seen_by(side);
        let least = if position.is_drawish() { DRAWISH_PROSPECTS } else { USUAL_PROSPECTS };
        worth.prospects() < least
    })
}
