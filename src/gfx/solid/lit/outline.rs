//! Where a flat convex shape shows in the picture.

use crate::gfx::Rect;
use crate::gfx::solid::Camera;
use crate::gfx::solid::camera::NEAR;
use glam::{Vec2, Vec3};
use std::ops::Range;

/// A smooth edge reaches this many pixels beyond its shape.
pub const FRINGE: f32 = 2.0;
const FAR_OFF: f32 = 1e6;

#[derive(Clone, Debug, Default)]
pub struct Outline(Vec<Vec2>);

impl Outline {
    /// What is behind the camera is cut off.
    pub fn new(camera: &Camera, corners: [Vec3; 4]) -> Self {
        let viewed = corners.map(|corner| camera.view(corner));
        let mut pixels = Vec::with_capacity(5);
        for (index, &this) in viewed.iter().enumerate() {
            let next = viewed[(index + 1) % 4];
            if this.z >= NEAR {
                pixels.push(camera.project(this));
            }
            if (this.z >= NEAR) != (next.z >= NEAR) {
                pixels.push(camera.project(this.lerp(next, (this.z - NEAR) / (this.z - next.z))));
            }
        }
        Self(pixels)
    }

    pub fn bounds(&self) -> Rect {
        around(self.0.iter().copied())
    }

    /// From the leftmost to the rightmost of its points that lie between two heights.
    pub fn extent(&self, top: f32, bottom: f32) -> Range<f32> {
        let mut left = FAR_OFF;
        let mut right = -FAR_OFF;
        let mut last = self.0.last().copied().unwrap_or_default();
        for &corner in &self.0 {
            let (upper, lower) = if last.y < corner.y { (last, corner) } else { (corner, last) };
            last = corner;
            if lower.y < top || upper.y > bottom {
                continue;
            }
            let slope = (lower.x - upper.x) / (lower.y - upper.y).max(1e-6);
            let from = upper.x + slope * (top - upper.y).max(0.0);
            let to = lower.x - slope * (lower.y - bottom).max(0.0);
            left = left.min(from).min(to);
            right = right.max(from).max(to);
        }
        left.max(-FAR_OFF)..right.min(FAR_OFF)
    }
}

/// The pixels that a shape with these corners may touch.
pub fn around(corners: impl Iterator<Item = Vec2>) -> Rect {
    let mut least = Vec2::splat(FAR_OFF);
    let mut most = -least;
    for corner in corners {
        least = least.min(corner);
        most = most.max(corner);
    }
    let least = (least - FRINGE).max(Vec2::splat(-FAR_OFF)).as_ivec2();
    let size = (most + FRINGE + 1.0).min(Vec2::splat(FAR_OFF)).as_ivec2() - least;
    Rect::new(least.x, least.y, size.x.max(0), size.y.max(0))
}
