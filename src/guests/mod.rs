//! One game on several displays. The host runs every view, and a guest is sent only its pictures.
//! `docs/displays.md` says what a guest is trusted with.

mod account;
mod code_form;
mod connection;
mod door;
#[cfg(test)]
mod door_tests;
mod guest;
mod mirror;
mod party;
mod pictures;
#[cfg(test)]
mod tests;
mod visit;
mod waiting_room;
mod wire;

pub use door::{knock, remove_sockets};
pub use mirror::Visitor;
pub use party::{OpenDisplay, Party};
pub use visit::Visit;
pub use wire::Parting;
