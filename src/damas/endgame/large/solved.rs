//! The tables that a build holds in memory.

use super::GameValue;
use super::layout::{Groups, Layout, Oriented, Word};
use crate::damas::endgame::material::Material;
use crate::damas::rules::geometry::{Bits, single_bits};
use crate::damas::rules::{Position, Side};
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;

/// Every position of one material. Threads write it together, each to its own words.
pub struct Table {
    pub layout: Layout,
    /// By the side to move.
    words: [Vec<[AtomicU64; 2]>; 2],
}

impl Table {
    pub fn blank(layout: Layout) -> Self {
        let blank_words = |_| (0..layout.words).map(|_| Default::default()).collect();
        Self { words: Side::BOTH.map(blank_words), layout }
    }

    #[inline]
    pub fn word(&self, mover: Side, index: usize) -> Word {
        let [wins, losses] = &self.words[mover as usize][index];
        Word { wins: wins.load(Relaxed), losses: losses.load(Relaxed) }
    }

    #[inline]
    pub fn set_word(&self, mover: Side, index: usize, word: Word) {
        let [wins, losses] = &self.words[mover as usize][index];
        wins.store(word.wins, Relaxed);
        losses.store(word.losses, Relaxed);
    }

    #[inline]
    pub fn value(&self, position: Oriented) -> GameValue {
        let (index, square) = self.layout.locate(position);
        self.word(position.mover, index).value(square)
    }
}

/// Whoever asks for a position has made sure that its table is here.
pub struct Solved {
    /// By `Material::code`.
    tables: Vec<Option<Table>>,
}

impl Solved {
    pub fn new() -> Self {
        Self { tables: (0..Material::CODES).map(|_| None).collect() }
    }

    pub fn insert(&mut self, table: Table) {
        let code = table.layout.material.code();
        self.tables[code] = Some(table);
    }

    pub fn retain(&mut self, is_needed: impl Fn(Material) -> bool) {
        for place in &mut self.tables {
            place.take_if(|table| !is_needed(table.layout.material));
        }
    }

    #[inline]
    pub fn table(&self, material: Material) -> Option<&Table> {
        self.tables[material.code()].as_ref()
    }

    #[inline]
    pub fn value(&self, position: Position) -> GameValue {
        if position.board().own == 0 {
            return GameValue::Loss;
        }
        let position = Oriented::new(position);
        self.table(position.material)
            .expect("a table is built after those it needs")
            .value(position)
    }

    /// The values with the rover on the `squares` from which `mover` must capture.
    #[inline]
    pub fn after_captures(
        &self,
        layout: &Layout,
        frame: Groups,
        mover: Side,
        squares: Bits,
    ) -> Word {
        if layout.material.sides()[mover.other() as usize] == 1 {
            return Word { wins: squares, losses: 0 };
        }
        let mut word = Word::default();
        for square in single_bits(squares) {
            let position = layout.position(frame, square, mover);
            let best = GameValue::of_best_move(position, |after| Some(self.value(after)));
            word.set(square, best.expect("every move has a value"));
        }
        word
    }
}
