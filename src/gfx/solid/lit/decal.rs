//! Lettering that lies on a level surface, and so turns with it and is hidden by what stands there.

use super::band::Band;
use super::instructions::{Kernel, Vector};
use super::lanes::tint;
use super::plane::Plane;
use super::texture;
use crate::gfx::solid::Camera;
use crate::gfx::{Color, Pixels, Size};
use glam::{Vec2, Vec3};
use std::sync::Arc;

#[derive(Debug)]
pub struct Stencil {
    size: Size,
    quads: Vec<u32>,
}

impl Stencil {
    /// From white on black. The outermost pixels must be black.
    pub fn new(pixels: &Pixels) -> Self {
        let size = pixels.size();
        let row = |y: i32| pixels.row(y).iter().map(|color| color.0 as u8).collect::<Vec<u8>>();
        let mut quads = Vec::with_capacity(size.area());
        for y in 0..size.height {
            texture::push_quads(&row(y), &row((y + 1) % size.height), &mut quads);
        }
        Self { size, quads }
    }
}

#[derive(Clone, Debug)]
pub struct Decal {
    pub stencil: Arc<Stencil>,
    pub centre: Vec3,
    /// In which it is read, in x and z.
    pub direction: Vec2,
    /// The stencil's pixels in a unit of length.
    pub density: f32,
    pub color: Color,
    pub opacity: f32,
}

impl PartialEq for Decal {
    fn eq(&self, other: &Self) -> bool {
        let look = |decal: &Self| {
            (decal.centre, decal.direction, decal.density, decal.color, decal.opacity)
        };
        Arc::ptr_eq(&self.stencil, &other.stencil) && look(self) == look(other)
    }
}

impl Decal {
    pub(super) fn plane(&self, camera: &Camera) -> Plane {
        Plane::level(camera, self.centre, self.direction, self.last_pixel() / 2.0 / self.density)
    }

    fn last_pixel(&self) -> Vec2 {
        Vec2::new(self.stencil.size.width as f32, self.stencil.size.height as f32) - 1.0
    }
}

pub struct PaintDecal<'a> {
    pub decal: &'a Decal,
    pub plane: &'a Plane,
    pub band: &'a mut Band,
}

impl Kernel for PaintDecal<'_> {
    #[inline(always)]
    fn run<V: Vector>(self) {
        let Self { decal, plane, band } = self;
        let last = decal.last_pixel();
        for run in band.runs(Some(&plane.outline)) {
            for (left, block) in band.blocks(&run) {
                let hits = plane.hits::<V>(left, run.y);
                let x = (hits.x * decal.density + last.x / 2.0).max(0.0).min(last.x);
                let y = (hits.z * decal.density + last.y / 2.0).max(0.0).min(last.y);
                let column = x.floor().max(0.0);
                let row = y.floor().max(0.0);
                let index = (row * (last.x + 1.0) + column).whole(V::splat(0x3f_ffff));
                let quads = index.look_up_bits(&decal.stencil.quads);
                tint(
                    block,
                    decal.color,
                    texture::between(quads, x - column, y - row) * decal.opacity,
                );
            }
        }
    }
}
