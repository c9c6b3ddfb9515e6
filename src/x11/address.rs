//! Connects to a display by any of the names that Xlib knows.

use anyhow::Result;
use std::os::unix::net::UnixStream;
use std::path::Path;
use x11rb::reexports::x11rb_protocol::xauth::get_auth;
use x11rb::rust_connection::{DefaultStream, RustConnection};

/// Returns the connection and the number of the screen.
pub fn connect(name: &str) -> Result<(RustConnection, usize)> {
    // x11rb refuses unix:0, and takes any path for display 0.
    let name = match name.strip_prefix("unix:") {
        Some(path) if path.starts_with('/') => path,
        Some(_) => &name["unix".len()..],
        None => name,
    };
    if !name.starts_with('/') {
        return Ok(RustConnection::connect(Some(name))?);
    }
    let (path, screen) = split_screen(name);
    let (stream, (family, address)) = DefaultStream::from_unix_stream(UnixStream::connect(path)?)?;
    // The cookie is filed under the number that ends the path, as in X5 or org.xquartz:0.
    let stem = path.trim_end_matches(|letter: char| letter.is_ascii_digit());
    let number = path[stem.len()..].parse().unwrap_or(0);
    let (scheme, cookie) = get_auth(family, &address, number).ok().flatten().unwrap_or_default();
    Ok((RustConnection::connect_to_stream_with_auth_info(stream, screen, scheme, cookie)?, screen))
}

/// The path of a socket may be followed by a dot and the number of a screen.
fn split_screen(name: &str) -> (&str, usize) {
    if !Path::new(name).exists()
        && let Some((path, screen)) = name.rsplit_once('.')
        && let Ok(screen) = screen.parse()
    {
        return (path, screen);
    }
    (name, 0)
}
