//! Portable Draughts Notation.

mod error;
mod format;
mod lexer;
mod reader;
mod record;
mod replay;
#[cfg(test)]
mod tests;

use crate::files::MEGABYTE;

pub use error::PdnError;
pub use format::Pdn;
pub use reader::{Entry, Reader};
pub use record::{Record, Tags};

pub const MAX_FILE_BYTES: u64 = 128 * MEGABYTE;
