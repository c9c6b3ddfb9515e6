//! Lets a host tidy up when a signal ends it: its socket goes, its guests are told, and a long
//! save is given up.

use crate::guests;
use crate::worker::{Waker, cancel_all_jobs};
use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGXFSZ};
use signal_hook::iterator::Signals;
use signal_hook::low_level::emulate_default_handler;
use std::ffi::c_int;
use std::io;
use std::sync::{Arc, OnceLock};
use std::thread;
use std::time::Duration;

/// A loop that waits for a stalled display never hears of the signal, which must still end it.
const PATIENCE: Duration = Duration::from_secs(5);

/// The signal that has asked the program to end, once one has.
#[derive(Clone)]
pub struct EndSignal(Arc<OnceLock<c_int>>);

impl EndSignal {
    /// A signal wakes this thread's loop.
    pub fn watch() -> io::Result<Self> {
        let mut wanted = vec![SIGHUP, SIGINT, SIGQUIT, SIGTERM];
        wanted.retain(|&signal| !is_ignored(signal));
        let mut signals = Signals::new(wanted)?;
        let caught = Arc::new(OnceLock::new());
        let watch = Self(caught.clone());
        let waker = Waker::of_this_thread();
        thread::spawn(move || {
            let Some(signal) = signals.forever().next() else { return };
            guests::remove_sockets();
            cancel_all_jobs();
            caught.get_or_init(|| signal);
            waker.wake();
            thread::sleep(PATIENCE);
            emulate_default_handler(signal).ok();
        });
        Ok(watch)
    }

    pub fn has_come(&self) -> bool {
        self.0.get().is_some()
    }

    /// Dies of the signal, if one has come, so that a shell sees what ended the program.
    pub fn obey(&self) {
        if let Some(&signal) = self.0.get() {
            emulate_default_handler(signal).ok();
        }
    }
}

/// Under `ulimit -f`, a write is to fail with an error, as on a full disk.
pub fn survive_limit_on_files() {
    signal_hook::flag::register(SIGXFSZ, Arc::default()).ok();
}

/// As under `nohup`, which a handler would undo. Only Linux tells.
fn is_ignored(signal: c_int) -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let Some(digits) = status.lines().find_map(|line| line.strip_prefix("SigIgn:")) else {
        return false;
    };
    let ignored = u64::from_str_radix(digits.trim(), 16).unwrap_or(0);
    ignored & (1 << (signal - 1)) != 0
}
