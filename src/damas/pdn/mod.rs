//! Portable Draughts Notation.

#[cfg(test)]
mod any_file_tests;
mod builder;
mod commands;
mod dialect;
mod error;
mod format;
mod guess;
mod lexer;
mod note;
mod problems;
mod reader;
mod replay;
mod tags;
#[cfg(test)]
mod tests;
mod writer;

pub use error::PdnError;
pub use format::{Pdn, rules_in};
pub use note::mark_old_braces;
pub use reader::Reader;
pub use tags::{DETAIL_TAGS, new_record, result, set_up_at, start_of};
pub use writer::{write_main_line, write_whole};
