//! Smart Game Format. The `sgf-parse` crate would not name the line of an error.

mod encodings;
mod error;
mod marks;
mod points;
mod reader;
mod replay;
mod rules;
mod territory;
#[cfg(test)]
mod tests;
mod tokens;
mod values;
mod writer;

pub use encodings::stated_encodings;
pub use error::SgfError;
pub use marks::with_stone;
pub use points::{Extent, can_hold};
pub use reader::{details, read};
pub use replay::{check, enter, has_set_up, is_plain, new_record, players, start};
pub use territory::{with_count, without_count};
pub use tokens::split;
pub use values::{DETAIL_TAGS, NAMES, unescaped};
pub use writer::write;
