//! A problem that is made of a mistake: a position, and one move that is marked as bad. Its task is
//! to do better.

use super::course::{Course, MoveOf, PositionOf};
use crate::record::{ROOT, Record};
use crate::session::Playable;

const MARK: &str = "?";

pub fn record_of_bad_move<C: Course>(
    position: &PositionOf<C>,
    played: MoveOf<C>,
) -> Record<MoveOf<C>> {
    let mut record = C::record_at(position);
    let node = record.add_move(ROOT, position.mover(), played);
    record[node].mark = MARK.to_owned();
    record
}

/// Gives nothing for any other record.
pub fn bad_move_in<M: PartialEq>(record: &Record<M>) -> Option<&M> {
    let &[only] = record[ROOT].children() else { return None };
    let node = &record[only];
    if node.mark != MARK || !node.children().is_empty() {
        return None;
    }
    let (_, played) = node.step.as_ref()?;
    Some(played)
}
