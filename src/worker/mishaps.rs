//! Lets a test have the workers that its thread starts panic, or stand still.

use std::cell::{Cell, RefCell};
use std::sync::{Arc, OnceLock};

#[derive(Clone, Default)]
pub(super) enum Mishap {
    #[default]
    None,
    Panic,
    /// Until this is set.
    Hold(Arc<OnceLock<()>>),
}

thread_local!(static MISHAP: RefCell<Mishap> = RefCell::default());

thread_local!(static HAS_STARTED: Cell<bool> = const { Cell::new(false) });

impl Mishap {
    pub fn of_new_worker() -> Self {
        let mishap = MISHAP.with_borrow(Self::clone);
        HAS_STARTED.set(!matches!(mishap, Self::Hold(_)));
        mishap
    }

    pub fn happen(&self) {
        match self {
            Self::None => {}
            Self::Panic => panic!("a test has asked for this panic"),
            Self::Hold(release) => _ = release.wait(),
        }
    }
}

/// Whether this thread has started a worker that is not held, since the last call.
pub fn has_started_worker() -> bool {
    HAS_STARTED.take()
}

/// Each worker that `test` starts panics.
pub fn with_panicking_workers(test: impl FnOnce()) {
    MISHAP.set(Mishap::Panic);
    test();
    MISHAP.set(Mishap::None);
}

/// No worker that `test` starts does anything before `test` has returned.
pub fn with_held_workers(test: impl FnOnce()) {
    let release = Arc::new(OnceLock::new());
    MISHAP.set(Mishap::Hold(release.clone()));
    // A failed test would else wait for ever as it drops a held worker.
    let outcome = std::panic::catch_unwind(std::panic::AssertUnwindSafe(test));
    MISHAP.set(Mishap::None);
    release.get_or_init(|| ());
    if let Err(panic) = outcome {
        std::panic::resume_unwind(panic);
    }
}
