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
    pub fn start(
        &self,
        programs: Vec<Program>,
        arguments: impl Fn(Program) -> Vec<OsString> + Send + 'static,
        input: impl Fn() -> io::Result<Stdio> + Send + 'static,
    ) {
        /// Computers that play with no delay would start thousands.
        const MOST_THREADS: usize = 4;
        if programs.is_empty() || Arc::strong_count(&self.0) > MOST_THREADS {
            return;
        }
        let (own, latest) = (self.0.fetch_add(1, Relaxed) + 1, self.0.clone());
        let succeeds = move |program: Program| {
            let mut command = Command::new(program[0]);
            command
                .args(&program[1..])
                .args(arguments(program))
                .stdout(Stdio::null())
                .stderr(Stdio::null());
            watch(command.stdin(input()?).spawn()?, || latest.load(Relaxed) != own)
        };
        let run = move || programs.into_iter().any(|program| succeeds(program).unwrap_or(false));
        std::thread::Builder::new().spawn(run).ok();
    }
}

/// Returns whether no other program need be tried.
fn watch(mut child: Child, is_outdated: impl Fn() -> bool) -> io::Result<bool> {
    let start = Instant::now();
    loop {
        if let Some(status) = child.try_wait()? {
            return Ok(status.success() || is_outdated());
        }
        if start.elapsed() > if is_outdated() { GRACE } else { LONGEST } {
            child.kill()?;
            return child.wait().map(|_| true);
        }
        std::thread::sleep(LOOK_INTERVAL);
    }
}
