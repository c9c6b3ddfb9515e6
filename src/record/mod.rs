//! A game with its variations and notes. PDN and SGF are two spellings of it.

mod drawing;
mod engine_lines;
mod merging;
mod node;
mod signs;
#[cfg(test)]
mod tests;
mod tree;

pub use drawing::{BoardMark, Drawing, Figure, Pen, Place};
pub use merging::PropertyKinds;
pub use node::{FOREWORD, GLYPH, Node, NodeId, Properties, Source};
pub use signs::DIAGRAM_GLYPHS;
pub use tree::{ROOT, Record, Remark, Visit};
