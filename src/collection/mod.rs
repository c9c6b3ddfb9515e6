//! A file of many games. Those that are not touched are written back byte for byte.

mod file;
mod format;
mod index;
mod listing;
mod saving;
mod sections;
mod source;
#[cfg(test)]
mod tests;

pub use file::Collection;
pub use format::{Change, Detail, Details, Entry, Format, Spelling};
pub use index::{PositionIndex, Sightings};
pub use listing::Listing;
pub use saving::{SavePlan, Situation, Way};
pub use source::Source;
