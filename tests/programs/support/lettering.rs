//! Finds words in a picture of a window, by painting them as the programs do.

use super::{Area, Shot};
use swash::FontRef;
use swash::scale::{Render, ScaleContext, Source};
use swash::shape::ShapeContext;
use swash::zeno::Vector;

#[derive(Clone, Copy)]
enum Weight {
    Regular,
    Bold,
}

/// The theme's styles at 96 dpi, with their sizes in pixels, from the most prominent down.
const STYLES: [(Weight, usize); 5] = [
    (Weight::Bold, 26),
    (Weight::Bold, 16),
    (Weight::Bold, 14),
    (Weight::Regular, 14),
    (Weight::Regular, 12),
];
/// So many blank pixels on either side tell a word from a part of a longer one.
const MARGIN: usize = 3;
/// Of 255. The programs paint letters in eight levels.
const MOST_DIFFERENCE: i32 = 40;
/// Of 255, between the ink and the ground.
const LEAST_CONTRAST: i32 = 40;

/// A line of words in each of the styles.
pub struct Lettering(Vec<Stencil>);

impl Lettering {
    pub fn new(line: &str) -> Self {
        Self(STYLES.iter().map(|&(weight, size)| Stencil::paint(line, weight, size)).collect())
    }

    /// Its places in any colours, in reading order. Only the most prominent style that it has in
    /// the picture counts, so that a button's label is found and not a remark that names it.
    pub fn places(&self, shot: &Shot) -> Vec<Area> {
        let mut by_style = self.0.iter().map(|stencil| stencil.places(shot));
        by_style.find(|places| !places.is_empty()).unwrap_or_default()
    }
}

struct Stencil {
    width: usize,
    height: usize,
    /// How much of each pixel the letters cover, of 255, row by row.
    coverage: Vec<u8>,
}

impl Stencil {
    fn paint(line: &str, weight: Weight, size: usize) -> Self {
        let data = match weight {
            Weight::Regular => dejavu::sans::regular(),
            Weight::Bold => dejavu::sans::bold(),
        };
        let font = FontRef::from_index(data, 0).unwrap();
        let (glyphs, line_width) = lay_out(line, font, size as f32);
        let width = line_width + 2 * MARGIN;
        let height = size + size / 4;
        let baseline = size as i32;
        let mut coverage = vec![0u8; width * height];
        let mut context = ScaleContext::new();
        let mut scaler = context.builder(font).size(size as f32).hint(true).build();
        for glyph in glyphs {
            let offset = Vector::new(glyph.x.fract(), 0.0);
            let mut render = Render::new(&[Source::Outline]);
            let image = render.offset(offset).render(&mut scaler, glyph.id).unwrap();
            let place = image.placement;
            for (index, &share) in image.data.iter().enumerate() {
                let column = index as i32 % place.width as i32;
                let row = index as i32 / place.width as i32;
                let x = MARGIN as i32 + glyph.x as i32 + place.left + column;
                let y = baseline - place.top + row;
                let pixel = &mut coverage[y as usize * width + x as usize];
                *pixel += (u32::from(255 - *pixel) * u32::from(share) / 255) as u8;
            }
        }
        Self { width, height, coverage }
    }

    fn places(&self, shot: &Shot) -> Vec<Area> {
        let (width, height) = shot.size();
        let darkest = (0..self.coverage.len()).max_by_key(|&index| self.coverage[index]).unwrap();
        let to_darkest = darkest / self.width * width + darkest % self.width;
        let mut places = Vec::new();
        for top in 0..height.saturating_sub(self.height) {
            for left in 0..width.saturating_sub(self.width) {
                let ground = shot.pixels[top * width + left];
                let ink = shot.pixels[top * width + left + to_darkest];
                if ground == ink {
                    continue;
                }
                let place = Area { left, top, width: self.width, height: self.height };
                if self.is_at(shot, place, darkest) {
                    places.push(place);
                }
            }
        }
        places
    }

    /// The ground is read from the first pixel, which is blank, and the ink from the `darkest`.
    fn is_at(&self, shot: &Shot, place: Area, darkest: usize) -> bool {
        let green = |index: usize| {
            let color = shot.at((place.left + index % self.width, place.top + index / self.width));
            (color >> 8 & 0xff) as i32
        };
        let ground = green(0);
        let contrast = (green(darkest) - ground) * 255 / i32::from(self.coverage[darkest]);
        if contrast.abs() < LEAST_CONTRAST {
            return false;
        }
        // The middle rows come first, since they differ soonest.
        let middle = self.coverage.len() / 2;
        (middle..self.coverage.len()).chain(0..middle).all(|index| {
            let share = (green(index) - ground) * 255 / contrast;
            (share - i32::from(self.coverage[index])).abs() <= MOST_DIFFERENCE
        })
    }
}

struct Glyph {
    id: swash::GlyphId,
    /// From the start of the line.
    x: f32,
}

/// Gives the glyphs and the width of the line. Each word begins on a whole pixel.
fn lay_out(line: &str, font: FontRef<'_>, size: f32) -> (Vec<Glyph>, usize) {
    let space = shape(" ", font, size).1 + 1;
    let mut glyphs = Vec::new();
    let mut start = 0;
    for word in line.split(' ') {
        let (letters, width) = shape(word, font, size);
        for letter in letters {
            glyphs.push(Glyph { x: start as f32 + letter.x, ..letter });
        }
        start += width + space;
    }
    (glyphs, start - space)
}

fn shape(word: &str, font: FontRef<'_>, size: f32) -> (Vec<Glyph>, usize) {
    let mut context = ShapeContext::new();
    let mut shaper = context.builder(font).size(size).features(&[("liga", 0)]).build();
    let mut glyphs = Vec::new();
    let mut pen = 0.0;
    shaper.add_str(word);
    shaper.shape_with(|cluster| {
        for glyph in cluster.glyphs {
            glyphs.push(Glyph { id: glyph.id, x: pen + glyph.x });
            pen += glyph.advance;
        }
    });
    (glyphs, pen.round() as usize)
}
