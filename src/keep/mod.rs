//! What outlasts a run: settings and games in progress, as text under the XDG folders.
//! `docs/saved-games.md` gives the format.

mod document;
mod fields;
mod home;
mod keeper;
mod saved;
mod slot;
#[cfg(test)]
mod tests;
mod warnings;

pub use document::Document;
pub use fields::{Fields, name_key};
pub use home::Home;
pub use keeper::{Keeper, Offer};
pub use saved::{ResumeError, Saved};
