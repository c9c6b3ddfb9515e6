//! Paints the back: the sign of infinity on a framed lattice of rings.

use crate::raster::{Raster, color};
use glam::Vec2;

const BLUE: u32 = 0x2160d8;
const PALE_BLUE: u32 = 0x6ca4f8;
const NAVY: u32 = 0x12308a;
const WHITE: u32 = 0xf4f8ff;

pub fn paint() -> Raster {
    Raster::from_plane(|point: Vec2| {
        color(match (point.abs().max_element(), point.length()) {
            (0.93.., _) => WHITE,
            (0.87.., _) => NAVY,
            (_, 0.62..) if on_lattice(point) => PALE_BLUE,
            (_, 0.62..) => BLUE,
            (_, 0.57..) => WHITE,
            _ if on_infinity(point) => WHITE,
            _ => NAVY,
        })
    })
}

fn on_lattice(point: Vec2) -> bool {
    let cell: Vec2 = (point / 0.29).fract_gl() - 0.5;
    [cell, cell.abs() - 0.5].iter().any(|offset| (offset.length() - 0.5).abs() < 0.04)
}

fn on_infinity(point: Vec2) -> bool {
    (0..360_u16).map(|degrees| f32::from(degrees).to_radians().sin_cos()).any(|(sin, cos)| {
        point.distance(Vec2::new(0.41 * cos, 0.48 * sin * cos) / (1.0 + sin * sin)) < 0.05
    })
}
