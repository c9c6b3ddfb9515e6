//! An object's faces as the camera sees them, sorted into the bands that they touch.

use super::band;
use super::mesh::Quad;
use super::object::Object;
use super::outline;
use crate::gfx::Rect;
use crate::gfx::solid::Camera;
use crate::gfx::solid::camera::NEAR;
use glam::{Mat3, Vec2, Vec3, Vec3A};

/// Adding this rounds to a 32nd of a pixel. Sums and products of such numbers are exact in small
/// triangles, so no sample falls between two of them.
const SNAP: f32 = 393_216.0;

/// Where an object's own frame lies in the world. That of a reflection is mirrored.
#[derive(Clone, Copy, Debug)]
pub struct Pose {
    pub axes: Mat3,
    pub origin: Vec3,
}

impl Pose {
    pub fn of(object: &Object, mirror_height: Option<f32>) -> Self {
        let Some(height) = mirror_height else {
            return Self { axes: object.rotation, origin: object.position };
        };
        Self {
            axes: Mat3::from_diagonal(Vec3::new(1.0, -1.0, 1.0)) * object.rotation,
            origin: object.position.with_y(2.0 * height - object.position.y),
        }
    }

    /// The pixels that a box in this frame may touch.
    pub fn bounds(&self, [least, most]: [Vec3; 2], camera: &Camera, picture: Rect) -> Rect {
        let mut pixels = Vec::with_capacity(8);
        for x in [least.x, most.x] {
            for y in [least.y, most.y] {
                for z in [least.z, most.z] {
                    pixels.extend(camera.pixel(self.origin + self.axes * Vec3::new(x, y, z)));
                }
            }
        }
        match pixels.len() {
            0 => Rect::default(),
            8 => outline::around(pixels.into_iter()),
            _ => picture,
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Corner {
    pub pixel: Vec2,
    /// The inverse of its depth.
    pub nearness: f32,
    pub normal: Vec3,
}

pub struct Projection {
    pub corners: Vec<Corner>,
    /// The pixels that it may touch, within the picture.
    pub bounds: Rect,
    /// The quads that face the camera, clockwise, for each band from the first that `bounds` touches.
    bands: Vec<Vec<Quad>>,
}

impl Projection {
    pub fn new(object: &Object, pose: Pose, camera: &Camera, picture: Rect) -> Self {
        let mesh = &object.mesh;
        let origin = Vec3A::from(camera.view(pose.origin));
        let axes = glam::Mat3A::from(camera.rotation() * pose.axes);
        let view = |position: Vec3| Vec3::from(axes * Vec3A::from(position) + origin);
        let mut corners = Vec::with_capacity(mesh.vertices.len());
        let mut is_cut = false;
        for vertex in &mesh.vertices {
            let viewed = view(vertex.position);
            is_cut |= viewed.z < NEAR;
            corners.push(corner(camera, viewed, vertex.normal));
        }
        let mut bounds = picture;
        if !is_cut {
            bounds = outline::around(corners.iter().map(|corner| corner.pixel)).intersect(picture);
        }
        let mut projection = Self { corners, bounds, bands: Vec::new() };
        if bounds.is_empty() {
            return projection;
        }
        let count = ((bounds.bottom() - 1) / band::HEIGHT - bounds.y / band::HEIGHT + 1) as usize;
        projection.bands.resize_with(count, || Vec::with_capacity(mesh.quads.len() / count));
        let is_mirrored = pose.axes.determinant() < 0.0;
        for quad in &mesh.quads {
            let [a, b, c, d] = quad.corners;
            let corners = if is_mirrored { [a, b, c, d] } else { [a, d, c, b] };
            if !is_cut {
                projection.add(Quad { corners, ..*quad });
                continue;
            }
            let [a, b, c, d] = corners;
            for triangle in [[a, b, c], [a, c, d]] {
                let viewed = triangle.map(|index| view(mesh.vertices[index as usize].position));
                projection.add_cut(triangle, quad.material, viewed, camera);
            }
        }
        projection
    }

    /// For the band with this `top`, which must touch `bounds`.
    pub fn quads(&self, top: i32) -> &[Quad] {
        &self.bands[(top / band::HEIGHT - self.bounds.y / band::HEIGHT) as usize]
    }

    #[inline(always)]
    fn add(&mut self, mut quad: Quad) {
        let [first, second, third, fourth] = quad.corners;
        let a = self.corners[first as usize].pixel;
        let b = self.corners[second as usize].pixel;
        let c = self.corners[third as usize].pixel;
        let d = self.corners[fourth as usize].pixel;
        // A half that looks away is left out, by putting its corner on the first.
        match ((b - a).perp_dot(c - a) > 0.0, (c - a).perp_dot(d - a) > 0.0) {
            (true, true) => {}
            (true, false) => quad.corners = [first, second, third, first],
            (false, true) => quad.corners = [first, third, fourth, first],
            (false, false) => return,
        }
        let top = (a.min(b).min(c.min(d)).y as i32).max(self.bounds.y);
        let bottom = (a.max(b).max(c.max(d)).y as i32).min(self.bounds.bottom() - 1);
        let first = self.bounds.y / band::HEIGHT;
        for band in top / band::HEIGHT..bottom.div_euclid(band::HEIGHT) + 1 {
            self.bands[(band - first) as usize].push(quad);
        }
    }

    /// Adds the part of `triangle` that is before the camera.
    fn add_cut(&mut self, triangle: [u32; 3], material: u32, viewed: [Vec3; 3], camera: &Camera) {
        let mut kept = Vec::new();
        for this in 0..3 {
            let next = (this + 1) % 3;
            let is_seen = viewed[this].z >= NEAR;
            if is_seen {
                kept.push(triangle[this]);
            }
            if is_seen != (viewed[next].z >= NEAR) {
                let (seen, hidden) = if is_seen { (this, next) } else { (next, this) };
                let share = (viewed[seen].z - NEAR) / (viewed[seen].z - viewed[hidden].z);
                let [from, to] =
                    [seen, hidden].map(|end| self.corners[triangle[end] as usize].normal);
                kept.push(self.corners.len() as u32);
                self.corners.push(corner(
                    camera,
                    viewed[seen].lerp(viewed[hidden], share),
                    from.lerp(to, share),
                ));
            }
        }
        for last in 2..kept.len() {
            self.add(Quad { corners: [kept[0], kept[last - 1], kept[last], kept[0]], material });
        }
    }
}

#[inline(always)]
fn corner(camera: &Camera, viewed: Vec3, normal: Vec3) -> Corner {
    let nearness = 1.0 / viewed.z;
    let pixel = camera.centre + viewed.truncate() * (camera.focal * nearness);
    Corner { pixel: pixel + SNAP - SNAP, nearness, normal }
}
