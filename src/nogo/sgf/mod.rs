//! Smart Game Format. The `sgf-parse` crate would not name the line of a fault.

mod error;
mod marks;
mod points;
mod reader;
mod replay;
#[cfg(test)]
mod tests;
mod tokens;
mod values;
mod writer;

pub use error::SgfError;
pub use marks::{BoardMark, board_marks, with_mark, with_stone};
pub use points::can_hold;
pub use reader::{details, read};
pub use replay::{check, enter, is_plain, new_record, players, start};
pub use tokens::{split, stated_encoding};
pub use values::{DETAIL_TAGS, NAMES};
pub use writer::write;
