//! Times the chooser's listing of a large folder, beside `ls -v`, which sorts numbers the same way.

use crate::files::list_folder;
use anyhow::{Result, ensure};
use std::process::{Command, Stdio};
use std::time::Instant;

const FILES: usize = 20_000;
const RUNS: usize = 9;

/// The median, in milliseconds.
fn time(mut work: impl FnMut() -> Result<()>) -> Result<f64> {
    let mut times = Vec::new();
    for _ in 0..RUNS {
        let start = Instant::now();
        work()?;
        times.push(start.elapsed());
    }
    times.sort();
    Ok(times[RUNS / 2].as_secs_f64() * 1000.0)
}

pub fn large_folder() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for number in 0..FILES {
        std::fs::write(folder.path().join(format!("Turnaj žáků, round {number}.pdn")), "")?;
    }
    let ours = time(|| {
        ensure!(list_folder(folder.path())?.len() == FILES, "some files were not listed");
        Ok(())
    })?;
    let peers = time(|| {
        let status =
            Command::new("ls").arg("-v").arg(folder.path()).stdout(Stdio::null()).status()?;
        ensure!(status.success(), "ls has failed");
        Ok(())
    })?;
    println!(
        "{FILES} files: {ours:.0} ms, which is {:.1} times the {peers:.0} ms of ls -v",
        ours / peers
    );
    Ok(())
}
