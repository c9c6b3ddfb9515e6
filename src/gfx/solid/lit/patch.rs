//! A level patch of colour with a sharp or a soft edge: a shadow, a tint, a line or a dot.

use super::band::Band;
use super::instructions::{Kernel, LANES, Vector};
use super::lanes::{Floats, tint};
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

    /// For points in its own frame.
    #[inline(always)]
    fn share_within<V: Vector>(&self, along: Floats<V>, across: Floats<V>) -> Floats<V> {
        let middle = self.within[0].midpoint(self.within[1]);
        let half = self.within[1] - middle;
        let x = along * self.direction.x - across * self.direction.y + (self.centre.x - middle.x);
        let z = along * self.direction.y + across * self.direction.x + (self.centre.z - middle.y);
        (x.abs() - half.x).max(z.abs() - half.y).ramp(0.0, -0.03)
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
        let zero = Floats::<V>::from(0.0);
        let mut all = [Spots { square: zero, offset: zero, sharpness: zero, opacity: zero }; LANES];
        for whole_run in band.runs(Some(&plane.outline)) {
            // Short loops, whose turns the processor can overlap, are faster than one long one.
            for run in whole_run.pieces() {
                let all = &mut all[..run.lefts().len()];
                for (spots, left) in all.iter_mut().zip(run.lefts()) {
                    let hits = plane.hits::<V>(left, run.y);
                    let x = hits.x.abs() - core.x;
                    let z = hits.z.abs() - core.y;
                    spots.square = x.max(0.0).squared() + z.max(0.0).squared() + 1e-12;
                    spots.offset = x.max(z).min(0.0) - patch.radius;
                    spots.sharpness = if patch.softness > 0.0 {
                        (-1.0 / patch.softness).into()
                    } else {
                        Floats::from(-0.77) / x.if_less(z, hits.blur_z, hits.blur_x)
                    };
                    spots.opacity = patch.opacity.into();
                    if is_cut {
                        spots.opacity = spots.opacity * patch.share_within(hits.x, hits.z);
                    }
                }
                for spots in all.iter_mut() {
                    let outside = spots.square * spots.square.inverse_root() + spots.offset;
                    spots.opacity =
                        spots.opacity * (outside * spots.sharpness + 0.5).share().eased();
                }
                for ((_, block), spots) in band.blocks(&run).zip(all) {
                    tint(block, patch.color, spots.opacity);
                }
            }
        }
    }
}

/// What is known of one block. Its distance from the edge is the root of `square`, plus `offset`.
#[derive(Clone, Copy)]
struct Spots<V> {
    square: Floats<V>,
    offset: Floats<V>,
    sharpness: Floats<V>,
    opacity: Floats<V>,
}
