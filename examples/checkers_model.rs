//! Writes the built-in checkers model: `cargo run --example checkers_model > models/checkers.obj`.
//! With the argument `boards` it writes `models/other_boards.obj`, which few games need.
//!
//! A square is one unit, y is up, and the board's top is the plane y = 0. Neighbouring faces share
//! whole edges, since a corner in the middle of an edge would open cracks.

use glam::{Vec2, Vec3, Vec3Swizzles};
use std::collections::HashMap;
use std::f32::consts::TAU;

const SEGMENTS: usize = 32;
const FLOOR: f32 = -0.42;
/// The outline of a man from its foot to its centre, as radius and height.
const MAN: [(f32, f32); 8] = [
    (0.365, 0.0),
    (0.39, 0.03),
    (0.39, 0.15),
    (0.355, 0.195),
    (0.3, 0.195),
    (0.265, 0.16),
    (0.17, 0.16),
    (0.13, 0.185),
];
/// A king is two men high.
const KING: [(f32, f32); 8] = [
    (0.365, 0.0),
    (0.39, 0.03),
    (0.39, 0.15),
    (0.35, 0.19),
    (0.39, 0.23),
    (0.39, 0.34),
    (0.355, 0.385),
    (0.25, 0.385),
];

#[derive(Default)]
struct Writer {
    numbers: HashMap<String, usize>,
    material: &'static str,
}

impl Writer {
    fn group(&mut self, name: &str) {
        println!("g {name}");
        self.material = "";
    }

    fn quad(&mut self, material: &'static str, corners: [Vec3; 4]) {
        let [a, b, c, d] = corners.map(|corner| {
            let [x, y, z] = corner.to_array().map(|value| (value * 1e5).round() / 1e5 + 0.0);
            let next = self.numbers.len() + 1;
            *self.numbers.entry(format!("v {x} {y} {z}")).or_insert_with_key(|line| {
                println!("{line}");
                next
            })
        });
        if std::mem::replace(&mut self.material, material) != material {
            println!("usemtl {material}");
        }
        println!("f {a} {b} {c} {d}");
    }

    /// Joins two closed loops. The faces look up or outwards if `from` is the outer or lower one.
    fn band(&mut self, material: &'static str, from: &[Vec3], to: &[Vec3]) {
        for (this, next) in (0..from.len()).map(|this| (this, (this + 1) % from.len())) {
            self.quad(material, [from[this], from[next], to[next], to[this]]);
        }
    }

    /// Closes a convex loop with a ladder of quads.
    fn lid(&mut self, material: &'static str, rim: &[Vec3]) {
        for step in 0..rim.len() / 2 - 1 {
            self.quad(
                material,
                [step, step + 1, rim.len() - 2 - step, rim.len() - 1 - step]
                    .map(|index| rim[index]),
            );
        }
    }

    fn turn(&mut self, material: &'static str, outline: &[(f32, f32)]) {
        for pair in outline.windows(2) {
            self.band(material, &circle(pair[0]), &circle(pair[1]));
        }
    }

