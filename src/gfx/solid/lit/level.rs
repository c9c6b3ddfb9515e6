//! The light on a slab's top, worked out once for each block.

use super::band::{BLOCK_WIDTH, Run};
use super::instructions::{LANES, Vector};
use super::lanes::Floats;
use super::light::{Light, Lighting};
use super::plane::Plane;
use super::slab::Slab;
use glam::Vec3;

/// What changes so slowly on a level surface that one value serves a whole block.
pub struct Level<V> {
    pub lighting: Lighting<V>,
    /// The lamp is not endlessly far, so the side that is nearer to it is brighter.
    pub pool: Floats<V>,
    pub blur_x: Floats<V>,
    pub blur_z: Floats<V>,
    /// One over the blur.
    pub sharp_x: Floats<V>,
    pub sharp_z: Floats<V>,
}

/// Those values for each block of a run.
pub struct BlockValues {
    diffuse: [f32; LANES],
    mirrored: [f32; LANES],
    pool: [f32; LANES],
    blur_x: [f32; LANES],
    blur_z: [f32; LANES],
    sharp_x: [f32; LANES],
    sharp_z: [f32; LANES],
}

impl BlockValues {
    #[inline(always)]
    pub fn new<V: Vector>(slab: &Slab, light: &Light, plane: &Plane, run: &Run) -> Self {
        let middles = Floats::<V>::columns(0) * BLOCK_WIDTH as f32 + run.left() as f32;
        let hits = plane.hits_at(middles, run.y);
        let lighting = light.on(Vec3::Y.into(), plane.views(hits.x, hits.z));
        let scale = 1.0 / slab.reach().max_element();
        let x = hits.x * scale - light.lamp.x * 0.45;
        let z = hits.z * scale - light.lamp.z * 0.45;
        let pool = (x.squared() + z.squared()).min(4.0) * -0.065 + 1.03;
        Self {
            diffuse: (lighting.diffuse * pool).values(),
            mirrored: lighting.mirrored.values(),
            pool: pool.values(),
            blur_x: hits.blur_x.values(),
            blur_z: hits.blur_z.values(),
            sharp_x: (Floats::from(1.0) / hits.blur_x).values(),
            sharp_z: (Floats::from(1.0) / hits.blur_z).values(),
        }
    }

    #[inline(always)]
    pub fn at<V: Vector>(&self, block: usize) -> Level<V> {
        Level {
            lighting: Lighting {
                diffuse: self.diffuse[block].into(),
                mirrored: self.mirrored[block].into(),
            },
            pool: self.pool[block].into(),
            blur_x: self.blur_x[block].into(),
            blur_z: self.blur_z[block].into(),
            sharp_x: self.sharp_x[block].into(),
            sharp_z: self.sharp_z[block].into(),
        }
    }
}
