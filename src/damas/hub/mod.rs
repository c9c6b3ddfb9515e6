//! Version 2 of the Hub protocol, by which draughts engines and their clients talk.

mod allowance;
mod client;
mod message;
mod score;
mod spelling;
#[cfg(test)]
mod tests;

pub use allowance::Allowance;
pub use client::{Client, Purpose};
pub use message::Message;
pub use score::write_score;
pub use spelling::{read_game, variant_name, write_move};
