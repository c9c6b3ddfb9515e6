//! The large tables: win, draw or loss, with no distances. They stay on disk, and are read in blocks.

mod block;
mod build;
mod check;
mod coder;
mod cost;
mod crew;
mod diagonals;
mod file;
mod layout;
mod solved;
mod solver;
#[cfg(test)]
mod tests;

pub use build::{BuildError, build, share_built};
pub use cost::BuildCost;
pub use crew::Crew;

use super::material::Material;
use super::{Census, GameValue};
use crate::damas::rules::{Position, Rules, Side};
use block::{BLOCK_WORDS, Block};
use file::{Damaged, TableFile};
use layout::{Oriented, Word};
use std::path::{Path, PathBuf};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, OnceLock};

/// For the blocks that have been read. It is claimed only as they come.
const MEMORY_BYTES: usize = 48 << 20;
const SLOTS: usize = MEMORY_BYTES / size_of::<Block>();

/// Whether a question is worth the reading of a block, which costs as much as ten to fifty nodes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Effort {
    FromMemory,
    FromDisk,
}

/// The place in memory of all blocks whose keys give its number.
#[derive(Default)]
struct Slot {
    key: Option<u64>,
    block: Option<Box<Block>>,
}

pub struct LargeTables {
    folder: PathBuf,
    rules: Rules,
    pieces: u32,
    /// By `Material::code`. Each is opened when it is first asked.
    files: Vec<OnceLock<Result<Box<TableFile>, Damaged>>>,
    slots: Vec<Mutex<Slot>>,
    is_damaged: AtomicBool,
}

impl LargeTables {
    /// The tables of as many pieces as `folder` has all the files for, but at `most` so many.
    pub fn open(folder: &Path, rules: Rules, most: u32) -> Option<Self> {
        let mut tables = Material::tables_up_to(most).into_iter();
        let missing = tables.find(|&material| !file::path_of(folder, material).exists());
        let pieces = missing.map_or(most, |material| material.pieces() - 1);
        if pieces < 2 {
            return None;
        }
        Some(Self {
            folder: folder.to_owned(),
            rules,
            pieces,
            files: (0..Material::CODES).map(|_| OnceLock::new()).collect(),
            slots: (0..SLOTS).map(|_| Mutex::default()).collect(),
            is_damaged: AtomicBool::new(false),
        })
    }

    pub fn pieces(&self) -> u32 {
        self.pieces
    }

    /// Whether a question has gone unanswered because of a bad file.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged.load(Relaxed)
    }

    /// Gives nothing for too many pieces, or where the answer lies in a damaged block.
    pub fn value(&self, position: Position) -> Option<GameValue> {
        let board = position.board();
        if board.piece_count() > self.pieces || board.enemy == 0 {
            return None;
        }
        if board.own == 0 {
            return Some(GameValue::Loss);
        }
        if !position.must_capture() {
            return self.quiet_value(position, Effort::FromDisk);
        }
        GameValue::of_best_move(position, |after| self.value(after))
    }

    /// Both sides have a piece, there are not too many, and the side to move has no capture.
    pub fn quiet_value(&self, position: Position, effort: Effort) -> Option<GameValue> {
        let position = Oriented::new(position);
        let file = self.file(position.material)?;
        let (index, square) = file.layout.locate(position);
        let number = index / BLOCK_WORDS;
        let key =
            (2 * position.material.code() as u64 + position.mover as u64) << 32 | number as u64;
        let stirred = key.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32;
        let slot = &mut *self.slots[stirred as usize % SLOTS].lock().ok()?;
        if slot.key != Some(key) && effort == Effort::FromMemory {
            return None;
        }
        let block = slot.block.get_or_insert_with(|| Box::new([Word::default(); BLOCK_WORDS]));
        if slot.key != Some(key) {
            slot.key = None;
            self.if_sound(file.read_block(position.mover, number, block))?;
            slot.key = Some(key);
        }
        Some(block[index % BLOCK_WORDS].value(square))
    }

    /// Of the positions in which the side to move has the first half of `material`.
    pub fn census(&self, material: Material) -> Option<Census> {
        let mover = Side::BOTH[usize::from(!material.has_table())];
        Some(self.file(material.of_table())?.census(mover))
    }

    fn file(&self, material: Material) -> Option<&TableFile> {
        let open = || TableFile::open(&self.folder, self.rules, material).map(Box::new);
        self.if_sound(self.files[material.code()].get_or_init(open).as_deref().or(Err(Damaged)))
    }

    fn if_sound<T>(&self, outcome: Result<T, Damaged>) -> Option<T> {
        if outcome.is_err() {
            self.is_damaged.store(true, Relaxed);
        }
        outcome.ok()
    }
}
