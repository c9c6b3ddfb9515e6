//! `nogo -problems`.

use crate::app::file_options::FileOptions;
use crate::collection::Collection;
use crate::files::printable;
use crate::messages::AnyError;
use crate::nogo::archive::GoFile;
use crate::nogo::lessons::Problem;
use crate::nogo::sgf::Extent;
use anyhow::Result;
use std::io::{self, BufWriter, Write};
use std::path::Path;
use std::process::ExitCode;

/// It fails if any problem has no right line.
pub fn print(reading: &FileOptions, path: &Path) -> Result<ExitCode> {
    let games = reading.open::<GoFile>(path)?;
    let indices = match reading.index() {
        Some(index) => index..index + 1,
        None => 0..games.len().max(1),
    };
    let mut out = BufWriter::new(io::stdout().lock());
    let mut status = ExitCode::SUCCESS;
    for index in indices {
        let number = index + 1;
        match right_lines(&games, index) {
            Ok(lines) => {
                for line in lines {
                    writeln!(out, "problem {number} right {line}")?;
                }
            }
            Err(cause) => {
                writeln!(out, "problem {number} none: {}", printable(&cause.to_string()))?;
                status = ExitCode::FAILURE;
            }
        }
    }
    out.flush()?;
    Ok(status)
}

/// Each with SGF's points.
fn right_lines(games: &Collection<GoFile>, index: usize) -> Result<Vec<String>, AnyError> {
    let record = games.game(index)?;
    let extent = Extent::of(record.tags())?;
    let mut lines = Vec::new();
    for moves in Problem::right_lines(record)? {
        let mut points = Vec::new();
        for played in moves {
            points.push(played.0.map_or("pass".to_owned(), |spot| extent.name(spot)));
        }
        lines.push(points.join(" "));
    }
    Ok(lines)
}
