//! Fonts: the embedded ones, and those read from an X server.

pub mod bitmap_font;
mod caret;
pub mod fitting;
pub mod font;
pub mod outline_font;
