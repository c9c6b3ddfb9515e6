//! `flip -judge`: a verdict on each sequence of a file.

use crate::files::{self, printable};
use crate::flip::sequences::{self, Finding, Sequence};
use crate::flip::statistics::judge::Judge;
use crate::flip::view::{reasons, sides};
use crate::game_log::quoted;
use anyhow::Result;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

const MAX_BYTES: u64 = 16 * files::MEGABYTE;

/// A bad sequence is named, and the others are judged all the same.
pub fn judge(path: &Path) -> Result<ExitCode> {
    let (path, bytes) = if path == "-" {
        let name = Path::new(files::STANDARD_INPUT);
        let bytes = files::read_at_most(io::stdin(), MAX_BYTES);
        (name, bytes.map_err(|error| error.in_file(name))?)
    } else {
        (path, files::read(path, MAX_BYTES)?)
    };
    let sheets = sequences::sheets(&bytes).map_err(|error| error.in_file(path))?;
    let has_several_sheets = sheets.len() > 1;
    let spellings = sides::spellings();
    let mut all = Vec::new();
    let mut has_faults = false;
    for sheet in sheets {
        let sheet_name = if has_several_sheets { sheet.name.clone() } else { String::new() };
        let mut place = PathBuf::from(path);
        if has_several_sheets {
            place.as_mut_os_string().push(format!(" ({sheet_name})"));
        }
        let shown_place = printable(&place.to_string_lossy());
        for finding in sequences::findings(sheet, &spellings) {
            match finding {
                Finding::Sequence(sequence) => all.push((sequence, sheet_name.clone())),
                Finding::Fault(error) => {
                    log::error!("{}", error.in_file(&place));
                    has_faults = true;
                }
                Finding::PassedOver { line } => {
                    log::warn!("{shown_place}:{line}: this is not flips, and is passed over");
                }
                Finding::Guessed { is_by_rows } => {
                    let taken = if is_by_rows { "row" } else { "column" };
                    let other = if is_by_rows { "column" } else { "row" };
                    log::warn!(
                        "{shown_place}: each {taken} is taken as a sequence; if each {other} is one, \
                         begin each {other} with a name"
                    );
                }
            }
        }
    }
    anyhow::ensure!(
        has_faults || !all.is_empty(),
        "{}: there is no sequence in it",
        printable(&path.to_string_lossy())
    );
    let judge = Judge::shipped(all.iter().map(|(sequence, _)| sequence.sides.len()));
    let mut out = io::stdout().lock();
    for (sequence, sheet_name) in &all {
        writeln!(out, "{}", verdict(&judge, sequence, sheet_name))?;
    }
    Ok(if has_faults { ExitCode::FAILURE } else { ExitCode::SUCCESS })
}

fn verdict(judge: &Judge, sequence: &Sequence, sheet_name: &str) -> String {
    let judgement = judge.judge(&sequence.sides);
    let flips = sequence.sides.len();
    let verdict = if judgement.is_patterned() { "patterned" } else { "random" };
    let p_value = figures(judgement.p_value);
    let reason = quoted(&reasons::reason(&judgement.reason));
    let mut line = format!("flips={flips} verdict={verdict} p={p_value} reason={reason}");
    for (key, value) in [("name", sequence.name.as_str()), ("sheet", sheet_name)] {
        if !value.is_empty() {
            line += &format!(" {key}={}", quoted(value));
        }
    }
    line
}

fn figures(chance: f64) -> String {
    if chance < 0.001 {
        format!("{:.1e}", chance.max(f64::MIN_POSITIVE))
    } else {
        format!("{chance:.4}")
    }
}
