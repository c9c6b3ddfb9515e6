//! Every word that a window shows, by key from the Fluent catalogue in `locales`.

#[macro_use]
mod macros;

mod catalogue;
mod cause;
mod choice;
#[cfg(test)]
mod tests;

pub use catalogue::{Label, all_of, one_of, word};
pub use cause::{BadValue, Cause, excerpt, number_in, sentence};
pub use choice::Choice;
