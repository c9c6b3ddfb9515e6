//! The user at the other end of a socket, as the system knows it. A guest cannot choose this.

use crate::files::printable;
use std::os::unix::net::UnixStream;

pub struct Account {
    pub number: u32,
    pub name: String,
}

impl Account {
    /// It may wait for a directory server, so it is not for the event loop.
    pub fn of_peer(stream: &UnixStream) -> Option<Self> {
        let number = number_of_peer(stream)?;
        let name = match uzers::get_user_by_uid(number) {
            Some(user) => printable(&user.name().to_string_lossy()),
            None => number.to_string(),
        };
        Some(Self { number, name })
    }
}

#[cfg(any(target_os = "linux", target_os = "android"))]
fn number_of_peer(stream: &UnixStream) -> Option<u32> {
    Some(rustix::net::sockopt::socket_peercred(stream).ok()?.uid.as_raw())
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
fn number_of_peer(_: &UnixStream) -> Option<u32> {
    None
}
