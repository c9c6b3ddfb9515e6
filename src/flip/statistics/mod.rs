//! What luck does, and whether a sequence looks like luck.

pub mod catch_rate;
pub mod habits;
pub mod judge;
pub mod luck;
#[cfg(test)]
mod tests;
