//! Shapes that a wandering point settles on.

use crate::figure::Figure;
use glam::{Affine2, Vec2, Vec3};

/// The columns of an affine map, and its chance in a hundred.
type Map = ([f32; 6], u32);

pub fn barnsley_fern() -> Figure {
    let maps: [Map; 4] = [
        ([0.0, 0.0, 0.0, 0.16, 0.0, 0.0], 1),
        ([0.85, -0.04, 0.04, 0.85, 0.0, 1.6], 81),
        ([0.2, 0.23, -0.26, 0.22, 0.0, 1.6], 9),
        ([-0.15, 0.26, 0.28, 0.24, 0.0, 0.44], 9),
    ];
    chaos_game(&maps, -25.0, 0.009, |point| point.y / 10.0)
}

pub fn maple_leaf() -> Figure {
    let maps: [Map; 4] = [
        ([0.14, 0.0, 0.01, 0.51, -0.08, -1.31], 10),
        ([0.43, -0.45, 0.52, 0.5, 1.49, -0.75], 35),
        ([0.45, 0.47, -0.49, 0.47, -1.62, -0.74], 35),
        ([0.49, 0.0, 0.0, 0.51, 0.02, 1.62], 20),
    ];
    chaos_game(&maps, 0.0, 0.008, |point| point.distance(Vec2::new(0.0, -1.2)) / 4.2)
}

fn chaos_game(maps: &[Map], turn_degrees: f32, dot: f32, shade: fn(Vec2) -> f32) -> Figure {
    let lots: Vec<Affine2> = maps
        .iter()
        .flat_map(|(columns, chance)| (0..*chance).map(|_| Affine2::from_cols_array(columns)))
        .collect();
    let turn: Vec2 = Vec2::from_angle(turn_degrees.to_radians());
    let mut figure: Figure = Figure::default();
    let mut point: Vec2 = Vec2::ZERO;
    let mut random: u64 = 1;
    for _ in 0..200_000 {
        // Knuth's linear congruential generator, whose low bits are poor.
        random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
        point = lots[(random >> 33) as usize % lots.len()].transform_point2(point);
        figure.rectangle(turn.rotate(point), Vec2::splat(dot), shade(point));
    }
    figure
}

pub fn lorenz() -> Figure {
    const SETTLING_STEPS: u32 = 16_000;
    let project = |at: Vec3| Vec2::new(1.15 * at.x, at.z);
    let mut figure: Figure = Figure::default();
    let mut at: Vec3 = Vec3::ONE;
    for step in 0..SETTLING_STEPS + 45_000 {
        let Vec3 { x, y, z } = at;
        let velocity: Vec3 = Vec3::new(10.0 * (y - x), x * (28.0 - z) - y, x * y - 8.0 / 3.0 * z);
        let next: Vec3 = at + 0.001 * velocity;
        if step >= SETTLING_STEPS {
            let from_eye: f32 = Vec2::new(x.abs() - 8.5, z - 27.0).length();
            figure.disc(project(next), 0.15, from_eye / 19.0);
        }
        at = next;
    }
    figure
}
