//! `damas merge` and `nogo -merge`: the games of several files, each once.

use super::file_options::{safe_for_stdout, warn_of_guessed_rules};
use crate::collection::{Collection, Format, merged};
use crate::files::{self, FileError};
use anyhow::Result;
use encoding_rs::Encoding;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

/// Prints nothing unless every file can be opened.
pub fn print<F: Format>(
    paths: &[PathBuf],
    encoding: Option<&'static Encoding>,
    rules: &str,
) -> Result<ExitCode> {
    let mut status = ExitCode::SUCCESS;
    let mut collections = Vec::new();
    for path in paths {
        let games = open::<F>(path, encoding)?.assuming(rules);
        warn_of_guessed_rules(&games, path);
        if let Some(error) = games.bad_letters() {
            log::error!("{}", error.in_file(path));
            status = ExitCode::FAILURE;
        }
        collections.push(games);
    }
    let mut out = BufWriter::new(io::stdout().lock());
    for game in merged(&collections) {
        match game {
            Ok(text) => out.write_all(safe_for_stdout(text).as_bytes())?,
            Err(error) => {
                log::error!("{error}");
                status = ExitCode::FAILURE;
            }
        }
    }
    out.flush()?;
    Ok(status)
}

/// The files may differ in their encodings, so the named one is only for those that need it.
fn open<F: Format>(
    path: &Path,
    encoding: Option<&'static Encoding>,
) -> Result<Collection<F>, FileError> {
    let games = Collection::of(path, files::read(path, F::MAX_BYTES)?, None);
    if encoding.is_none() || games.bad_letters().is_none() {
        return Ok(games);
    }
    Ok(Collection::of(path, games.bytes().to_vec(), encoding))
}
