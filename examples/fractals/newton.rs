//! The basins of Newton's method for the cube roots of one.

use crate::raster::{Raster, blend};
use glam::Vec2;
use std::f32::consts::TAU;

const MAX_STEPS: u32 = 40;
const TOLERANCE: f32 = 0.02;

/// Each root has a ramp, from quick arrival to slow.
pub fn paint(ramps: [&[u32]; 3]) -> Raster {
    Raster::from_plane(|point: Vec2| {
        let mut z: Vec2 = -1.25 * point.perp();
        for step in 0..MAX_STEPS {
            for (index, ramp) in (0_u8..).zip(ramps) {
                let miss: f32 = z.distance(Vec2::from_angle(f32::from(index) * TAU / 3.0));
                if miss < TOLERANCE {
                    return blend(ramp, (step as f32 - miss.log(TOLERANCE).log2()) / 13.0);
                }
            }
            let square: Vec2 = z.rotate(z);
            z = (2.0 * z + square.with_y(-square.y) / square.length_squared()) / 3.0;
        }
        blend(ramps[0], 1.0)
    })
}
