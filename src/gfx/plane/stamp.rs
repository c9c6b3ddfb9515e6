//! A picture through which the ground shows, such as a stone or its shadow.

use crate::gfx::{Color, Pixels, Point, Rect, Size};

/// What is painted on black is the picture's own colour. What white adds to that is the ground's share.
pub struct Stamp {
    on_black: Pixels,
    on_white: Pixels,
}

impl Stamp {
    /// `paint` gives the same picture on any ground.
    pub fn new(mut paint: impl FnMut(Color) -> Pixels) -> Self {
        Self { on_black: paint(Color::BLACK), on_white: paint(Color::WHITE) }
    }

    pub fn size(&self) -> Size {
        self.on_black.size()
    }

    /// With its top left corner at `origin`, which may lie outside the `pixels`.
    pub fn press(&self, pixels: &mut Pixels, origin: Point) {
        let visible = Rect::at(origin, self.size()).intersect(pixels.size().into());
        if visible.is_empty() {
            return;
        }
        let part = visible.shifted(-origin.x, -origin.y);
        let rows = self.on_black.rows_in(part).zip(self.on_white.rows_in(part));
        for ((darkest, lightest), y) in rows.zip(visible.y..) {
            let grounds = &mut pixels.row_mut(y)[visible.x as usize..];
            for ((ground, &dark), &light) in grounds.iter_mut().zip(darkest).zip(lightest) {
                *ground = between(dark, light, *ground);
            }
        }
    }
}

fn between(dark: Color, light: Color, ground: Color) -> Color {
    let channel = |shift: u32| {
        let level = |color: Color| color.0 >> shift & 0xff;
        let share = level(ground);
        ((level(dark) * (255 - share) + level(light) * share + 127) / 255) << shift
    };
    Color(channel(16) | channel(8) | channel(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stamp_looks_as_if_it_had_been_painted_there() {
        let paint = |ground: Color| {
            let mut pixels = Pixels::new(Size::new(4, 1), ground);
            pixels.stencil(Rect::new(0, 0, 4, 1), &[255, 255, 51, 0], Color(0xff0000));
            pixels
        };
        let ground = Color(0x0064c8);
        let mut pixels = Pixels::new(Size::new(3, 1), ground);
        let stamp = Stamp::new(paint);
        stamp.press(&mut pixels, Point::new(9, 0));
        stamp.press(&mut pixels, Point::new(-1, 0));
        assert_eq!(pixels.row(0), &paint(ground).row(0)[1..]);
    }
}
