//! The coin and the cup of the wood look, for the lit renderer.

use super::pose::{CoinPose, DISTANCE, PITCH, Pose, unit};
use crate::gfx::solid::Camera;
use crate::gfx::solid::lit::{
    Backdrop, Light, Material, Object, Patch, Renderer, Scene, SmoothMesh, rounded_outline,
};
use crate::gfx::{Color, Pixels, Size};
use glam::{Mat3, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, PI, TAU};
use std::rc::Rc;
use std::sync::Arc;

const GOLD: Material = Material { metal: 0.55, ..Material::metal(0xfcc84c) };
const BRONZE: Material = Material { metal: 0.7, ..Material::plain(0x8a5412, 0.5) };
const SILVER: Material = Material { metal: 0.55, ..Material::metal(0xdde4f0) };
const STEEL: Material = Material { metal: 0.7, ..Material::plain(0x4c5c74, 0.5) };
const LACQUER: Material = Material { fineness: 0.7, ..Material::wood(0xcf4630, 0x8c2016, 0.8) };
const SHADOW: Color = Color(0x020a06);

const SEGMENTS: u32 = 72;
const HALF_THICKNESS: f32 = 0.075;
/// The height of the field within the coin's rim.
const FIELD: f32 = 0.04;
const CUP_RADIUS: f32 = 1.24;

pub struct LitProps {
    coin: Arc<SmoothMesh>,
    cup: Arc<SmoothMesh>,
    ground: Arc<Pixels>,
    renderer: Renderer,
}

impl LitProps {
    pub fn new() -> Self {
        Self {
            coin: Arc::new(coin()),
            cup: Arc::new(cup()),
            ground: Arc::new(Pixels::new(Size::square(1), Color::BLACK)),
            renderer: Renderer::default(),
        }
    }

    /// `size` must not be empty.
    pub fn paint(&mut self, pose: Pose, size: Size, ground: Color) -> Rc<Pixels> {
        if self.ground.size() != size || self.ground.row(0)[0] != ground {
            self.ground = Arc::new(Pixels::new(size, ground));
        }
        let unit = unit(size);
        let mut camera = Camera::orbiting(0.0, PITCH, DISTANCE);
        camera.focal = unit * DISTANCE;
        camera.centre = Vec2::new(size.width as f32 / 2.0, size.height as f32 / 2.0 + unit * 0.35);
        let backdrop = Backdrop::Picture(self.ground.clone());
        let mut scene = Scene::new(size, camera, Light::for_viewer(0.0), backdrop);
        if let Some(coin) = pose.coin {
            self.add_coin(&mut scene, coin);
        }
        if let Some(height) = pose.cup_height {
            self.add_cup(&mut scene, height);
        }
        self.renderer.render(scene)
    }

    fn add_coin(&self, scene: &mut Scene, CoinPose { turn, height }: CoinPose) {
        let lift = height * 1.3;
        let width = turn.cos().abs().max(0.25);
        let shadow = soft_disc(0.06 + 0.25 * lift, 1.0, 0.2 + 0.45 * lift, 0.62 / (1.0 + lift));
        scene.add_patch(Patch { half: Vec2::new(1.0, width), radius: width, ..shadow });
        let coin = Object::new(&self.coin, Vec3::Y * (HALF_THICKNESS + lift));
        scene.add_object(Object { rotation: Mat3::from_rotation_x(turn), ..coin });
    }

    /// It fades in as it comes down, so that the picture's edge never cuts it.
    fn add_cup(&self, scene: &mut Scene, height: f32) {
        let lift = height * 0.17;
        let opacity = (1.4 - height * 0.47).clamp(0.0, 1.0);
        scene.add_patch(soft_disc(0.2, CUP_RADIUS * 0.98, 0.5, 0.5 * opacity));
        scene.add_patch(soft_disc(0.02, CUP_RADIUS, 0.16 + lift, 0.6 * opacity * opacity));
        scene.add_object(Object { opacity, ..Object::new(&self.cup, Vec3::Y * lift) });
    }
}

/// A shadow that lies so far `away` from the lamp.
fn soft_disc(away: f32, radius: f32, softness: f32, opacity: f32) -> Patch {
    Patch { softness, ..Patch::disc(Vec3::X * away, radius, SHADOW, opacity) }
}

