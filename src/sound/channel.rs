//! Runs one noisy program at a time, on a thread, so that nobody waits for it.

use std::ffi::OsString;
use std::io;
use std::process::{Child, Command, Stdio};
use std::sync::Arc;
use std::sync::atomic::AtomicU64;
use std::sync::atomic::Ordering::Relaxed;
use std::time::{Duration, Instant};

/// A name and its options.
pub type Program = &'static [&'static str];

const LOOK_INTERVAL: Duration = Duration::from_millis(20);
/// A sound may go on for so long even if the next has begun.
const GRACE: Duration = Duration::from_millis(250);
const LONGEST: Duration = Duration::from_secs(60);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Outcome {
    /// To its end, or until it was cut short.
    Played,
    Failed,
}

pub fn installed(programs: &[Program]) -> Vec<Program> {
    let path = std::env::var_os("PATH").unwrap_or_default();
    let is_there = |program: &Program| {
        std::env::split_paths(&path).any(|folder| folder.join(program[0]).is_file())
    };
    programs.iter().copied().filter(is_there).collect()
}

pub fn no_input() -> io::Result<Stdio> {
    Ok(Stdio::null())
}

/// The number of the latest sound, which ends those before it.
#[derive(Default)]
pub struct Channel(Arc<AtomicU64>);

impl Channel {
    pub fn hush(&self) {
        self.0.fetch_add(1, Relaxed);
    }

    /// Tries the `programs` until one succeeds, since one may be installed and have no server.
    /// `report` hears how it went, mostly on another thread.
    pub fn start(
        &self,
        programs: Vec<Program>,
        arguments: impl Fn(Program) -> Vec<OsString> + Send + 'static,
        input: impl Fn() -> io::Result<Stdio> + Send + 'static,
        report: impl Fn(Outcome) + Clone + Send + 'static,
    ) {
        /// Computers that play with no delay would start thousands.
        const MOST_THREADS: usize = 4;
        if programs.is_empty() {
            return;
        }
        if Arc::strong_count(&self.0) > MOST_THREADS {
            return report(Outcome::Failed);
        }
        let own = self.0.fetch_add(1, Relaxed) + 1;
        let latest = self.0.clone();
        let threads_report = report.clone();
        let run = move || {
            let is_outdated = || latest.load(Relaxed) != own;
            let play = |program: Program| {
                let mut command = Command::new(program[0]);
                command.args(&program[1..]).args(arguments(program));
                command.stdin(input()?).stdout(Stdio::null()).stderr(Stdio::null());
                watch(command.spawn()?, is_outdated)
            };
            let mut outcome = Outcome::Failed;
            for program in programs {
                outcome = play(program).unwrap_or(Outcome::Failed);
                if outcome == Outcome::Played || is_outdated() {
                    break;
                }
            }
            threads_report(outcome);
        };
        if std::thread::Builder::new().spawn(run).is_err() {
            report(Outcome::Failed);
        }
    }
}

fn watch(mut child: Child, is_outdated: impl Fn() -> bool) -> io::Result<Outcome> {
    let start = Instant::now();
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(if status.success() { Outcome::Played } else { Outcome::Failed });
        }
        let allowed = if is_outdated() { GRACE } else { LONGEST };
        if start.elapsed() > allowed {
            child.kill()?;
            child.wait()?;
            return Ok(Outcome::Played);
        }
        std::thread::sleep(LOOK_INTERVAL);
    }
}
