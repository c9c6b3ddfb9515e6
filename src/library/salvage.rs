//! Reads what is left of a damaged library, whose file is never changed.

use super::change::Change;
use super::database::{Database, Rename};
use super::error::Result;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::ops::Range;
use std::path::Path;

const HEADER_BYTES: usize = 100;
/// In the header, the count of pages and the list of the free ones. SQLite can read without them.
const PAGE_COUNTS: Range<usize> = 28..40;

pub(super) fn remains_of(damaged: &Path, rename: Rename) -> Result<Vec<Change>> {
    if let Ok(database) = Database::read_only(damaged, rename)
        && database.check_is_ours().is_ok()
    {
        return Ok(database.remains());
    }
    // One bad byte in the header would hide all the rest.
    let copy = damaged.with_extension("mended");
    let remains = copy_with_new_header(damaged, &copy, rename)
        .and_then(|()| Ok(Database::read_only(&copy, rename)?.remains()));
    fs::remove_file(&copy).ok();
    remains
}

fn copy_with_new_header(damaged: &Path, copy: &Path, rename: Rename) -> Result<()> {
    drop(Database::create(copy, rename)?);
    let mut header = [0; HEADER_BYTES];
    File::open(copy)?.read_exact(&mut header)?;
    header[PAGE_COUNTS].fill(0);
    let mut rest = File::open(damaged)?;
    rest.seek(SeekFrom::Start(HEADER_BYTES as u64))?;
    let mut mended = File::create(copy)?;
    mended.write_all(&header)?;
    io::copy(&mut rest, &mut mended)?;
    Ok(())
}
