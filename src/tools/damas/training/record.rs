//! A position of a self-play game, and its bytes in a file: 16 on 8x8, and 28 on 10x10.

use crate::damas::layout::{pack, spread};
use crate::damas::rules::movegen::Board;
use crate::damas::rules::{Position, Rules, Side};
use crate::damas::search::Score;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Record {
    /// Upright.
    pub position: Position,
    pub score: i16,
    /// The next record follows from this one by the best move.
    pub leads_on: bool,
    /// The score is a search's, and not that of the game's end.
    pub is_searched: bool,
}

impl Record {
    pub fn searched(position: Position, score: Score, leads_on: bool) -> Self {
        Self { position: position.upright(), score: score as i16, leads_on, is_searched: true }
    }

    pub fn ending(position: Position, score: Score) -> Self {
        Self { is_searched: false, ..Self::searched(position, score, false) }
    }
}

pub fn encode(records: &[Record]) -> Vec<u8> {
    let mut bytes = Vec::new();
    for &Record { position, score, leads_on, is_searched } in records {
        let Board { own, enemy, kings } = position.board();
        for bits in [own, enemy, kings] {
            if position.rules().is_large() {
                bytes.extend(bits.to_le_bytes());
            } else {
                bytes.extend(pack(bits).to_le_bytes());
            }
        }
        bytes.extend(score.to_le_bytes());
        bytes.extend([leads_on, is_searched].map(u8::from));
    }
    bytes
}

#[derive(Debug, PartialEq, thiserror::Error)]
#[error("these are not self-play games")]
pub struct NotGames;

pub fn decode(bytes: &[u8], rules: Rules) -> Result<Vec<Record>, NotGames> {
    let width = if rules.is_large() { 8 } else { 4 };
    let decode = |bytes: &[u8]| {
        let (sets, &[low, high, leads_on, is_searched]) = bytes.split_at_checked(3 * width)? else {
            return None;
        };
        let [own, enemy, kings] = [0, 1, 2].map(|set| {
            if rules.is_large() {
                u64::from_le_bytes(sets.as_chunks().0[set])
            } else {
                spread(u32::from_le_bytes(sets.as_chunks().0[set]))
            }
        });
        let uncrowned = (own & rules.crowning_row(Side::Black)
            | enemy & rules.crowning_row(Side::White))
            & !kings;
        let strays = own & enemy | kings & !(own | enemy) | (own | enemy) & !rules.geometry().all;
        if strays != 0 || uncrowned != 0 || leads_on > 1 || is_searched > 1 {
            return None;
        }
        Some(Record {
            position: Position::black_to_move(rules, Board { own, enemy, kings }),
            score: i16::from_le_bytes([low, high]),
            leads_on: leads_on == 1,
            is_searched: is_searched == 1,
        })
    };
    bytes.chunks(3 * width + 4).map(decode).collect::<Option<_>>().ok_or(NotGames)
}
