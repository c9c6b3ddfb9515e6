//! The `file://` addresses by which desktops name files (RFC 8089).

use super::{FileError, FileErrorKind};
use percent_encoding::percent_decode_str;
use std::ffi::OsString;
use std::os::unix::ffi::OsStringExt;
use std::path::{Path, PathBuf};

/// The file that a `file:` address names on this machine. The address of another machine or of
/// another scheme, such as `http://`, is an error. Any other text is taken as a path.
pub fn path_of_address(address: &str) -> Result<PathBuf, FileError> {
    let refusal = |cause: FileErrorKind| FileError::new(Path::new(address), cause);
    let Some((scheme, rest)) = address.split_once(":/") else { return Ok(address.into()) };
    if !is_scheme(scheme) {
        return Ok(address.into());
    }
    if !scheme.eq_ignore_ascii_case("file") {
        return Err(refusal(FileErrorKind::NotLocal));
    }
    // Older programs write `file:/path`, with no place for a machine.
    let (machine, path) = match rest.strip_prefix('/') {
        Some(rest) => rest.split_once('/').unwrap_or((rest, "")),
        None => ("", rest),
    };
    if !is_this_machine(machine) {
        return Err(refusal(FileErrorKind::OnOtherMachine { machine: machine.to_owned() }));
    }
    let mut bytes = vec![b'/'];
    bytes.extend(percent_decode_str(path));
    Ok(OsString::from_vec(bytes).into())
}

fn is_scheme(text: &str) -> bool {
    text.starts_with(|first: char| first.is_ascii_alphabetic())
        && text.chars().all(|letter| letter.is_ascii_alphanumeric() || "+-.".contains(letter))
}

fn is_this_machine(name: &str) -> bool {
    let system = rustix::system::uname();
    let own_name = system.nodename().to_string_lossy();
    ["", "localhost", &own_name].iter().any(|known| name.eq_ignore_ascii_case(known))
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::os::unix::ffi::OsStrExt;

    #[test]
    fn every_spelling_of_a_local_address_gives_its_path() {
        let own_name = rustix::system::uname().nodename().to_string_lossy().into_owned();
        for start in ["file://", "file:", "FILE://localhost", &format!("file://{own_name}")] {
            let path = path_of_address(&format!("{start}/a%20b/%C5%BE%F8%2.sgf")).unwrap();
            assert_eq!(path.as_os_str().as_bytes(), b"/a b/\xc5\xbe\xf8%2.sgf");
        }
    }

    #[test]
    fn a_path_stays_as_it_is() {
        for path in ["/a%20b", "round 1: final.pdn", "/tmp/http://x", ""] {
            assert_eq!(path_of_address(path).unwrap(), Path::new(path));
        }
    }

    #[test]
    fn an_address_elsewhere_is_refused_with_its_cause() {
        let refusal = |address| path_of_address(address).unwrap_err().to_string();
        assert!(refusal("file://far.invalid/a.sgf").contains("another computer, far.invalid"));
        assert!(refusal("https://far.invalid/a.sgf").contains("not a file on this computer"));
    }
}
