//! The renderer of the wood look. A `Scene` lists things from back to front: slabs of generated
//! wood, soft patches such as shadows, labels, and smooth meshes. A `Renderer` paints it in bands
//! on all cores, 16 values at a time, and only where it differs from an earlier scene.

#[cfg(target_arch = "x86_64")]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod avx512;
mod band;
mod decal;
mod grain;
mod instructions;

mod lanes;
mod level;
mod light;
mod mesh;
mod object;
mod outline;
mod pace;
mod painter;
mod patch;
mod plane;
mod portable;
mod projection;
mod raster;
mod renderer;
mod scene;
mod shader;
mod slab;
mod slab_side;
mod slab_top;
mod table;
mod texture;

pub use decal::{Decal, Stencil};
pub use grain::prepare_grain;
pub use light::{Light, Material};
pub use mesh::{SmoothMesh, rounded_outline};
pub use object::Object;
pub use patch::Patch;
pub use renderer::Renderer;
pub use scene::{Backdrop, Quality, Scene};
pub use slab::{Field, Slab};
#[cfg(any(test, feature = "tools"))]
pub use {instructions::InstructionSet, scene::Thing};
