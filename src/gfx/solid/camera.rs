//! A pinhole camera that looks at the origin. In the world, y is up.

use glam::{Mat3, Vec2, Vec3};

/// Nothing nearer than this is drawn.
pub(super) const NEAR: f32 = 0.1;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    pub eye: Vec3,
    /// From the world to the camera's frame: x to the right, y down and z ahead.
    rotation: Mat3,
    /// Pixels for one unit at a distance of one.
    pub focal: f32,
    /// Where the origin appears.
    pub centre: Vec2,
}

impl Camera {
    /// With no `yaw` it stands on the +z side; `pitch` is its angle above the ground, in radians.
    pub fn orbiting(yaw: f32, pitch: f32, distance: f32) -> Self {
        let back = Vec3::new(yaw.sin() * pitch.cos(), pitch.sin(), yaw.cos() * pitch.cos());
        let right = Vec3::new(yaw.cos(), 0.0, -yaw.sin());
        let rotation = Mat3::from_cols(right, right.cross(back), -back).transpose();
        Self { eye: back * distance, rotation, focal: 1.0, centre: Vec2::ZERO }
    }

    pub(super) fn view(&self, world: Vec3) -> Vec3 {
        self.rotation * (world - self.eye)
    }

    pub(super) fn project(&self, viewed: Vec3) -> Vec2 {
        self.centre + viewed.truncate() * (self.focal / viewed.z)
    }

    /// Where a point of the world appears, unless it is behind the camera.
    pub fn pixel(&self, world: Vec3) -> Option<Vec2> {
        let viewed = self.view(world);
        if viewed.z >= NEAR { Some(self.project(viewed)) } else { None }
    }

    /// The direction in which `pixel` looks, one unit of depth long.
    pub(super) fn ray(&self, pixel: Vec2) -> Vec3 {
        self.to_world(((pixel - self.centre) / self.focal).extend(1.0))
    }

    /// From a pixel's x, its y and 1 to its `ray`.
    pub(super) fn rays(&self) -> Mat3 {
        let corner = (-self.centre / self.focal).extend(1.0);
        let steps = Mat3::from_cols(Vec3::X / self.focal, Vec3::Y / self.focal, corner);
        self.rotation.transpose() * steps
    }

    pub(super) fn rotation(&self) -> Mat3 {
        self.rotation
    }

    /// A direction given in the camera's frame.
    pub fn to_world(self, direction: Vec3) -> Vec3 {
        self.rotation.transpose() * direction
    }

    /// The point of the plane y = 0 that `pixel` shows.
    pub fn ground(&self, pixel: Vec2) -> Option<Vec3> {
        let ray = self.ray(pixel);
        if ray.y < 0.0 { Some(self.eye - ray * (self.eye.y / ray.y)) } else { None }
    }
}
