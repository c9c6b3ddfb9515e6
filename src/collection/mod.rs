//! A file of many games. Those that are not touched are written back byte for byte.

mod duplicates;
#[cfg(test)]
mod editing_tests;
mod file;
mod for_windows;
mod format;
mod index;
mod indexed;
mod listing;
mod rewriting;
mod saving;
mod sections;
mod selection;
mod source;
mod splicing;
#[cfg(test)]
mod tests;

pub use duplicates::{Survey, merged};
pub use file::Collection;
pub use for_windows::{FileContents, SavedGame, SavedWay, check_games, read_games, save_into};
pub use format::{Change, Detail, Details, Entry, Format, RuleSetName, RulesGuess, Spelling};
pub use index::{IndexCache, PositionIndex, Sightings};
pub use indexed::{IndexedGames, Searchable};
pub use listing::Listing;
pub use rewriting::{FileChange, Rewrite};
pub use saving::{SavePlan, Situation, Way};
pub use selection::{Originals, Selection, Transfer};
pub use source::Source;
