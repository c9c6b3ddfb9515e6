//! The board, the trays and the pieces of the wood look.

use crate::gfx::Color;
use crate::gfx::solid::lit::{Field, Material, Slab, SmoothMesh, rounded_outline};
use glam::{Vec2, Vec3};
use std::f32::consts::TAU;

pub const MAPLE: Material = Material::wood(0xf3dcae, 0xd0a66a, 0.55);
pub const WALNUT: Material = Material::wood(0xa8703f, 0x5a3119, 0.55);
pub const ROSEWOOD: Material = Material::wood(0x74371f, 0x2c110a, 0.75);
pub const EBONY: Material = Material { fineness: 1.8, ..Material::wood(0x3a2f2e, 0x141012, 1.0) };
pub const BOXWOOD: Material = Material { fineness: 1.8, ..Material::wood(0xfdf3d8, 0xe6cc9c, 0.9) };
pub const GOLD: Material = Material::metal(0xf7c24a);
/// Gold would hardly show on boxwood.
pub const GARNET: Material = Material { metal: 0.6, ..Material::plain(0xa8281c, 0.7) };
pub const FELT: Color = Color(0x2f7358);
pub const INLAY: Color = Color(0xe8c98c);

const MARK: Material = Material::plain(0x2f9bf0, 0.5);
/// For the colours of a model, in their order: light, dark, frame, felt, black, white, gold and mark.
pub const MATERIALS: [Material; 8] =
    [MAPLE, WALNUT, ROSEWOOD, Material::plain(FELT.0, 0.0), EBONY, BOXWOOD, GOLD, MARK];
/// The built-in marks are painted, so that they are as plain from every side.
pub const MARK_MATERIALS: [Material; 8] = marks_with(0xffb514, 0x3a1c0c);
pub const ALARM_MATERIALS: [Material; 8] = marks_with(0xf03a22, 0xfff4dc);

const fn marks_with(gold: u32, edge: u32) -> [Material; 8] {
    let mut materials = MATERIALS;
    materials[2] = Material::plain(edge, 0.3);
    materials[5] = Material::plain(0xffffff, 0.3);
    materials[6] = Material::plain(gold, 0.3);
    materials
}

/// The width of the frame around the squares.
pub const BORDER: f32 = 0.52;
const THICKNESS: f32 = 0.42;
const SEGMENTS: u32 = 40;
const MAN_HEIGHT: f32 = 0.195;
/// Each corner has a radius, a height and a rounding. This is a man from its foot to its rim.
const SIDE: [(f32, f32, f32); 4] =
    [(0.355, 0.0, 0.0), (0.395, 0.03, 0.03), (0.395, 0.205, 0.065), (0.3, 0.19, 0.016)];
/// From there inwards: a groove, a bead, and a dish with a button.
const FACE: [(f32, f32, f32); 6] = [
    (0.277, 0.158, 0.016),
    (0.24, 0.19, 0.026),
    (0.195, 0.158, 0.016),
    (0.13, 0.153, 0.016),
    (0.085, 0.18, 0.04),
    (0.0, 0.182, 0.0),
];
const CROWN_FLOOR: f32 = 0.172;
const CROWN_FACE: [(f32, f32, f32); 2] = [(0.28, CROWN_FLOOR, 0.012), (0.0, CROWN_FLOOR, 0.0)];

/// Its top left square, as White sees it, is dark if it `is_mirrored`.
pub fn board(half_side: f32, is_mirrored: bool) -> Slab {
    let woods = if is_mirrored { [WALNUT, MAPLE] } else { [MAPLE, WALNUT] };
    Slab {
        centre: Vec3::ZERO,
        half: Vec2::splat(half_side),
        border: BORDER,
        thickness: THICKNESS,
        frame: ROSEWOOD,
        field: Field::Squares { woods, inlay: INLAY },
    }
}

pub fn tray(centre: Vec3, half_length: f32) -> Slab {
    Slab {
        centre,
        half: Vec2::new(0.46, half_length),
        border: 0.16,
        thickness: THICKNESS,
        frame: ROSEWOOD,
        field: Field::Felt(FELT),
    }
}

pub fn piece(is_black: bool, is_king: bool) -> SmoothMesh {
    let (wood, inlay) = if is_black { (EBONY, GOLD) } else { (BOXWOOD, GARNET) };
    if is_king { king(wood, inlay) } else { man(wood) }
}

pub fn man(wood: Material) -> SmoothMesh {
    turned(&[&SIDE[..], &FACE].concat(), wood)
}

/// Two men, of which the upper has a crown that is upright from +z.
pub fn king(wood: Material, inlay: Material) -> SmoothMesh {
    let mut upper = turned(&[&SIDE[..], &CROWN_FACE].concat(), wood);
    let level = CROWN_FLOOR + 0.004;
    let points = [
        (0.13, 0.06),
        (0.185, -0.095),
        (0.075, -0.015),
        (0.0, -0.15),
        (-0.075, -0.015),
        (-0.185, -0.095),
        (-0.13, 0.06),
    ];
    upper.inlay(Vec2::new(0.0, 0.035), &points.map(Vec2::from), level, inlay);
    let band = [(0.13, 0.135), (0.13, 0.08), (-0.13, 0.08), (-0.13, 0.135)];
    upper.inlay(Vec2::new(0.0, 0.107), &band.map(Vec2::from), level, inlay);
    for tip in [points[1], points[3], points[5]].map(Vec2::from) {
        let around = |step: u32| tip + Vec2::from_angle(-TAU * step as f32 / 10.0) * 0.03;
        upper.inlay(tip, &(0..10).map(around).collect::<Vec<_>>(), level + 0.002, inlay);
    }
    let ring = [(0.272, level), (0.26, level + 0.007), (0.248, level)];
    upper.turn(&ring.map(Vec2::from), SEGMENTS, inlay);

    let mut king = turned(&SIDE, wood);
    king.add(&upper, Vec3::Y * (MAN_HEIGHT - 0.004));
    king
}

fn turned(corners: &[(f32, f32, f32)], wood: Material) -> SmoothMesh {
    let mut mesh = SmoothMesh::default();
    mesh.turn(&rounded_outline(corners), SEGMENTS, wood);
    mesh
}
