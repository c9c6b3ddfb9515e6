//! A drawing of polygons, which is scaled to fill a card.

use crate::raster::{FINE_SIDE, Raster, blend, color};
use glam::{U8Vec3, Vec2, Vec3};
use std::f32::consts::{FRAC_PI_2, TAU};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Transform};

const SHARE_OF_CARD: f32 = 0.9;

/// Later polygons cover earlier ones. Each has a shade from 0 to 1, and y is up.
#[derive(Default)]
pub struct Figure {
    polygons: Vec<(Vec<Vec2>, f32)>,
}

impl Figure {
    pub fn polygon(&mut self, corners: impl Into<Vec<Vec2>>, shade: f32) {
        self.polygons.push((corners.into(), shade));
    }

    pub fn disc(&mut self, center: Vec2, radius: f32, shade: f32) {
        self.polygon(regular_polygon(48, center, radius), shade);
    }

    pub fn rectangle(&mut self, center: Vec2, half: Vec2, shade: f32) {
        let flipped: Vec2 = half.with_x(-half.x);
        self.polygon([half, flipped, -half, -flipped].map(|corner| center + corner), shade);
    }

    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, shade: f32) {
        let side: Vec2 = (to - from).normalize().perp() * width / 2.0;
        self.polygon([from + side, to + side, to - side, from - side], shade);
        self.disc(to, width / 2.0, shade);
    }

    pub fn paint(&self, ground: u32, ramp: &[u32]) -> Raster {
        let corners = || self.polygons.iter().flat_map(|(corners, _)| corners.iter().copied());
        let low: Vec2 = corners().fold(Vec2::MAX, Vec2::min);
        let high: Vec2 = corners().fold(Vec2::MIN, Vec2::max);
        let scale: f32 = SHARE_OF_CARD * FINE_SIDE as f32 / (high - low).max_element();
        let place = |point: Vec2| {
            (point - low.midpoint(high)) * Vec2::new(scale, -scale) + FINE_SIDE as f32 / 2.0
        };

        let mut pixmap: Pixmap = Pixmap::new(FINE_SIDE, FINE_SIDE).expect("a card has a size");
        pixmap.fill(opaque(color(ground)));
        // Antialiasing here would leave seams between polygons that touch.
        let mut paint: Paint = Paint { anti_alias: false, ..Paint::default() };
        for (corners, shade) in &self.polygons {
            let mut builder: PathBuilder = PathBuilder::new();
            for Vec2 { x, y } in corners.iter().copied().map(place) {
                if builder.is_empty() { builder.move_to(x, y) } else { builder.line_to(x, y) }
            }
            let path = builder.finish().expect("a polygon has corners");
            paint.set_color(opaque(blend(ramp, *shade)));
            pixmap.fill_path(&path, &paint, FillRule::Winding, Transform::identity(), None);
        }
        Raster::from_grid(|x, y| {
            U8Vec3::from_slice(&pixmap.data()[4 * (y * FINE_SIDE + x) as usize..]).as_vec3()
        })
    }
}

/// The first corner is at the top.
pub fn regular_polygon(sides: u32, center: Vec2, radius: f32) -> Vec<Vec2> {
    let angle = |corner: u32| FRAC_PI_2 + TAU * corner as f32 / sides as f32;
    (0..sides).map(|corner| center + radius * Vec2::from_angle(angle(corner))).collect()
}

fn opaque(color: Vec3) -> Color {
    let [red, green, blue] = color.round().as_u8vec3().to_array();
    Color::from_rgba8(red, green, blue, 255)
}
