//! A smooth mesh in its place.

use super::light::Light;
use super::mesh::SmoothMesh;
use super::patch::Patch;
use super::projection::Pose;
use crate::gfx::solid::Camera;
use crate::gfx::{Color, Rect, Size};
use glam::{Mat3, Vec2, Vec3, Vec3Swizzles};
use std::sync::Arc;

/// It is warm, since it mostly falls on wood.
const SHADOW: Color = Color(0x220b00);

#[derive(Clone, Debug)]
pub struct Object {
    pub mesh: Arc<SmoothMesh>,
    pub position: Vec3,
    pub rotation: Mat3,
    pub opacity: f32,
}

impl PartialEq for Object {
    fn eq(&self, other: &Self) -> bool {
        let pose = |object: &Self| (object.position, object.rotation, object.opacity);
        Arc::ptr_eq(&self.mesh, &other.mesh) && pose(self) == pose(other)
    }
}

impl Object {
    pub fn new(mesh: &Arc<SmoothMesh>, position: Vec3) -> Self {
        Self { mesh: mesh.clone(), position, rotation: Mat3::IDENTITY, opacity: 1.0 }
    }

    /// The least and the greatest corner of a box around it, if it is round about its own y axis.
    pub(super) fn round_bounds(&self) -> [Vec3; 2] {
        let [least, most] = self.mesh.bounds;
        let half = (most - least) / 2.0;
        let centre = self.position + self.rotation * (least + half);
        let axis = self.rotation.y_axis.abs();
        let across = (Vec3::ONE - axis * axis).max(Vec3::ZERO).map(f32::sqrt);
        let reach = axis * half.y + across * half.x.max(half.z);
        [centre - reach, centre + reach]
    }

    /// On a level surface at this `height`: the lamp's shadow, which moves off and softens as the
    /// object rises, and the dark seam where the two touch.
    pub fn shadows(&self, light: &Light, height: f32) -> [Patch; 2] {
        let [least, most] = self.round_bounds();
        let radius = (most - least).xz().max_element() / 2.0;
        let foot = least.midpoint(most).with_y(height);
        let lift = (least.y - height).max(0.0);
        let tallness = most.y - least.y;
        let away = -light.lamp.with_y(0.0) / light.lamp.y * 0.95;
        let cast = Patch {
            direction: away.xz().normalize_or(Vec2::X),
            half: Vec2::new(radius + away.length() * tallness / 2.0, radius) * 0.98,
            softness: 0.1 + 0.35 * tallness + 0.4 * lift,
            ..Patch::disc(
                foot + away * (lift + tallness / 2.0),
                radius * 0.98,
                SHADOW,
                0.56 / (1.0 + 0.6 * lift),
            )
        };
        let touch = (1.0 - lift / 0.3).max(0.0);
        let seam = Patch {
            softness: radius * 0.32 + lift,
            ..Patch::disc(foot, radius * 1.01, SHADOW, 0.62 * touch)
        };
        [cast, seam]
    }

    /// Whether it shows at `pixel`, if nothing is before it.
    pub fn is_at(&self, camera: &Camera, pixel: Vec2) -> bool {
        let spot = Rect::at(pixel.as_ivec2(), Size::square(1));
        if Pose::of(self, None).bounds(self.mesh.bounds, camera, spot).intersect(spot).is_empty() {
            return false;
        }
        let place = |corner: u32| {
            let vertex = self.mesh.vertices[corner as usize];
            camera.pixel(self.position + self.rotation * vertex.position)
        };
        let holds = |a: Vec2, b: Vec2, c: Vec2| {
            let is_inside = |from: Vec2, to: Vec2| (to - from).perp_dot(pixel - from) <= 0.0;
            (b - a).perp_dot(c - a) < 0.0 && is_inside(a, b) && is_inside(b, c) && is_inside(c, a)
        };
        self.mesh.quads.iter().any(|quad| match quad.corners.map(place) {
            [Some(a), Some(b), Some(c), Some(d)] => holds(a, b, c) || holds(a, c, d),
            _ => false,
        })
    }
}
