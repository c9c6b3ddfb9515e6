//! A position of a self-play game, and its sixteen bytes in a file.

use crate::damas::layout::Layout;
use crate::damas::rules::Position;
use crate::damas::search::Score;

const BYTES: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// As if Black were to move.
    pub layout: Layout,
    pub score: i16,
    /// The next record follows from this one by the best move.
    pub leads_on: bool,
    /// The score is a search's, and not that of the game's end.
    pub is_searched: bool,
}

impl Record {
    pub fn searched(position: Position, score: Score, leads_on: bool) -> Self {
        let layout = position.upright_board().into();
        Self { layout, score: score as i16, leads_on, is_searched: true }
    }

    pub fn ending(position: Position, score: Score) -> Self {
        Self { is_searched: false, ..Self::searched(position, score, false) }
    }
}

pub fn encode(records: &[Record]) -> Vec<u8> {
    let encode = |&Record { layout, score, leads_on, is_searched }: &Record| {
        let rest =
            u32::from(score as u16) | u32::from(leads_on) << 16 | u32::from(is_searched) << 24;
        [layout.own, layout.enemy, layout.kings, rest].map(u32::to_le_bytes)
    };
    records.iter().flat_map(encode).flatten().collect()
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("these are not self-play games")]
pub struct NotGames;

pub fn decode(bytes: &[u8]) -> Result<Vec<Record>, NotGames> {
    let (records, []) = bytes.as_chunks::<BYTES>() else { return Err(NotGames) };
    let decode = |bytes: &[u8; BYTES]| {
        let [own, enemy, kings, rest] =
            std::array::from_fn(|word| u32::from_le_bytes(bytes.as_chunks().0[word]));
        let [.., leads_on, is_searched] = rest.to_le_bytes();
        let is_sound =
            own & enemy == 0 && kings & !(own | enemy) == 0 && leads_on | is_searched < 2;
        is_sound.then_some(Record {
            layout: Layout { own, enemy, kings },
            score: rest as i16,
            leads_on: leads_on == 1,
            is_searched: is_searched == 1,
        })
    };
    records.iter().map(decode).collect::<Option<_>>().ok_or(NotGames)
}
