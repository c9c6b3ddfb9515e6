//! The master's hash table.

use super::{MAX_PLY, Score, WIN};
use crate::damas::Position;

const INDEX_BITS: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Bound {
    Exact,
    AtLeast,
    AtMost,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Finding {
    pub score: Score,
    pub bound: Bound,
    pub depth: u8,
    /// The best move's place in the order of generation.
    pub best: u8,
}

/// Pairs of a key and a packed finding. As plain zeroed words they take no memory until used.
pub struct Table(Vec<[u64; 2]>);

impl Table {
    pub fn new() -> Self {
        Self(vec![[0; 2]; 1 << INDEX_BITS])
    }

    pub fn get(&self, position: Position, ply: usize) -> Option<Finding> {
        let key = key(position);
        let [stored, packed] = self.0[index(key)];
        let [bound, depth, best, _, score @ ..] = packed.to_le_bytes();
        let bound = [Bound::Exact, Bound::AtLeast, Bound::AtMost][usize::from(bound)];
        (stored == key).then(|| Finding {
            score: moved(Score::from_le_bytes(score), -(ply as Score)),
            bound,
            depth,
            best,
        })
    }

    pub fn put(&mut self, position: Position, ply: usize, finding: Finding) {
        let key = key(position);
        let [a, b, c, d] = moved(finding.score, ply as Score).to_le_bytes();
        self.0[index(key)] = [
            key,
            u64::from_le_bytes([finding.bound as u8, finding.depth, finding.best, 0, a, b, c, d]),
        ];
    }
}

/// A win is stored by its distance from the position, not from the root.
fn moved(score: Score, plies: Score) -> Score {
    if score.abs() > WIN - 4 * MAX_PLY as Score { score + plies * score.signum() } else { score }
}

fn key(position: Position) -> u64 {
    let board = position.board();
    let stir = |key: u64, bits: u64| {
        let product = u128::from(key ^ bits) * 0x9e37_79b9_7f4a_7c15;
        product as u64 ^ (product >> 64) as u64
    };
    [board.own, board.enemy, board.kings, position.side() as u64]
        .into_iter()
        .fold(0x243f_6a88_85a3_08d3, stir)
}

fn index(key: u64) -> usize {
    (key >> (64 - INDEX_BITS)) as usize
}
