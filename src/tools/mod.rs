//! The trainers and benchmarks that the programs in `examples` and `benches` run. Only a build with
//! the feature `tools` has them.

mod damas;
mod flip;
mod folder;
mod library;
mod nogo;
mod typing;

pub use damas::collections::collections;
pub use damas::conversion::checkers_conversion;
pub use damas::exercises::checkers_exercises;
pub use damas::frame::checkers_frame;
pub use damas::levels::checkers_levels;
pub use damas::printing::printing;
pub use damas::trainer::checkers_trainer;
pub use flip::{fit_oracle, flip_coins, measure_trick};
pub use folder::large_folder;
pub use library::library;
pub use nogo::composer::go_exercises;
pub use nogo::counted_levels::go_counted_levels;
pub use nogo::levels::go_levels;
pub use nogo::opponent_training::train_go;
pub use nogo::solver_training::train_go_solver;
pub use typing::typing;
