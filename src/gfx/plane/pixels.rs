//! An opaque picture in memory.

use crate::gfx::{Color, Point, Rect, Size};
use image::codecs::png::PngEncoder;
use image::{ExtendedColorType, ImageEncoder, ImageResult};

#[derive(Clone, Debug, Eq)]
pub struct Pixels {
    size: Size,
    colors: Vec<Color>,
}

impl PartialEq for Pixels {
    fn eq(&self, other: &Self) -> bool {
        self.size == other.size && are_equal(&self.colors, &other.colors)
    }
}

/// As words they are compared many at a time.
fn are_equal(some: &[Color], others: &[Color]) -> bool {
    bytemuck::cast_slice::<Color, u32>(some) == bytemuck::cast_slice::<Color, u32>(others)
}

impl Pixels {
    pub fn new(size: Size, ground: Color) -> Self {
        Self { size, colors: vec![ground; size.area()] }
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Row by row from the top.
    pub fn colors_mut(&mut self) -> &mut [Color] {
        &mut self.colors
    }

    pub fn row(&self, y: i32) -> &[Color] {
        &self.colors[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    pub fn row_mut(&mut self, y: i32) -> &mut [Color] {
        &mut self.colors[(y * self.size.width) as usize..][..self.size.width as usize]
    }

    pub fn fill(&mut self, rect: Rect, color: Color) {
        let rect = rect.intersect(self.size.into());
        if rect.is_empty() {
            return;
        }
        for y in rect.y..rect.bottom() {
            self.row_mut(y)[rect.x as usize..rect.right() as usize].fill(color);
        }
    }

    /// Fills what is visible of `target` with the part of `source` that starts at `from`. That part
    /// must lie within `source`.
    pub fn copy(&mut self, target: Rect, source: &Self, from: Point) {
        let visible = target.intersect(self.size.into());
        if visible.is_empty() {
            return;
        }
        let from = from + (visible.origin() - target.origin());
        for line in 0..visible.height {
            let colors = &source.row(from.y + line)[from.x as usize..][..visible.width as usize];
            self.row_mut(visible.y + line)[visible.x as usize..visible.right() as usize]
                .copy_from_slice(colors);
        }
    }

    /// Paints `ink` through `coverage`, which holds one byte for each pixel of `rect`.
    pub fn stencil(&mut self, rect: Rect, coverage: &[u8], ink: Color) {
        let visible = rect.intersect(self.size.into());
        for y in visible.y..visible.bottom() {
            for x in visible.x..visible.right() {
                let share = coverage[((y - rect.y) * rect.width + x - rect.x) as usize];
                let pixel = &mut self.row_mut(y)[x as usize];
                *pixel = pixel.mix(ink, f32::from(share) / 255.0);
            }
        }
    }

    pub fn only_color(&self, part: Rect) -> Option<Color> {
        let mut colors = self.rows_in(part).flatten();
        colors.next().copied().filter(|first| colors.all(|color| color == first))
    }

    pub fn rows_in(&self, part: Rect) -> impl Iterator<Item = &[Color]> {
        (part.y..part.bottom()).map(move |y| &self.row(y)[part.x as usize..part.right() as usize])
    }

    /// The rectangle around the pixels of `part` that differ from those of `old`.
    pub fn changed_part(&self, old: &Self, part: Rect) -> Rect {
        let mut changed = Rect::default();
        for (y, (new, old)) in (part.y..).zip(self.rows_in(part).zip(old.rows_in(part))) {
            if are_equal(new, old) {
                continue;
            }
            // Only a pixel outside the columns that are known to differ can widen them.
            let mut left = new.len();
            let mut right = 0;
            if !changed.is_empty() {
                left = (changed.x - part.x) as usize;
                right = (changed.right() - part.x) as usize;
            }
            if !are_equal(&new[..left], &old[..left]) {
                left = new.iter().zip(old).take_while(|(new, old)| new == old).count();
            }
            if !are_equal(&new[right..], &old[right..]) {
                right = new.len()
                    - new.iter().zip(old).rev().take_while(|(new, old)| new == old).count();
            }
            changed = changed.union(Rect::new(part.x + left as i32, y, (right - left) as i32, 1));
        }
        changed
    }

    pub fn to_png(&self) -> ImageResult<Vec<u8>> {
        let rgb: Vec<u8> = self.colors.iter().flat_map(|color| color.rgb()).collect();
        let width = self.size.width as u32;
        let height = self.size.height as u32;
        let mut png = Vec::new();
        PngEncoder::new(&mut png).write_image(&rgb, width, height, ExtendedColorType::Rgb8)?;
        Ok(png)
    }
}
