//! Sets all text: for windows, diagrams and PDF. `order` cuts a line into runs of one direction,
//! `fallback` finds a face for each letter, and `shaping` turns a run into glyphs. `Font` puts
//! those on whole pixels, and `ScalableLine` gives them as outlines.

pub mod bitmap_font;
mod breaking;
mod caret;
pub mod face;
pub mod fallback;
pub mod fitting;
pub mod font;
mod machine_fonts;
pub mod order;
mod raster;
pub mod scalable;
mod shaping;
#[cfg(test)]
mod tests;
