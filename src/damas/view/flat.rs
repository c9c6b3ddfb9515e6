//! The flat board: the same scene as the 3D one, drawn as a diagram.

use super::model::{DARK, FRAME, GOLD, LIGHT, MARK, Model, Part};
use super::scene::{self, PlacedPart};
use crate::damas::rules::{Piece, Rules, Square};
use crate::gfx::{Canvas, Color, Font, Pixels, Point, Rect, Size, Typeface};
use crate::side::Side;
use glam::{Vec2, Vec3, Vec3Swizzles};

/// The outline of a king's crown, in shares of a square.
pub const CROWN: [(f32, f32); 8] = [
    (0.34, 0.62),
    (0.3, 0.4),
    (0.41, 0.5),
    (0.5, 0.35),
    (0.59, 0.5),
    (0.7, 0.4),
    (0.66, 0.62),
    (0.34, 0.62),
];
/// The width of the frame, in squares.
const BORDER: f32 = 0.2;
/// Of the corners that mark the last move.
const CORNER_SIZE: f32 = 0.33;
const ALARM: Color = Color(0xf03a22);
const EDGE: Color = Color(0x1c1a1e);

/// Where the board lies in a view.
#[derive(Clone, Copy)]
pub struct Plan {
    pub frame: Rect,
    rules: Rules,
    pitch: i32,
    /// 1 with White at the bottom, and -1 with Black.
    sign: f32,
}

impl Plan {
    pub fn new(room: Rect, near: Side, rules: Rules) -> Self {
        let size = rules.set().size;
        let pitch =
            ((room.width.min(room.height) as f32 / (size as f32 + 4.0 * BORDER)) as i32).max(1);
        let frame = room.centred(Size::square(size * pitch + 2 * (pitch as f32 * BORDER) as i32));
        Self { frame, rules, pitch, sign: if near == Side::White { 1.0 } else { -1.0 } }
    }

    /// The point of the scene that `pixel` shows.
    pub fn ground(self, pixel: Vec2) -> Vec3 {
        ((pixel - self.frame.centre().as_vec2()) * self.sign / self.pitch as f32).extend(0.0).xzy()
    }

    /// Where a point of the scene shows, from the frame's corner.
    pub fn pixel(self, point: Vec3) -> Vec2 {
        point.xz() * self.sign * self.pitch as f32 + (self.frame.width / 2) as f32
    }

    /// The square around a point of the scene, from the frame's corner.
    pub fn tile(self, point: Vec3) -> Rect {
        let corner = ((point.xz() * self.sign - 0.5) * self.pitch as f32).round().as_ivec2();
        Rect::at(corner + self.frame.width / 2, Size::square(self.pitch))
    }

    /// The picture for `frame`. Things beside the board are left out.
    pub fn paint(self, things: &[PlacedPart], shows_numbers: bool) -> Pixels {
        let mut canvas = Canvas::new(self.frame.size(), FRAME);
        for cell in self.rules.cells() {
            canvas.block(
                self.tile(scene::centre(self.rules, cell)),
                if self.rules.is_dark(cell) { DARK } else { LIGHT },
            );
        }
        let mut things: Vec<&PlacedPart> = things
            .iter()
            .filter(|thing| thing.position.x.abs() <= scene::half_side(self.rules))
            .collect();
        things.sort_by(|one, other| one.position.y.total_cmp(&other.position.y));
        for thing in things {
            paint_part(&mut canvas, self.tile(thing.position), thing.part);
        }
        let mut pixels = canvas.finish();
        if !shows_numbers {
            return pixels;
        }
        let font = Font::new(Typeface::Bold, (self.pitch / 6).max(8), None);
        for square in self.rules.squares() {
            let pen = self.tile(scene::centre_of(square)).origin()
                + Point::new(self.pitch / 30, font.ascent());
            font.paint(&square.to_string(), &mut pixels, pen, name_color(square));
        }
        pixels
    }
}

pub fn paint_part(canvas: &mut Canvas, tile: Rect, part: Part) {
    let pitch = tile.width;
    let around = [(0.04, 0.04), (0.96, 0.04), (0.96, 0.96), (0.04, 0.96), (0.04, 0.04)];
    let disc = |hundredths: i32| {
        tile.inset(pitch * (100 - hundredths) / 200, pitch * (100 - hundredths) / 200)
    };
    if let Some(Piece { side, is_king }) = part.piece() {
        let color = Model::color(side);
        let rim = (pitch / 40).max(1);
        canvas.rounded(disc(78), pitch, EDGE);
        canvas.rounded(disc(78).inset(rim, rim), pitch, color);
        canvas.rounded(disc(62), pitch, color.mix(Model::color(side.other()), 0.25));
        canvas.rounded(disc(62).inset(rim, rim), pitch, color);
        if is_king {
            canvas.line(tile, &CROWN, 0.05, crown_color(side));
        }
        return;
    }
    match part {
        Part::LastMove => {
            canvas.veil(tile, 0, GOLD, 0.16);
            for (x, y) in [(0.0, 0.0), (1.0, 0.0), (1.0, 1.0), (0.0, 1.0)] {
                let inwards = |edge: f32| (edge - CORNER_SIZE).abs();
                canvas.polygon(tile, &[(x, y), (inwards(x), y), (x, inwards(y))], GOLD);
            }
        }
        Part::Chosen => canvas.veil(tile, 0, MARK, 0.75),
        Part::Cursor => canvas.line(tile, &around, 0.08, MARK),
        Part::Forced => {
            canvas.polygon(tile, &star(0.66, 0.52), Color::WHITE);
            canvas.polygon(tile, &star(0.61, 0.48), ALARM);
        }
        Part::Target => {
            canvas.rounded(disc(46), pitch, Color::WHITE);
            canvas.rounded(disc(36), pitch, MARK);
        }
        _ => {}
    }
}

/// Of twelve points, with these radii in shares of a square.
fn star(outer: f32, inner: f32) -> Vec<(f32, f32)> {
    let corner = |step: usize| {
        let radius = if step.is_multiple_of(2) { outer } else { inner };
        (Vec2::from_angle(std::f32::consts::TAU * step as f32 / 24.0) * radius + 0.5).into()
    };
    (0..24).map(corner).collect()
}

pub fn crown_color(side: Side) -> Color {
    if side == Side::Black { GOLD } else { FRAME }
}

pub fn name_color(square: Square) -> Color {
    if square.rules().is_dark(square.cell()) { Color::WHITE } else { FRAME }
}
