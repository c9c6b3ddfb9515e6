//! A slow z-buffer renderer for tests. It casts rays, and shares neither the sort, the clipping nor
//! the span fill with the engine.

use super::camera::NEAR;
use super::mesh::{Face, Material};
use super::{Camera, Drawing, Palette, Placed};
use crate::gfx::{Color, Pixels, Point, Rect, Size};
use glam::{Vec2, Vec3};

const GROUND: Color = Color(0x123456);
/// A pixel whose centre is this near to an edge may fall on either side.
const ROUNDING: f32 = 0.02;

/// A face in the world, and the pixels that it might cover.
struct Target<'a> {
    corners: [Vec3; 4],
    face: &'a Face,
    pixels: Rect,
}

impl Target<'_> {
    fn depth(&self, camera: &Camera, pixel: Vec2) -> Option<f32> {
        let ray = camera.ray(pixel);
        let normal = self.face.normal;
        let depth = (self.corners[0] - camera.eye).dot(normal) / ray.dot(normal);
        let hit = camera.eye + ray * depth;
        let is_inside = |side: usize| {
            (self.corners[(side + 1) % 4] - self.corners[side])
                .cross(hit - self.corners[side])
                .dot(normal)
                >= 0.0
        };
        let is_hit = ray.dot(normal) < 0.0 && depth >= NEAR && (0..4).all(is_inside);
        if is_hit { Some(depth) } else { None }
    }
}

/// The pixels in which the engine's picture differs from the z-buffer's.
pub fn wrong_pixels(
    partitions: &[Placed<'_>],
    camera: &Camera,
    light: Vec3,
    palette: &Palette,
    size: Size,
) -> Vec<Point> {
    let mut painted = Pixels::new(size, GROUND);
    Drawing::new(partitions, camera, light, palette).paint(&mut painted, Point::default());

    let mut targets = Vec::new();
    for Placed { mesh, position } in partitions {
        for face in &mesh.faces {
            let corners = face.corners.map(|index| mesh.vertices[index] + position);
            let seen: Option<Vec<[f32; 2]>> =
                corners.iter().map(|&corner| camera.pixel(corner).map(Into::into)).collect();
            if corners.iter().all(|&corner| camera.pixel(corner).is_none()) {
                continue;
            }
            targets.push(Target {
                corners,
                face,
                pixels: seen.map_or(size.into(), Rect::around).intersect(size.into()),
            });
        }
    }
    let mut candidates: Vec<Vec<&Target<'_>>> = vec![Vec::new(); size.area()];
    for target in &targets {
        for y in target.pixels.y..target.pixels.bottom() {
            for x in target.pixels.x..target.pixels.right() {
                candidates[(y * size.width + x) as usize].push(target);
            }
        }
    }

    let color_at = |pixel: Vec2, targets: &[&Target<'_>]| {
        let mut nearest = f32::MAX;
        let mut color = GROUND;
        let mut shadows = Vec::new();
        for (depth, face) in
            targets.iter().filter_map(|target| Some((target.depth(camera, pixel)?, target.face)))
        {
            match face.material {
                Material::Shadow => shadows.push(depth),
                Material::Color(index) if depth < nearest => {
                    nearest = depth;
                    color = palette.lit(index, face.normal.dot(light));
                }
                Material::Color(_) => {}
            }
        }
        shadows
            .into_iter()
            .filter(|&depth| depth < nearest)
            .fold(color, |color, _| palette.in_shadow(color))
    };
    let is_wrong = |&Point { x, y }: &Point| {
        let centre = Vec2::new(x as f32, y as f32) + 0.5;
        let around = (0..16).map(|step| {
            Vec2::from_angle(step as f32 * 0.785) * ROUNDING / if step < 8 { 1.0 } else { 8.0 }
        });
        let mut nudges = [Vec2::ZERO].into_iter().chain(around);
        nudges.all(|nudge| {
            color_at(centre + nudge, &candidates[(y * size.width + x) as usize])
                != painted.row(y)[x as usize]
        })
    };
    (0..size.height)
        .flat_map(|y| (0..size.width).map(move |x| Point::new(x, y)))
        .filter(is_wrong)
        .collect()
}
