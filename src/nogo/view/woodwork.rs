//! The block of kaya and the stones of shell and slate, as the lit renderer shows them from above.

use crate::gfx::solid::Camera;
use crate::gfx::solid::lit::{
    Backdrop, Field, Light, Material, Object, Patch, Renderer, Scene, Slab, SmoothMesh,
};
use crate::gfx::{Color, Pixels, Rect, Size, Stamp};
use crate::nogo::rules::Stone;
use glam::{Mat3, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, PI};
use std::rc::Rc;
use std::sync::Arc;

const KAYA: Material = Material { fineness: 0.8, ..Material::wood(0xf3ca80, 0xd59c50, 0.2) };
const KAYA_SIDE: Material = Material::wood(0xd9a258, 0xa86c2c, 0.3);
const SHELL: Material = Material { fineness: 1.1, ..Material::wood(0xfcfbf8, 0xe3e1dc, 0.9) };
const SLATE: Material = Material::plain(0x1d1f24, 0.06);
const SHEEN: Color = Color(0xdce6f5);
const SHADOW: Color = Color(0x2a1404);

/// In pitches.
const RADIUS: f32 = 0.475;
const HALF_THICKNESS: f32 = 0.21;
/// The shell's grain lies in so many ways.
pub const TURNS: usize = 7;
/// So far away, the camera has no perspective to speak of.
const DISTANCE: f32 = 1500.0;

/// The lamp stands beyond the top left corner. A window would give each stone a second gleam.
fn light() -> Light {
    let mut light = Light::for_viewer(-1.05);
    light.window = Vec3::ZERO;
    light
}

fn scene(size: Size, ground: Color, pitch: f32, unit: f32, centre: Vec2) -> Scene {
    let mut camera = Camera::orbiting(0.0, pitch, DISTANCE);
    camera.focal = unit * DISTANCE;
    camera.centre = centre;
    Scene::new(size, camera, light(), Backdrop::Picture(Arc::new(Pixels::new(size, ground))))
}

/// A picture of this `size`, in which the block fills `place` and casts its shadow on the `ground`.
/// Its front is so many pixels `deep`.
pub fn block(size: Size, place: Rect, deep: i32, ground: Color) -> Rc<Pixels> {
    const PITCH: f32 = 1.35;
    let deep = deep as f32;
    let unit = deep * 9.0;
    let top = Vec2::new(place.width as f32, place.height as f32 - deep);
    let mut scene = scene(size, ground, PITCH, unit, place.origin().as_vec2() + top / 2.0);
    let half = top / Vec2::new(1.0, PITCH.sin()) / (2.0 * unit);
    let thickness = deep / unit / PITCH.cos();
    let foot = Vec3::new(0.025, -thickness, 0.025);
    let softness = 0.24;
    let shadow = Patch::rectangle(foot, half, Color::BLACK, 0.6);
    scene.add_patch(Patch { softness, radius: softness / 2.0, ..shadow });
    let field = Field::Plank(KAYA);
    let frame = KAYA_SIDE;
    scene.add_slab(Slab { centre: Vec3::ZERO, half, border: 0.0, thickness, frame, field });
    Renderer::default().render(scene)
}

/// It fills a tile. `turn` is below `TURNS`.
pub fn stone(stone: Stone, pitch: i32, turn: usize, opacity: f32) -> Stamp {
    let material = if stone == Stone::Black { SLATE } else { SHELL };
    let rotation = Mat3::from_rotation_y(0.3 + turn as f32 * 2.0 * PI / TURNS as f32);
    let object = Object { mesh: Arc::new(lens(material)), position: Vec3::ZERO, rotation, opacity };
    // A small stone is painted larger, which makes its rim smoother.
    let factor = if pitch < 100 { 2 } else { 1 };
    let side = pitch * factor;
    Stamp::new(|ground| {
        let centre = crossing(pitch) * factor as f32;
        let mut scene = scene(Size::square(side), ground, FRAC_PI_2, side as f32, centre);
        scene.add_object(object.clone());
        if stone == Stone::Black {
            // Slate is matt, and spreads the lamp's image wide.
            let middle = Vec3::new(-0.11, 0.0, -0.11);
            let sheen = Patch::disc(middle, 0.15, SHEEN, 0.27 * opacity);
            scene.add_patch(Patch { softness: 0.42, ..sheen });
        }
        shrunk(&Renderer::default().render(scene), factor)
    })
}

/// How far a stone's shadow reaches beyond its tile, in pixels.
pub fn shadow_reach(pitch: i32) -> i32 {
    pitch / 4
}

pub fn shadow(pitch: i32) -> Stamp {
    let reach = shadow_reach(pitch);
    let size = Size::square(pitch + 2 * reach);
    let disc = |away: f32, radius: f32, softness: f32, opacity: f32| Patch {
        softness,
        ..Patch::disc(Vec3::new(away, 0.0, away * 1.1), radius, SHADOW, opacity)
    };
    Stamp::new(|ground| {
        let centre = crossing(pitch) + reach as f32;
        let mut scene = scene(size, ground, FRAC_PI_2, pitch as f32, centre);
        scene.add_patch(disc(0.07, RADIUS, 0.27, 0.46));
        scene.add_patch(disc(0.012, RADIUS, 0.08, 0.4));
        Rc::unwrap_or_clone(Renderer::default().render(scene))
    })
}

/// Where the lines cross in a tile.
fn crossing(pitch: i32) -> Vec2 {
    let (start, thickness) = super::tile::line(pitch);
    Vec2::splat(start as f32 + thickness as f32 / 2.0)
}

/// The upper half of a stone, which is all that shows.
fn lens(material: Material) -> SmoothMesh {
    const RINGS: u32 = 14;
    let mut outline = Vec::new();
    for ring in 0..=RINGS {
        let angle = FRAC_PI_2 * ring as f32 / RINGS as f32;
        let radius = if ring == RINGS { 0.0 } else { RADIUS * angle.cos() };
        // It is rounder on top than an ellipse, and thinner at the rim.
        let height = HALF_THICKNESS * angle.sin() * (0.6 + 0.4 * angle.sin());
        outline.push(Vec2::new(radius, height));
    }
    let mut mesh = SmoothMesh::default();
    mesh.turn(&outline, 64, material);
    mesh
}

/// Each pixel is the mean of a square of `factor` by `factor`.
fn shrunk(large: &Pixels, factor: i32) -> Pixels {
    let size = Size::new(large.size().width / factor, large.size().height / factor);
    let mut small = Pixels::new(size, Color::BLACK);
    for y in 0..size.height {
        for (color, x) in small.row_mut(y).iter_mut().zip(0..) {
            let mut sums = [0; 3];
            for part in large.rows_in(Rect::new(x * factor, y * factor, factor, factor)).flatten() {
                for (sum, level) in sums.iter_mut().zip(part.rgb()) {
                    *sum += i32::from(level);
                }
            }
            *color = Color::from_rgb(sums.map(|sum| (sum / (factor * factor)) as u8));
        }
    }
    small
}
