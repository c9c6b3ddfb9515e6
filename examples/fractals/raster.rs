//! A supersampled picture in full colour.

use crate::support::xpm::rgb;
use glam::{U8Vec3, Vec2, Vec3};

const SIDE: u32 = 160;
const SAMPLES_PER_SIDE: u32 = 4;
pub const FINE_SIDE: u32 = SIDE * SAMPLES_PER_SIDE;

pub struct Raster {
    pub pixels: Vec<Vec3>,
}

impl Raster {
    /// Asks for colours by column and row in a grid of `FINE_SIDE`.
    pub fn from_grid(color_at: impl Fn(u32, u32) -> Vec3) -> Self {
        let samples: u32 = SAMPLES_PER_SIDE * SAMPLES_PER_SIDE;
        let average = |pixel: u32| {
            let sample = |index: u32| {
                color_at(
                    pixel % SIDE * SAMPLES_PER_SIDE + index % SAMPLES_PER_SIDE,
                    pixel / SIDE * SAMPLES_PER_SIDE + index / SAMPLES_PER_SIDE,
                )
            };
            (0..samples).map(sample).sum::<Vec3>() / samples as f32
        };
        Self { pixels: (0..SIDE * SIDE).map(average).collect() }
    }

    /// Asks for colours at points from -1 to 1, with y up.
    pub fn from_plane(color_at: impl Fn(Vec2) -> Vec3) -> Self {
        let scale = |step: u32| (2 * step + 1) as f32 / FINE_SIDE as f32 - 1.0;
        Self::from_grid(|x, y| color_at(Vec2::new(scale(x), -scale(y))))
    }
}

pub fn color(hex: u32) -> Vec3 {
    U8Vec3::from(rgb(hex)).as_vec3()
}

/// Blends evenly spaced colours; `shade` runs from 0 to 1.
pub fn blend(ramp: &[u32], shade: f32) -> Vec3 {
    let position: f32 = shade.clamp(0.0, 1.0) * (ramp.len() - 1) as f32;
    color(ramp[position as usize]).lerp(color(ramp[position.ceil() as usize]), position.fract())
}
