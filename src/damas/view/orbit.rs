//! Where the viewer stands.

use super::scene;
use crate::damas::rules::{Rules, Side};
use crate::gfx::solid::Camera;
use crate::gfx::{Point, Size};
use glam::{Quat, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, PI};

const USUAL_PITCH: f32 = 0.95;
const LOWEST_PITCH: f32 = 0.25;
const USUAL_DISTANCE: f32 = 17.0;
const NEAREST: f32 = 6.5;
const FARTHEST: f32 = 32.0;
const ZOOM_STEP: f32 = 1.12;
/// The usual distance is for a board of this half side.
const USUAL_HALF_SIDE: f32 = 4.0;

/// Angles are in radians.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Orbit {
    yaw: f32,
    pitch: f32,
    distance: f32,
}

impl Orbit {
    pub fn behind(side: Side) -> Self {
        Self {
            yaw: if side == Side::Black { PI } else { 0.0 },
            pitch: USUAL_PITCH,
            distance: USUAL_DISTANCE,
        }
    }

    pub fn nearer_side(self) -> Side {
        if self.yaw.cos() < 0.0 { Side::Black } else { Side::White }
    }

    pub fn turned(self, yaw: f32, pitch: f32) -> Self {
        Self {
            yaw: self.yaw + yaw,
            pitch: (self.pitch + pitch).clamp(LOWEST_PITCH, FRAC_PI_2),
            ..self
        }
    }

    /// Positive steps go nearer.
    pub fn zoomed(self, steps: f32) -> Self {
        Self { distance: (self.distance / ZOOM_STEP.powf(steps)).clamp(NEAREST, FARTHEST), ..self }
    }

    /// Straight down with the nearer player's side at the bottom, or back from there.
    pub fn toggled_top(self) -> Self {
        let pitch = if self.pitch < FRAC_PI_2 { FRAC_PI_2 } else { USUAL_PITCH };
        Self { yaw: (self.yaw / PI).round() * PI, pitch, distance: USUAL_DISTANCE }
    }

    /// Part of the shorter way to `other`.
    pub fn towards(self, other: Self, share: f32) -> Self {
        let turn = (other.yaw - self.yaw + PI).rem_euclid(2.0 * PI) - PI;
        let distance = self.distance + (other.distance - self.distance) * share;
        Self { distance, ..self.turned(turn * share, (other.pitch - self.pitch) * share) }
    }

    pub fn yaw(self) -> f32 {
        self.yaw
    }

    /// The light stays behind the viewer's left shoulder.
    pub fn light(self) -> Vec3 {
        Quat::from_rotation_y(self.yaw) * Vec3::new(-0.55, 0.74, 0.39).normalize()
    }

    /// The step in columns and rows that looks most like `step` on the screen.
    pub fn on_board(self, step: Point) -> Point {
        let quarters = (self.yaw / FRAC_PI_2).round().rem_euclid(4.0) as usize;
        let mut step = step;
        for _ in 0..quarters {
            step = Point::new(step.y, -step.x);
        }
        step
    }

    pub fn camera(self, size: Size, rules: Rules) -> Camera {
        let tray_corner = Vec3::new(scene::half_side(rules) + 2.1, 0.0, rules.men() as f32 * 0.25);
        self.camera_keeping(tray_corner, size, rules)
    }

    pub fn camera_without_trays(self, size: Size, rules: Rules) -> Camera {
        self.camera_keeping(Vec3::ZERO, size, rules)
    }

    fn camera_keeping(self, tray_corner: Vec3, size: Size, rules: Rules) -> Camera {
        let half = scene::half_side(rules);
        // Corners of the board, its foot and the trays, which the usual distance keeps in view.
        let outline = [
            Vec3::new(half + 0.7, 0.45, half + 0.6),
            Vec3::new(half + 0.7, -0.45, half + 0.7),
            tray_corner,
        ];
        let scale = half / USUAL_HALF_SIDE;
        let room = Vec2::new(size.width as f32, size.height as f32);
        let framing = Camera::orbiting(0.0, self.pitch, USUAL_DISTANCE * scale);
        let corners = outline.into_iter().flat_map(|corner| [corner, corner.with_z(-corner.z)]);
        let mut least = Vec2::MAX;
        let mut most = Vec2::MIN;
        for pixel in corners.filter_map(|corner| framing.pixel(corner)) {
            least = least.min(pixel);
            most = most.max(pixel);
        }
        let mut camera = Camera::orbiting(self.yaw, self.pitch, self.distance * scale);
        camera.focal = (room / Vec2::new(2.0 * most.x, most.y - least.y)).min_element() * 0.98;
        camera.centre = room / 2.0 - Vec2::Y * camera.focal * (least.y + most.y) / 2.0;
        camera
    }
}
