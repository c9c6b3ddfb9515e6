//! One game on several displays. The host runs every view, and a guest is sent only its pictures.
//! `docs/displays.md` says what a guest is trusted with.

mod door;
mod guest;
mod mirror;
mod party;
mod pictures;
#[cfg(test)]
mod tests;
mod wire;

pub use door::knock;
pub use mirror::{Mirror, Visitor};
pub use party::{OpenDisplay, Party};
