//! The coin and the cup that covers it, for the 3D engine.

use crate::gfx::Color;
use crate::gfx::solid::{Mesh, Palette};
use glam::{Vec2, Vec3, Vec3Swizzles};
use std::f32::consts::{PI, TAU};

const SEGMENTS: usize = 40;
const HALF_THICKNESS: f32 = 0.07;
const GOLD: usize = 0;
const BRONZE: usize = 1;
const SILVER: usize = 2;
const SLATE: usize = 3;
const RED: usize = 4;
const COLORS: [u32; 5] = [0xf5bd3c, 0x8a5a14, 0xd5dbe2, 0x56657a, 0xc8483c];

type Quads = Vec<([Vec3; 4], usize)>;

pub struct Props {
    /// Heads is up: a golden face. Tails is a silver star.
    pub coin: Mesh,
    pub cup: Mesh,
    pub palette: Palette,
}

impl Props {
    pub fn new() -> Self {
        let mut coin = side(GOLD, BRONZE, face());
        let tails = side(SILVER, SLATE, star());
        coin.extend(tails.into_iter().map(|(corners, color)| {
            (corners.map(|corner| corner * Vec3::new(1.0, -1.0, -1.0)), color)
        }));
        let cup = [
            turned(GOLD, &[(1.24, 0.0), (1.24, 0.14), (1.17, 0.18)]),
            turned(RED, &[(1.17, 0.18), (1.0, 0.9)]),
            turned(GOLD, &[(1.0, 0.9), (0.97, 1.02)]),
            turned(RED, &[(0.97, 1.02), (0.86, 1.42), (0.72, 1.54), (0.0, 1.54)]),
        ];
        Self {
            coin: Mesh::of_quads(&coin),
            cup: Mesh::of_quads(&cup.concat()),
            palette: Palette::new(std::array::from_fn(|index| Color(COLORS[index % COLORS.len()]))),
        }
    }
}

pub fn tones() -> Vec<Color> {
    [SILVER, RED]
        .into_iter()
        .flat_map(|index| Palette::landmarks(Color(COLORS[index]), 6))
        .collect()
}

/// The upper half of a coin, with `emblem` lying on it.
fn side(metal: usize, ink: usize, emblem: Vec<[Vec2; 4]>) -> Quads {
    let top = HALF_THICKNESS;
    let field = HALF_THICKNESS - 0.03;
    // The edge has a ring of corners level with the field, so that one plane sorts the emblem above it.
    let mut quads = turned(
        metal,
        &[(1.0, 0.0), (1.0, field), (0.97, top), (0.88, top), (0.84, field), (0.0, field)],
    );
    quads.extend(
        emblem
            .into_iter()
            .map(|corners| (corners.map(|corner| corner.extend(field + 0.01).xzy()), ink)),
    );
    quads
}

/// Turns an outline of radii and heights about the y axis.
fn turned(color: usize, outline: &[(f32, f32)]) -> Quads {
    let at = |(radius, height): (f32, f32), step: usize| {
        (around(TAU * (step % SEGMENTS) as f32 / SEGMENTS as f32) * radius).extend(height).xzy()
    };
    let mut quads = Quads::new();
    for pair in outline.windows(2) {
        for step in 0..SEGMENTS {
            let next = step + 1;
            let corners =
                [at(pair[0], step), at(pair[0], next), at(pair[1], next), at(pair[1], step)];
            quads.push((corners, color));
        }
    }
    quads
}

/// A direction in x and z. Angles go anticlockwise as seen from above.
fn around(angle: f32) -> Vec2 {
    Vec2::from_angle(-angle)
}

fn arc(centre: Vec2, inner: f32, outer: f32, from: f32, sweep: f32) -> Vec<[Vec2; 4]> {
    let at = |radius: f32, step: usize| centre + around(from + sweep * step as f32 / 16.0) * radius;
    (0..16)
        .map(|step| [at(outer, step), at(outer, step + 1), at(inner, step + 1), at(inner, step)])
        .collect()
}

fn face() -> Vec<[Vec2; 4]> {
    let eye = |x: f32| arc(Vec2::new(x, -0.24), 0.0, 0.11, 0.0, TAU);
    [eye(-0.27), eye(0.27), arc(Vec2::ZERO, 0.42, 0.54, 1.12 * PI, 0.76 * PI)].concat()
}

fn star() -> Vec<[Vec2; 4]> {
    let at =
        |radius: f32, tenths: usize| around(PI / 2.0 + TAU * (tenths % 10) as f32 / 10.0) * radius;
    (0..5)
        .map(|point| {
            [Vec2::ZERO, at(0.28, 2 * point + 9), at(0.68, 2 * point), at(0.28, 2 * point + 1)]
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;
    use crate::gfx::solid::reference::wrong_pixels;
    use crate::gfx::solid::{Camera, Placed};

    #[test]
    fn the_coin_is_sorted_rightly_all_the_way_round() {
        let props = Props::new();
        for step in 0..40 {
            let mut camera = Camera::orbiting(0.0, 0.1 + TAU * step as f32 / 40.0, 9.0);
            camera.focal = 500.0;
            camera.centre = Vec2::splat(60.0);
            let coin = [Placed { mesh: &props.coin, position: Vec3::ZERO }];
            assert_eq!(
                wrong_pixels(&coin, &camera, Vec3::Y, &props.palette, Size::square(120)),
                [],
                "step {step}"
            );
        }
    }
}
