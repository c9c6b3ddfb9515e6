//! What outlasts a run: settings and games in progress, as text under the XDG folders.
//! `docs/saved-games.md` gives the format.

mod document;
mod home;
mod keeper;
mod sheet;
mod slot;
#[cfg(test)]
mod tests;

pub use document::Document;
pub use home::Home;
pub use keeper::{Keeper, Offer, ResumeError};
pub use sheet::Sheet;
