//! The coordinates on the wooden board's frame, and the numbers on its squares.

use super::scene;
use super::viewport::View;
use super::woodwork;
use crate::damas::rules::{Cell, Rules, Square};
use crate::gfx::solid::lit::{Decal, Stencil};
use crate::gfx::{Color, Font, Pixels, Point, Size, Typeface};
use glam::{Vec2, Vec3};
use std::collections::HashMap;
use std::sync::Arc;

/// The sizes of the letters, in squares.
const COORDINATE_SIZE: f32 = 0.25;
const NUMBER_SIZE: f32 = 0.2;
/// From the edge of the squares to the middle of a coordinate.
const COORDINATE_OFFSET: f32 = 0.28;
/// Stencils come in sizes that differ by this factor, so that few are made while the view changes.
const SIZE_STEP: f32 = 1.25;
const PALE_INK: Color = Color(0xfff3d6);
const DARK_INK: Color = Color(0x2a1408);

#[derive(Default)]
pub struct Lettering {
    /// By their text, at `font_size`.
    stencils: HashMap<String, Arc<Stencil>>,
    font_size: i32,
    /// Of the text, which is upright from the side of the board that is nearest to the viewer.
    direction: Vec2,
}

impl Lettering {
    pub fn prepare(&mut self, view: View) {
        let camera = view.camera();
        let on_screen = camera.focal / camera.eye.length() * COORDINATE_SIZE;
        let font_size = SIZE_STEP.powf(on_screen.log(SIZE_STEP).ceil()).clamp(10.0, 100.0) as i32;
        if font_size != self.font_size {
            self.stencils.clear();
            self.font_size = font_size;
        }
        self.direction = view.orbit.on_board(Point::X).as_vec2();
    }

    pub fn coordinates(&mut self, rules: Rules) -> Vec<Decal> {
        let last = rules.set().size - 1;
        let mut decals = Vec::new();
        for place in 0..=last {
            let edges = [
                ((0, place), Vec3::NEG_Z),
                ((last, place), Vec3::Z),
                ((place, 0), Vec3::NEG_X),
                ((place, last), Vec3::X),
            ];
            for (cell, outwards) in edges {
                if let Some(text) = coordinate(rules, cell, outwards.x != 0.0) {
                    let centre = scene::centre(rules, cell) + outwards * (0.5 + COORDINATE_OFFSET);
                    decals.push(self.decal(text, centre, COORDINATE_SIZE, woodwork::INLAY));
                }
            }
        }
        decals
    }

    /// In the square's near left corner, where a piece leaves room.
    pub fn number(&mut self, square: Square, is_on_pale_ground: bool) -> Decal {
        let corner = self.direction * -0.35 + self.direction.perp() * 0.4;
        let centre = scene::centre_of(square) + Vec3::new(corner.x, 0.0, corner.y);
        let ink = if is_on_pale_ground { DARK_INK } else { PALE_INK };
        self.decal(square.to_string(), centre, NUMBER_SIZE, ink)
    }

    fn decal(&mut self, text: String, centre: Vec3, size: f32, color: Color) -> Decal {
        let font_size = self.font_size;
        let stencil =
            self.stencils.entry(text).or_insert_with_key(|text| Arc::new(stencil(text, font_size)));
        let density = font_size as f32 / size;
        Decal {
            stencil: stencil.clone(),
            centre,
            direction: self.direction,
            density,
            color,
            opacity: 1.0,
        }
    }
}

/// What the frame says beside a `cell` at the edge: its rank or its file, or else its number.
fn coordinate(rules: Rules, cell: Cell, is_beside_row: bool) -> Option<String> {
    if !rules.set().is_algebraic {
        return Some(rules.at(cell)?.to_string());
    }
    let (row, column) = cell;
    if is_beside_row {
        return Some((rules.set().size - row).to_string());
    }
    Some(char::from(b'a' + column as u8).to_string())
}

/// With the middle of a digit in its middle.
fn stencil(text: &str, font_size: i32) -> Stencil {
    const MARGIN: i32 = 3;
    let font = Font::new(Typeface::Bold, font_size, None);
    let size = Size::new(font.width(text) + 2 * MARGIN, font_size * 5 / 4 + 2 * MARGIN);
    let mut pixels = Pixels::new(size, Color::BLACK);
    let baseline = size.height / 2 + font_size * 3 / 8;
    font.paint(text, &mut pixels, Point::new(MARGIN, baseline), Color::WHITE);
    Stencil::new(&pixels)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_frame_names_ranks_and_files_or_the_squares_at_the_edge() {
        let name =
            |rules, cell, is_beside_row| coordinate(rules, cell, is_beside_row).unwrap_or_default();
        assert_eq!(
            [name(Rules::Russian, (7, 0), true), name(Rules::Russian, (0, 7), false)],
            ["1", "h"]
        );
        assert_eq!([0, 1].map(|row| name(Rules::International, (row, 9), true)), ["5", ""]);
    }
}
