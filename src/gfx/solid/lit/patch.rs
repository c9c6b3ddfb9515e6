//! A level patch of colour with a sharp or a soft edge: a shadow, a tint, a line or a dot.

use super::band::Band;
use super::instructions::{Kernel, Vector};
use super::lanes::tint;
use super::plane::Plane;
use crate::gfx::Color;
use crate::gfx::solid::Camera;
use glam::{Vec2, Vec3};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Patch {
    pub centre: Vec3,
    /// Of its length, in x and z.
    pub direction: Vec2,
    /// Half its length and half its width.
    pub half: Vec2,
    /// Of its corners.
    pub radius: f32,
    /// Its edge fades over this width, or else over one pixel.
    pub softness: f32,
    pub color: Color,
    pub opacity: f32,
    /// It shows only between these least and greatest x and z.
    pub within: [Vec2; 2],
}

impl Patch {
    pub fn rectangle(centre: Vec3, half: Vec2, color: Color, opacity: f32) -> Self {
        let within = [Vec2::splat(-1e4), Vec2::splat(1e4)];
        Self {
            centre,
            direction: Vec2::X,
            half,
            radius: 0.0,
            softness: 0.0,
            color,
            opacity,
            within,
        }
    }

    pub fn disc(centre: Vec3, radius: f32, color: Color, opacity: f32) -> Self {
        Self { radius, ..Self::rectangle(centre, Vec2::splat(radius), color, opacity) }
    }

    pub(super) fn plane(&self, camera: &Camera) -> Plane {
        Plane::level(camera, self.centre, self.direction, self.half + self.softness / 2.0)
    }

    /// Whether a part of it may lie beyond `within`.
    fn is_cut(&self) -> bool {
        let centre = Vec2::new(self.centre.x, self.centre.z);
        let room = (centre - self.within[0]).min(self.within[1] - centre).min_element();
        room < self.half.length() + self.softness
    }
}

pub struct PaintPatch<'a> {
    pub patch: Patch,
    pub plane: &'a Plane,
    pub band: &'a mut Band,
}

impl Kernel for PaintPatch<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { patch, plane, band } = self;
        let core = patch.half - patch.radius;
        let is_cut = patch.is_cut();
        let [least, most] = patch.within;
        for run in band.runs(Some(&plane.outline)) {
            for (left, block) in band.blocks(&run) {
                let hits = plane.hits::<V>(left, run.y);
                let x = hits.x.abs() - core.x;
                let z = hits.z.abs() - core.y;
                let square = x.max(0.0).squared() + z.max(0.0).squared() + 1e-12;
                let outside = square * square.inverse_root() + x.max(z).min(0.0) - patch.radius;
                let fade = if patch.softness > 0.0 {
                    outside * (-1.0 / patch.softness)
                } else {
                    outside / (x.if_less(z, hits.blur_z, hits.blur_x) * -1.3)
                };
                let mut cover = (fade + 0.5).share().eased();
                if !cover.is_any_more(0.0) {
                    continue;
                }
                if is_cut {
                    let Vec2 { x: cos, y: sin } = patch.direction;
                    let x = hits.x * cos - hits.z * sin + patch.centre.x;
                    let z = hits.x * sin + hits.z * cos + patch.centre.z;
                    let beyond = (x - most.x)
                        .max(x * -1.0 + least.x)
                        .max(z - most.y)
                        .max(z * -1.0 + least.y);
                    cover = cover * beyond.ramp(0.0, -0.03);
                }
                tint(block, patch.color, cover * patch.opacity);
            }
        }
    }
}