/// Each corner of an outline has a radius, a height and a rounding.
fn cup() -> SmoothMesh {
    let foot = [(1.2, 0.0, 0.0), (1.27, 0.06, 0.06), (1.24, 0.17, 0.05), (1.165, 0.19, 0.0)];
    let wall = [(1.17, 0.18, 0.0), (1.12, 0.55, 0.3), (1.02, 0.92, 0.0)];
    let band = [(1.02, 0.9, 0.0), (1.07, 0.97, 0.06), (0.98, 1.04, 0.0)];
    let shoulder = [
        (0.99, 1.02, 0.0),
        (0.85, 1.5, 0.22),
        (0.6, 1.52, 0.03),
        (0.55, 1.47, 0.03),
        (0.3, 1.5, 0.1),
        (0.0, 1.5, 0.0),
    ];
    let mut cup = SmoothMesh::default();
    for (part, material) in
        [(&foot[..], GOLD), (&wall, LACQUER), (&band, GOLD), (&shoulder, LACQUER)]
    {
        cup.turn(&rounded_outline(part), SEGMENTS, material);
    }
    cup
}

/// Heads is up: a golden face. Tails is a silver star.
fn coin() -> SmoothMesh {
    let mut coin = blank(GOLD);
    add_face(&mut coin);
    let mut tails = blank(SILVER);
    add_star(&mut tails);
    let overturned = Mat3::from_rotation_x(PI);
    for vertex in &mut tails.vertices {
        vertex.position = overturned * vertex.position;
        vertex.normal = overturned * vertex.normal;
    }
    coin.add(&tails, Vec3::ZERO);
    coin
}

/// The upper half of a coin, with a ring of beads within its rim.
fn blank(metal: Material) -> SmoothMesh {
    const BEADS: u32 = 36;
    let outline = [
        (1.0, 0.0, 0.0),
        (1.0, HALF_THICKNESS, 0.035),
        (0.9, HALF_THICKNESS, 0.03),
        (0.86, FIELD - 0.02, 0.02),
        (0.5, FIELD, 0.3),
        (0.0, FIELD, 0.0),
    ];
    let mut half = SmoothMesh::default();
    half.turn(&rounded_outline(&outline), SEGMENTS, metal);
    let bead = dome(0.035, 8, metal);
    for step in 0..BEADS {
        half.add(&bead, around(TAU * step as f32 / BEADS as f32, 0.78) - Vec3::Y * 0.016);
    }
    half
}

fn dome(radius: f32, segments: u32, material: Material) -> SmoothMesh {
    let outline = [(1.0, 0.0), (0.85, 0.3), (0.5, 0.52), (0.0, 0.6)];
    let mut dome = SmoothMesh::default();
    dome.turn(&outline.map(|point| Vec2::from(point) * radius), segments, material);
    dome
}

/// A point of the coin's field. Angles go anticlockwise as seen from above.
fn around(angle: f32, radius: f32) -> Vec3 {
    Vec3::new(radius * angle.cos(), FIELD, -radius * angle.sin())
}

fn add_face(coin: &mut SmoothMesh) {
    const STEPS: u32 = 20;
    const ACROSS: u32 = 4;
    let eye = dome(0.105, 20, BRONZE);
    for x in [-0.26, 0.26] {
        coin.add(&eye, Vec3::new(x, FIELD - 0.005, -0.23));
    }
    // The smile is a ridge that thins towards its ends.
    let first = coin.vertices.len() as u32;
    for step in 0..=STEPS {
        let share = step as f32 / STEPS as f32;
        let angle = PI * (1.1 + 0.8 * share);
        let width = 0.065 * (PI * share).sin().abs().powf(0.4);
        let outward = around(angle, 1.0).with_y(0.0);
        for side in 0..=ACROSS {
            let slope = PI * side as f32 / ACROSS as f32;
            let normal = outward * slope.cos() + Vec3::Y * slope.sin();
            coin.add_vertex(
                around(angle, 0.47) + normal * width * Vec3::new(1.0, 0.6, 1.0),
                normal,
            );
        }
    }
    for step in 0..STEPS {
        for side in 0..ACROSS {
            let this = first + step * (ACROSS + 1) + side;
            let next = this + ACROSS + 1;
            coin.add_quad([this, next, next + 1, this + 1], BRONZE);
        }
    }
}

/// Each of its ten facets catches the light in its own way.
fn add_star(coin: &mut SmoothMesh) {
    let corner = |tenths: u32| {
        let radius = if tenths.is_multiple_of(2) { 0.66 } else { 0.27 };
        around(FRAC_PI_2 + TAU * tenths as f32 / 10.0, radius)
    };
    let peak = Vec3::Y * (FIELD + 0.1);
    for tenths in 0..10 {
        let points = [peak, corner(tenths), corner(tenths + 1)];
        let normal = (points[1] - peak).cross(points[2] - peak).normalize();
        let [top, from, to] = points.map(|point| coin.add_vertex(point, normal));
        coin.add_quad([top, from, to, to], STEEL);
    }
}
