//! Some decoders panic on extreme numbers, which is a fault of the file and must not end a game.
//! The hook keeps Rust's report of such a panic from standing before our own message.
//!
//! Unlike SVG, a picture of pixels is not worth a child process. Its header bounds the time and
//! the memory that it takes, and each photo of an album would pay for a process and a copy.

use std::cell::Cell;
use std::panic::{self, AssertUnwindSafe};
use std::sync::Once;

thread_local!(static IS_SHIELDED: Cell<bool> = const { Cell::new(false) });

/// The result of `work`, or quietly nothing if it panics.
pub fn shielded<T>(work: impl FnOnce() -> T) -> Option<T> {
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let report = panic::take_hook();
        panic::set_hook(Box::new(move |cause| {
            if !IS_SHIELDED.get() {
                report(cause);
            }
        }));
    });
    let was_shielded = IS_SHIELDED.replace(true);
    let outcome = panic::catch_unwind(AssertUnwindSafe(work));
    IS_SHIELDED.set(was_shielded);
    outcome.ok()
}
