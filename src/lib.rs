//! Classic parlor games for the X Window System.
//!
//! The library exists for the programs in `src/bin`; each function here is one program's `main`.
//! `docs/dev/architecture.md` describes the modules behind them.

#[macro_use]
mod messages;
#[macro_use]
mod settings;

mod app;
mod chance;
mod clocks;
mod collection;
mod damas;
mod engine;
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
mod print;
mod record;
mod school;
mod session;
mod side;
mod sound;
#[cfg(feature = "tools")]
pub mod tools;
mod ui;
mod worker;
mod x11;

pub use app::damas::damas;
pub use app::flip::flip;
pub use app::nogo::nogo;
pub use app::{by_name, xdamas, xflip, xnogo, xpexeso};
