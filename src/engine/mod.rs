//! What the engines of all games share: the answer of a search, and another program's process.

mod answer;
mod process;

pub use answer::{Found, NoMove};
pub use process::{EngineError, EngineProcess};
