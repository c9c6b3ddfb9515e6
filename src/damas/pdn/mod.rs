//! Portable Draughts Notation.

mod format;
mod lexer;
mod reader;
mod record;
mod replay;
#[cfg(test)]
mod tests;

use crate::files::MEGABYTE;

pub use format::Pdn;
pub use reader::{Entry, Reader};
pub use record::{Record, Tags};

pub const NO_GAME: &str = "holds no game in PDN";
pub const MAX_FILE_BYTES: u64 = 128 * MEGABYTE;
