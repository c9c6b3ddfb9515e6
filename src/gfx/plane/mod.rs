//! Geometry, colours and pixels.

pub mod color;
pub mod color_name;
pub mod geometry;
pub mod pixels;
pub mod region;
pub mod stamp;
