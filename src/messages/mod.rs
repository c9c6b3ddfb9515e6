//! Every word that a window shows, by key from the Fluent catalogue in `locales`.

#[macro_use]
mod macros;

mod catalogue;
mod cause;
mod choice;
mod language;
mod numbers;
#[cfg(test)]
mod tests;

#[cfg(test)]
pub use catalogue::key_of_name;
pub use catalogue::{Label, OneOf, all_of, one_of, translated_name, word};
pub use cause::{AnyError, BadValue, excerpt, in_english, number_in, sentence};
pub use choice::{Alternatives, Choice};
pub use language::Language;
pub use numbers::decimal;
