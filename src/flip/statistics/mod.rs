//! What luck does, and whether a sequence looks like luck.

pub mod habits;
pub mod judge;
pub mod luck;
pub mod sequence;
#[cfg(test)]
mod tests;
