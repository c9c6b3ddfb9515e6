//! Version 2 of the Hub protocol, by which draughts engines and their clients talk.

mod allowance;
mod client;
mod message;
mod score;
mod server;
mod spelling;
#[cfg(test)]
mod tests;

pub use client::{Client, Purpose, greet};
pub use server::serve;
