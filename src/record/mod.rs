//! A game with its variations and notes. PDN and SGF are two spellings of it.

mod drawing;
mod node;
mod signs;
#[cfg(test)]
mod tests;
mod tree;

pub use drawing::{BoardMark, Drawing, Figure, Pen, Place};
pub use node::{Node, NodeId, Properties, Source};
pub use signs::{DIAGRAM_GLYPHS, glyph_sign};
pub use tree::{ROOT, Record, Remark, Visit};
