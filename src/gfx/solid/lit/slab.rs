//! A block of wood whose top is level: a board or a tray. Its grain, its inlays and the rounding of
//! its edges are worked out for each pixel, so they are sharp at any size.

use super::instructions::Vector;
use super::lanes::{Floats, Triples};
use super::light::Material;
use super::plane::Plane;
use crate::gfx::Color;
use crate::gfx::solid::Camera;
use glam::{Vec2, Vec3};

/// How far the rounding of an edge reaches into the faces beside it.
pub const ROUNDING: f32 = 0.07;
/// The sine of the slope at which two rounded faces meet.
pub const EDGE_SLOPE: f32 = 0.68;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Slab {
    /// Of its top.
    pub centre: Vec3,
    /// From there to the edges of the field, in x and z.
    pub half: Vec2,
    /// The width of the frame around the field, which may be 0.
    pub border: f32,
    pub thickness: f32,
    /// Also of the sides.
    pub frame: Material,
    pub field: Field,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Field {
    /// Of one unit each, with a line of the `inlay` around them all. The square with the least x
    /// and z is of the first wood.
    Squares { woods: [Material; 2], inlay: Color },
    /// One piece, with its grain along z.
    Plank(Material),
    /// Sunk into the frame.
    Felt(Color),
}

impl Slab {
    /// From the centre to the outer edges.
    pub fn reach(&self) -> Vec2 {
        self.half + self.border
    }

    /// Its least and its greatest corner.
    pub fn bounds(&self) -> [Vec3; 2] {
        let reach = Vec3::new(self.reach().x, 0.0, self.reach().y);
        [self.centre - reach - Vec3::Y * self.thickness, self.centre + reach]
    }

    pub(super) fn top(&self, camera: &Camera) -> Plane {
        Plane::level(camera, self.centre, Vec2::X, self.reach())
    }

    /// Each with half its length. Their z axes point down.
    pub(super) fn sides(&self, camera: &Camera) -> [(Plane, f32); 4] {
        let reach = Vec3::new(self.reach().x, 0.0, self.reach().y);
        [Vec3::X, Vec3::NEG_X, Vec3::Z, Vec3::NEG_Z].map(|normal| {
            let along = Vec3::Y.cross(normal);
            let half = Vec2::new(along.dot(reach).abs(), self.thickness / 2.0);
            let centre = self.centre + normal * reach - Vec3::Y * half.y;
            (Plane::new(camera, centre, along, normal, half), half.x)
        })
    }
}

/// The share of a pixel that lies before an edge, if its middle is so far `beyond` that.
#[inline(always)]
pub fn before<V: Vector>(beyond: Floats<V>, sharpness: Floats<V>) -> Floats<V> {
    (Floats::from(0.5) - beyond * sharpness).share()
}

/// Normals that lean towards x and z by these sines.
#[inline(always)]
pub fn leaning<V: Vector>(x: Floats<V>, z: Floats<V>) -> Triples<V> {
    let square = (x.squared() + z.squared()).rest().max(0.01);
    Triples { x, y: square * square.inverse_root(), z }
}
