//! Classic parlor games for the X Window System.
//!
//! The library exists for the programs in `src/bin`; each function here is one program's `main`.
//! `docs/architecture.md` describes the modules behind them.

#[macro_use]
mod messages;

mod app;
mod chance;
mod clocks;
mod collection;
mod damas;
mod files;
mod flip;
mod game_log;
mod gfx;
mod guests;
mod keep;
mod library;
#[cfg(test)]
mod mutation;
mod nogo;
mod pexeso;
mod record;
mod session;
mod side;
mod sound;
mod ui;
mod worker;
mod x11;

pub use app::damas::damas;
pub use app::flip::flip;
pub use app::nogo::nogo;
pub use app::{by_name, xdamas, xflip, xnogo, xpexeso};

/// The `main` of each program in `benches` and `examples`.
#[doc(hidden)]
pub mod benchmarks {
    pub use crate::app::damas::trainer::checkers_trainer;
    pub use crate::app::library::benchmark::library;
    pub use crate::damas::pdn::benchmark::collections;
    pub use crate::damas::search::ladder::checkers_levels;
    pub use crate::damas::view::benchmark::checkers_frame;
    pub use crate::flip::study::{fit_oracle, flip_coins};
    pub use crate::nogo::lessons::composer::go_exercises;
    pub use crate::nogo::levels::go_levels;
    pub use crate::nogo::opponent::training::train_go;
    pub use crate::nogo::solver::training::train_go_solver;
}
