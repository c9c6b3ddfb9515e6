//! A game with its variations and notes. PDN and SGF are two spellings of it.

mod merging;
mod node;
#[cfg(test)]
mod tests;
mod tree;

pub use merging::PropertyKinds;
pub use node::{Node, NodeId, Properties};
pub use tree::{ROOT, Record, Remark, Visit};