    /// A frame around `inside`: each step gives a material, a distance outwards and a height.
    fn moulding(&mut self, inside: &[Vec3], half: Vec2, steps: &[(&'static str, f32, f32)]) {
        let mut inner = inside.to_vec();
        for &(material, distance, height) in steps {
            let push = |point: &Vec3| {
                (point.xz() + (point.xz() / half).trunc() * distance).extend(height).xzy()
            };
            let outer: Vec<Vec3> = inside.iter().map(push).collect();
            self.band(material, &outer, &inner);
            inner = outer;
        }
    }

    /// A soft shadow on the table, in layers. The board's must not reach a tray's.
    fn table_shadow(&mut self, half: Vec2) {
        for (layer, reach) in [0.15, 0.1, 0.05].into_iter().enumerate() {
            let height = FLOOR - 0.006 + 0.002 * layer as f32;
            self.band(
                "shadow",
                &rectangle(half + reach, 1, height),
                &rectangle(half - 0.06, 1, height),
            );
        }
    }

    fn flat_frame(&mut self, material: &'static str, outer: f32, inner: f32) {
        self.band(
            material,
            &rectangle(Vec2::splat(outer), 1, 0.0),
            &rectangle(Vec2::splat(inner), 1, 0.0),
        );
    }
}

fn circle((radius, height): (f32, f32)) -> Vec<Vec3> {
    (0..SEGMENTS)
        .map(|step| {
            (Vec2::from_angle(-TAU * step as f32 / SEGMENTS as f32) * radius).extend(height).xzy()
        })
        .collect()
}

/// Of twelve points, anticlockwise from above.
fn star(outer: f32, inner: f32) -> Vec<Vec3> {
    let corner = |step: usize| {
        let radius = if step.is_multiple_of(2) { outer } else { inner };
        (Vec2::from_angle(-TAU * step as f32 / 24.0) * radius).extend(0.0).xzy()
    };
    (0..24).map(corner).collect()
}

/// Anticlockwise from above, with each side in so many `parts`.
fn rectangle(half: Vec2, parts: usize, height: f32) -> Vec<Vec3> {
    let corners =
        [(1.0, 1.0), (1.0, -1.0), (-1.0, -1.0), (-1.0, 1.0)].map(|signs| half * Vec2::from(signs));
    let point = |step: usize| {
        corners[step / parts]
            .lerp(corners[(step / parts + 1) % 4], (step % parts) as f32 / parts as f32)
    };
    (0..4 * parts).map(|step| point(step).extend(height).xzy()).collect()
}

/// With `dark_parity` 1, the corner at White's left hand is dark.
fn board(model: &mut Writer, name: &str, size: usize, dark_parity: usize) {
    model.group(name);
    let half = Vec2::splat(size as f32 / 2.0);
    for (row, column) in (0..size * size).map(|cell| (cell / size, cell % size)) {
        let centre = Vec3::new(column as f32 + 0.5 - half.x, 0.0, row as f32 + 0.5 - half.y);
        let square: Vec<Vec3> =
            rectangle(Vec2::splat(0.5), 1, 0.0).into_iter().map(|corner| corner + centre).collect();
        model.lid(if (row + column) % 2 == dark_parity { "dark" } else { "light" }, &square);
    }
    let steps = [
        ("frame", 0.07, 0.0),
        ("gold", 0.1, 0.0),
        ("frame", 0.38, 0.0),
        ("frame", 0.48, -0.09),
        ("frame", 0.48, -0.3),
        ("frame", 0.44, FLOOR),
    ];
    model.moulding(&rectangle(half, size, 0.0), half, &steps);
    model.table_shadow(half + 0.46);
}

fn tray(model: &mut Writer, name: &str, half_length: f32) {
    model.group(name);
    let half = Vec2::new(0.46, half_length);
    model.lid("felt", &rectangle(half, 1, 0.0));
    model.moulding(
        &rectangle(half, 1, 0.0),
        half,
        &[
            ("frame", 0.09, 0.0),
            ("frame", 0.16, -0.07),
            ("frame", 0.16, -0.3),
            ("frame", 0.12, FLOOR),
        ],
    );
    model.table_shadow(half + 0.12);
}

fn pieces(model: &mut Writer, color: &'static str) {
    model.group(&format!("{color}_man"));
    model.turn(color, &MAN);
    model.lid(color, &circle(MAN[MAN.len() - 1]));

    model.group(&format!("{color}_king"));
    model.turn(color, &KING);
    let (radius, height) = KING[KING.len() - 1];
    let foot = circle((radius, height));
    model.lid("gold", &foot);
    // The crown is a flared band whose edge rises to eight points.
    let edge = (0..SEGMENTS).map(|step| {
        let rise = [0.23, 0.165, 0.1, 0.165][step % 4];
        circle((radius + 0.35 * rise, height + rise))[step]
    });
    let edge: Vec<Vec3> = edge.collect();
    model.band("gold", &foot, &edge);
    model.band("gold", &edge, &foot);
}

fn marks(model: &mut Writer) {
    model.group("shadow");
    model.lid("shadow", &circle((0.43, 0.0)));
    model.lid("shadow", &circle((0.395, 0.001)));
    model.group("last_move");
    for corner in rectangle(Vec2::splat(0.5), 1, 0.0) {
        let along_x = corner.with_x(corner.x * 0.34);
        let along_z = corner.with_z(corner.z * 0.34);
        let [next, last] =
            if corner.x == corner.z { [along_z, along_x] } else { [along_x, along_z] };
        model.quad("gold", [corner, next, last, last]);
    }
    model.group("chosen");
    model.lid("mark", &rectangle(Vec2::splat(0.5), 1, 0.0));
    model.group("cursor");
    model.flat_frame("mark", 0.5, 0.41);
    model.group("forced");
    model.band("frame", &star(0.66, 0.52), &star(0.61, 0.48));
    model.lid("gold", &star(0.48, 0.48).into_iter().skip(1).step_by(2).collect::<Vec<_>>());
    for point in star(0.61, 0.48).repeat(2).windows(3).skip(1).step_by(2).take(12) {
        model.quad("gold", [point[0], point[1], point[2], point[2]]);
    }
    model.group("target");
    model.turn("white", &[(0.23, 0.0), (0.18, 0.0)]);
    model.lid("mark", &circle((0.18, 0.0)));
}

fn main() {
    println!("# The board of xdamas, written by examples/checkers_model.rs.");
    let mut model = Writer::default();
    if std::env::args().any(|argument| argument == "boards") {
        board(&mut model, "mirrored_board", 8, 0);
        board(&mut model, "large_board", 10, 1);
        return tray(&mut model, "large_tray", 4.44);
    }
    board(&mut model, "board", 8, 1);
    tray(&mut model, "tray", 2.7);
    pieces(&mut model, "black");
    pieces(&mut model, "white");
    marks(&mut model);
}
