//! The trainer and the benchmarks of checkers.

pub mod collections;
pub mod conversion;
pub mod exercises;
pub mod frame;
pub mod levels;
pub mod printing;
mod scene_files;
pub mod trainer;
mod training;
