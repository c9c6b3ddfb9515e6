//! A flat-shaded polygon engine. Each frame it moves a model's partitions into the camera's frame,
//! drops the faces that look away, clips the rest at the near plane, and paints them far to near.
//! That is the classic look. `lit` draws the wood look, with the same camera and models.

mod camera;
mod drawing;
pub mod lit;
mod mesh;
mod obj;
mod order;
mod palette;
#[cfg(test)]
pub mod reference;
mod spans;

pub use camera::Camera;
pub use drawing::{Drawing, Placed};
pub use mesh::Mesh;
pub use obj::read_obj;
pub use palette::Palette;
