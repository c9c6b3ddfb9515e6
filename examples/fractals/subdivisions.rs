//! Fractals made by replacing a shape with smaller copies, or by filling its gaps.

use crate::figure::{Figure, regular_polygon};
use glam::{Vec2, Vec3};

pub fn sierpinski_triangle() -> Figure {
    flake(3, 0.5, 4, |center| (1.0 - center.y) / 1.5)
}

pub fn pentaflake() -> Figure {
    flake(5, 0.382, 3, |center| (center.length() - 0.35) / 0.6)
}

fn flake(sides: u32, ratio: f32, depth: u32, shade: fn(Vec2) -> f32) -> Figure {
    let mut figure: Figure = Figure::default();
    for center in centers(&regular_polygon(sides, Vec2::ZERO, 1.0 - ratio), ratio, depth) {
        figure.polygon(regular_polygon(sides, center, ratio.powi(depth as i32)), shade(center));
    }
    figure
}

pub fn sierpinski_carpet() -> Figure {
    squares(|cell| cell != Vec2::ZERO, 4, |center| (center.x - center.y + 3.0) / 6.0)
}

pub fn vicsek() -> Figure {
    squares(|cell| cell.x.abs() == cell.y.abs(), 3, |center| center.length() / 2.0)
}

/// Keeps some cells of a grid of three by three.
fn squares(keeps: fn(Vec2) -> bool, depth: u32, shade: fn(Vec2) -> f32) -> Figure {
    let grid = (0..9).map(|cell| Vec2::new((cell % 3 - 1) as f32, (cell / 3 - 1) as f32));
    let cells: Vec<Vec2> = grid.filter(|&cell| keeps(cell)).collect();
    let mut figure: Figure = Figure::default();
    for center in centers(&cells, 1.0 / 3.0, depth) {
        figure.rectangle(center, Vec2::splat(1.5 / 3_f32.powi(depth as i32)), shade(center));
    }
    figure
}

fn centers(offsets: &[Vec2], ratio: f32, depth: u32) -> Vec<Vec2> {
    (0..depth).fold(vec![Vec2::ZERO], |smaller, _| {
        let copy = |&offset: &Vec2| smaller.iter().map(move |center| offset + center * ratio);
        offsets.iter().flat_map(copy).collect()
    })
}

pub fn cantor_set() -> Figure {
    let mut figure: Figure = Figure::default();
    for depth in 0..5 {
        let half: Vec2 = Vec2::new(1.5 / 3_f32.powi(depth as i32), 0.25);
        for center in centers(&[Vec2::NEG_X, Vec2::X], 1.0 / 3.0, depth) {
            figure.rectangle(center.with_y(-0.6 * depth as f32), half, depth as f32 / 4.0);
        }
    }
    figure
}

/// Nested flakes, each turned to touch the one around it.
pub fn koch_snowflake() -> Figure {
    let mut outline: Vec<Vec2> = regular_polygon(3, Vec2::ZERO, 1.0);
    for _ in 0..4 {
        let edges = outline.iter().zip(outline.iter().cycle().skip(1));
        let bump = |(&from, &to): (&Vec2, &Vec2)| {
            let third: Vec2 = (to - from) / 3.0;
            [from, from + third, from.midpoint(to) - third.perp() * 0.75_f32.sqrt(), to - third]
        };
        outline = edges.flat_map(bump).collect();
    }
    let shrink: Vec2 = Vec2::from_angle(30_f32.to_radians()) / 3_f32.sqrt();
    let mut figure: Figure = Figure::default();
    for layer in 0..5 {
        figure.polygon(outline.clone(), layer as f32 / 4.0);
        for corner in outline.iter_mut() {
            *corner = shrink.rotate(*corner);
        }
    }
    figure
}

/// An isometric view. The ramp's thirds are for the left, right and top faces.
pub fn menger_sponge() -> Figure {
    const CELLS: u32 = 27;
    let project = |at: Vec3| Vec2::new((at.x - at.z) * 0.866, at.y - (at.x + at.z) * 0.42);
    let faces: [[Vec3; 3]; 3] =
        [[Vec3::Z, Vec3::X, Vec3::Y], [Vec3::X, Vec3::Y, Vec3::Z], [Vec3::Y, Vec3::Z, Vec3::X]];
    let mut figure: Figure = Figure::default();
    for index in 0..CELLS.pow(3) {
        let cell: [u32; 3] = [index % CELLS, index / CELLS % CELLS, index / CELLS / CELLS];
        let drilled = |size: u32| cell.iter().filter(|&at| at / size % 3 == 1).count() > 1;
        if [1, 3, 9].into_iter().any(drilled) {
            continue;
        }
        let origin: Vec3 = Vec3::from(cell.map(|at| at as f32));
        for (side, [normal, u, v]) in (0_u8..).zip(faces) {
            let nearness: f32 = (origin.dot(normal) / (CELLS - 1) as f32).powi(2);
            let corners = [Vec3::ZERO, u, u + v, v].map(|to| project(origin + normal + to));
            figure.polygon(corners, (2.0 * f32::from(side) + nearness) / 5.0);
        }
    }
    figure
}

/// A circle is its centre times its curvature, then the curvature: Descartes' theorem is linear
/// in that form.
pub fn apollonian_gasket() -> Figure {
    let curvature: f32 = 1.0 + 2.0 / 3_f32.sqrt();
    let mut circles: [Vec3; 4] = [Vec3::NEG_Z; 4];
    let mut figure: Figure = Figure::default();
    for (circle, center) in circles.iter_mut().zip(regular_polygon(3, Vec2::ZERO, curvature - 1.0))
    {
        *circle = center.extend(curvature);
        draw_circle(&mut figure, *circle);
    }
    for _ in 0..4 {
        circles.rotate_left(1);
        fill_gap(&mut figure, circles);
    }
    figure
}

fn fill_gap(figure: &mut Figure, [a, b, c, opposite]: [Vec3; 4]) {
    let new: Vec3 = 2.0 * (a + b + c) - opposite;
    if new.z < 200.0 {
        draw_circle(figure, new);
        for gap in [[a, b, new, c], [a, c, new, b], [b, c, new, a]] {
            fill_gap(figure, gap);
        }
    }
}

fn draw_circle(figure: &mut Figure, circle: Vec3) {
    figure.disc(circle.truncate() / circle.z, 1.0 / circle.z - 0.003, (circle.z / 2.15).ln() / 3.5);
}
