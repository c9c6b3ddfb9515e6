//! Version 2 of the Hub protocol, by which draughts engines and their clients talk.

mod client;
mod message;
mod spelling;
#[cfg(test)]
mod tests;

pub use client::Client;
pub use message::Message;
pub use spelling::{read_game, variant_name, write_move};
