//! What a window shows, in which colours, and what has changed in it.

pub mod damage;
pub mod frame;
pub mod theme;
pub mod window;
