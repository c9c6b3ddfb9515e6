//! One game on several displays. The host runs every view, and a guest is sent only its pictures.
//! `docs/dev/reference.md` says what a guest is trusted with.

mod account;
mod code_form;
mod connection;
mod guest;
mod join_socket;
#[cfg(test)]
mod joining_tests;
mod mirror;
mod pictures;
mod server;
#[cfg(test)]
mod tests;
mod visit;
mod waiting_room;
mod wire;

pub use join_socket::{knock, remove_sockets};
pub use mirror::Visitor;
pub use server::{GuestServer, OpenDisplay};
pub use visit::Visit;
pub use wire::Parting;
