//! A file of many games. Those that are not touched are written back byte for byte.

mod file;
mod for_windows;
mod format;
mod index;
mod listing;
mod saving;
mod sections;
mod source;
#[cfg(test)]
mod tests;

pub use file::Collection;
pub use for_windows::{FileContents, SavedGame, SavedWay, check_games, read_games, save_into};
pub use format::{Change, Detail, Details, Entry, Format, RulesGuess, Spelling};
pub use index::{PositionIndex, Sightings};
pub use listing::Listing;
pub use saving::{SavePlan, Situation, Way};
pub use source::Source;
