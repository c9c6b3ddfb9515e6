//! Starts programs away from the user's display, resources and files.

use super::Shot;
use rustix::process::{Pid, Signal, kill_process};
use std::io::{BufRead, BufReader, PipeWriter, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::LazyLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

/// Only a test that is going to fail waits this long.
const PATIENCE: Duration = Duration::from_secs(30);

pub struct Finished {
    pub code: Option<i32>,
    pub out: String,
    pub err: String,
}

pub fn command(program: &str, arguments: &[&str]) -> Command {
    let mut command = Command::new(program);
    command.args(arguments).env_clear().current_dir("/").stdin(Stdio::null());
    // With no HOME, the user's own would be found in the password file.
    command.env("HOME", unused_home());
    command
}

/// A folder that does not exist yet, so that no run finds what another one kept.
fn unused_home() -> PathBuf {
    static RUNS: AtomicUsize = AtomicUsize::new(0);
    static HOMES: LazyLock<PathBuf> = LazyLock::new(|| {
        let homes = Path::new(env!("CARGO_TARGET_TMPDIR")).join("homes");
        std::fs::create_dir_all(&homes).unwrap();
        tempfile::tempdir_in(homes).unwrap().keep()
    });
    HOMES.join(RUNS.fetch_add(1, Ordering::Relaxed).to_string())
}

/// Runs a program to its end, with no display.
pub fn run(program: &str, arguments: &[&str]) -> Finished {
    run_with_input(program, arguments, b"")
}

/// `input` must fit into a pipe's buffer.
pub fn run_with_input(program: &str, arguments: &[&str], input: &[u8]) -> Finished {
    run_in_home(program, arguments, input, &unused_home())
}

pub fn run_in_home(program: &str, arguments: &[&str], input: &[u8], home: &Path) -> Finished {
    let (reader, mut writer) = std::io::pipe().unwrap();
    writer.write_all(input).unwrap();
    drop(writer);
    finish(command(program, arguments).env("HOME", home).stdin(reader))
}

/// Runs a program to its end, with `cache` as its cache folder.
pub fn run_with_cache(program: &str, arguments: &[&str], cache: &Path) -> Finished {
    finish(command(program, arguments).env("XDG_CACHE_HOME", cache))
}

/// Starts a program with `cache` as its cache folder, and gives its standard input too.
pub fn start_with_cache(program: &str, arguments: &[&str], cache: &Path) -> (Running, PipeWriter) {
    let (reader, writer) = std::io::pipe().unwrap();
    (Running::start(command(program, arguments).env("XDG_CACHE_HOME", cache).stdin(reader)), writer)
}

fn finish(command: &mut Command) -> Finished {
    let output = command.output().unwrap();
    let text = |bytes: Vec<u8>| String::from_utf8(bytes).unwrap();
    Finished { code: output.status.code(), out: text(output.stdout), err: text(output.stderr) }
}

/// What `-screenshot` gives with no display, and any warnings.
pub fn screenshot(program: &str, options: &[&str]) -> (Shot, String) {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("shot.png");
    let finished = run(program, &[options, &["-screenshot", path.to_str().unwrap()]].concat());
    assert_eq!(finished.code, Some(0), "{}", finished.err);
    (Shot::open(&path), finished.err)
}

/// A program that is stopped when the test ends.
pub struct Running {
    child: Child,
    lines: Receiver<String>,
}

impl Running {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command
            .stdout(Stdio::piped())
            .spawn()
            .unwrap_or_else(|error| panic!("{command:?}: {error}"));
        let (sender, lines) = channel();
        let output = BufReader::new(child.stdout.take().unwrap());
        std::thread::spawn(move || {
            output.lines().map_while(Result::ok).try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(Pid::from_child(&self.child), signal).unwrap();
    }

    /// A figure of its memory on Linux, such as `VmRSS`.
    pub fn kilobytes(&self, name: &str) -> usize {
        let status = std::fs::read_to_string(format!("/proc/{}/status", self.id())).unwrap();
        status
            .split_whitespace()
            .skip_while(|word| word.strip_suffix(':') != Some(name))
            .nth(1)
            .unwrap()
            .parse()
            .unwrap()
    }

    pub fn id(&self) -> u32 {
        self.child.id()
    }

    /// The next line of standard output.
    #[track_caller]
    pub fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).expect("another line of output")
    }

    /// Those that have come, without waiting.
    pub fn lines_so_far(&self) -> Vec<String> {
        self.lines.try_iter().collect()
    }

    /// All that are left, of a program that has ended.
    pub fn last_lines(&self) -> Vec<String> {
        self.lines.iter().collect()
    }

    #[track_caller]
    pub fn exit_code(&mut self) -> Option<i32> {
        wait_for("the program's end", || self.child.try_wait().unwrap()).code()
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        // Asked rather than killed, so that Xvfb removes its socket.
        if self.child.try_wait().unwrap().is_none() {
            self.signal(Signal::TERM);
            self.child.wait().unwrap();
        }
    }
}

#[track_caller]
pub fn wait_for<T>(what: &str, mut look: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(found) = look() {
            return found;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(10));
    }
}

/// The value of `name=value` in a line.
#[track_caller]
pub fn field<'a>(line: &'a str, name: &str) -> &'a str {
    line.split_whitespace()
        .find_map(|word| word.strip_prefix(name)?.strip_prefix('='))
        .unwrap_or_else(|| panic!("no {name} in {line:?}"))
}
