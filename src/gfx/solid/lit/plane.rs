//! A flat surface needs no triangles: each pixel finds its own point on it, with one division.

use super::instructions::Vector;
use super::lanes::{Floats, Triples};
use super::outline::Outline;
use crate::gfx::solid::Camera;
use glam::{Mat3, Vec2, Vec3};

/// In its own frame, the plane holds the x and z axes, and y is its normal.
#[derive(Clone, Debug)]
pub struct Plane {
    /// From the world to that frame.
    pub to_local: Mat3,
    pub eye: Vec3,
    /// Of the rectangle that it was made for.
    pub outline: Outline,
    /// The factors of a pixel's x, its y and 1 that give the inverse of its depth, and the plane's
    /// x and z over that depth.
    nearness: Vec3,
    x: Vec3,
    z: Vec3,
}

/// Where 16 pixels meet a plane.
#[derive(Clone, Copy)]
pub struct Hits<V> {
    pub x: Floats<V>,
    pub z: Floats<V>,
    /// How much x and z change within a pixel.
    pub blur_x: Floats<V>,
    pub blur_z: Floats<V>,
}

impl Plane {
    /// A rectangle around `centre` that reaches `half` along `x_axis` and at right angles to it.
    pub fn new(camera: &Camera, centre: Vec3, x_axis: Vec3, normal: Vec3, half: Vec2) -> Self {
        let z_axis = x_axis.cross(normal);
        let to_local = Mat3::from_cols(x_axis, normal, z_axis).transpose();
        let eye = to_local * (camera.eye - centre);
        let corners = [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)]
            .map(|(x, z)| centre + x_axis * (x * half.x) + z_axis * (z * half.y));
        let is_seen = eye.y > 1e-3;
        let outline = if is_seen { Outline::new(camera, corners) } else { Outline::default() };
        let rays = to_local * camera.rays();
        let nearness = rays.row(1) / -eye.y;
        let x = rays.row(0) + nearness * eye.x;
        let z = rays.row(2) + nearness * eye.z;
        Self { to_local, eye, outline, nearness, x, z }
    }

    /// A level one, whose x axis points in this `direction` of the world's x and z.
    pub fn level(camera: &Camera, centre: Vec3, direction: Vec2, half: Vec2) -> Self {
        Self::new(camera, centre, Vec3::new(direction.x, 0.0, direction.y), Vec3::Y, half)
    }

    #[inline(always)]
    pub fn hits<V: Vector>(&self, left: i32, y: i32) -> Hits<V> {
        self.hits_at(Floats::columns(left), y)
    }

    #[inline(always)]
    pub fn hits_at<V: Vector>(&self, columns: Floats<V>, y: i32) -> Hits<V> {
        let row = y as f32 + 0.5;
        // Above the horizon, a pixel meets the plane very far away.
        let depth = Floats::from(1.0) / linear(self.nearness, columns, row).max(1e-4);
        let x = linear(self.x, columns, row) * depth;
        let z = linear(self.z, columns, row) * depth;
        Hits {
            x,
            z,
            blur_x: self.change(self.x, x) * depth,
            blur_z: self.change(self.z, z) * depth,
        }
    }

    /// The directions from the points to the eye.
    #[inline(always)]
    pub fn views<V: Vector>(&self, x: Floats<V>, z: Floats<V>) -> Triples<V> {
        let eye = Triples::from(self.eye);
        Triples { x: eye.x - x, y: eye.y, z: eye.z - z }.normalized()
    }

    #[inline(always)]
    fn change<V: Vector>(&self, factors: Vec3, values: Floats<V>) -> Floats<V> {
        let across = (values * self.nearness.x - factors.x).abs();
        let down = (values * self.nearness.y - factors.y).abs();
        across + down
    }
}

#[inline(always)]
fn linear<V: Vector>(factors: Vec3, columns: Floats<V>, row: f32) -> Floats<V> {
    columns * factors.x + (factors.y * row + factors.z)
}
