//! Measures and paints text in whole pixels. A line is laid out word by word, so that a word can be
//! painted once and used wherever it stands.

use super::face::{self, Typeface};
use super::order::{self, Direction, Run};
use super::{raster, shaping};
use crate::gfx::{BitmapFont, Color, Glyph, Pixels, Point};
use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::rc::Rc;
use unicode_segmentation::UnicodeSegmentation;

#[derive(Clone, Debug)]
pub struct Font {
    pub(super) typeface: Typeface,
    size: i32,
    bitmap: Option<Rc<BitmapFont>>,
    /// Without one, each line has the direction of its own first letter.
    pub(super) paragraph: Option<Direction>,
}

/// What is seen between two spaces: runs from left to right. It looks the same in every line.
#[derive(Clone, Debug, Hash)]
pub struct Word(Vec<(String, Direction)>);

/// A run, and the pixels of the line that it takes.
pub(super) struct PlacedRun {
    pub run: Run,
    pub span: Range<i32>,
}

impl Hash for Font {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.typeface, self.size, self.bitmap.as_ref().map(Rc::as_ptr)).hash(state);
    }
}

impl Font {
    /// `size` is the em in pixels. With a `bitmap` font, `typeface` only fills in what it lacks.
    pub fn new(typeface: Typeface, size: i32, bitmap: Option<Rc<BitmapFont>>) -> Self {
        let size = bitmap.as_ref().map_or(size, |bitmap| bitmap.ascent).max(1);
        Self { typeface, size, bitmap, paragraph: None }
    }

    /// For the lines that `paragraph` is broken into, which all have its direction.
    pub fn for_paragraph(&self, paragraph: &str) -> Self {
        Self { paragraph: Some(Direction::of(paragraph)), ..self.clone() }
    }

    pub(super) fn size(&self) -> i32 {
        self.size
    }

    pub fn ascent(&self) -> i32 {
        let outline = (self.size as f32 * face::ASCENT).ceil() as i32;
        self.bitmap.as_ref().map_or(outline, |bitmap| bitmap.ascent)
    }

    pub fn height(&self) -> i32 {
        let outline = (self.size as f32 * face::DESCENT).ceil() as i32;
        self.ascent() + self.bitmap.as_ref().map_or(outline, |bitmap| bitmap.descent)
    }

    /// How far ink may reach past either end of a word, as the hook of a J does.
    pub fn overhang(&self) -> i32 {
        (self.size + 7) / 12
    }

    /// The words of `line` from left to right, each with the pixels that it takes.
    pub fn words(&self, line: &str) -> Vec<(Word, Range<i32>)> {
        let text = |placed: &PlacedRun| &line[placed.run.bytes.clone()];
        let mut words = Vec::new();
        for runs in self.place(line).split(|placed| text(placed) == " ") {
            if let (Some(first), Some(last)) = (runs.first(), runs.last()) {
                let parts = runs.iter().map(|part| (text(part).to_owned(), part.run.direction()));
                words.push((Word(parts.collect()), first.span.start..last.span.end));
            }
        }
        words
    }

    pub fn width(&self, line: &str) -> i32 {
        self.place(line).last().map_or(0, |last| last.span.end)
    }

    /// Paints `line` from `pen`, which lies at the left end of the baseline.
    pub fn paint(&self, line: &str, pixels: &mut Pixels, pen: Point, ink: Color) {
        for (word, span) in self.words(line) {
            self.paint_word(&word, pixels, pen + Point::new(span.start, 0), ink);
        }
    }

    pub fn paint_word(&self, Word(runs): &Word, pixels: &mut Pixels, mut pen: Point, ink: Color) {
        for (text, direction) in runs {
            if let Some(glyph) = self.bitmap_glyph(text, *direction) {
                // Bold is struck twice, as xterm does it.
                for x in pen.x..=pen.x + i32::from(self.typeface == Typeface::Bold) {
                    pixels.stencil(glyph.bounds.shifted(x, pen.y), &glyph.coverage, ink);
                }
            } else {
                let shaped = shaping::shape(self.typeface, text, *direction);
                raster::paint(&shaped, self.size as f32, pixels, pen, ink);
            }
            pen.x += self.run_width(text, *direction);
        }
    }

    /// The runs of `line` from left to right.
    pub(super) fn place(&self, line: &str) -> Vec<PlacedRun> {
        let mut runs = order::runs(line, self.paragraph);
        if self.bitmap.is_some() {
            runs = runs.into_iter().flat_map(|run| self.cut_at_bitmap_glyphs(line, run)).collect();
        }
        // Rounding a word's width can eat into the space after it.
        let space = self.run_width(" ", Direction::LeftToRight)
            + i32::from(self.bitmap.is_none() && self.typeface != Typeface::Mono);
        let mut placed = Vec::with_capacity(runs.len());
        let mut left = 0;
        for run in runs {
            let text = &line[run.bytes.clone()];
            let width = if text == " " { space } else { self.run_width(text, run.direction()) };
            placed.push(PlacedRun { run, span: left..left + width });
            left += width;
        }
        placed
    }

    /// Makes a run of each letter that the bitmap font has, and of the text between them.
    fn cut_at_bitmap_glyphs(&self, line: &str, run: Run) -> Vec<Run> {
        let mut runs: Vec<Run> = Vec::new();
        let mut follows_outline = false;
        for (offset, letter) in line[run.bytes.clone()].grapheme_indices(true) {
            let start = run.bytes.start + offset;
            let end = start + letter.len();
            let is_outline = self.bitmap_glyph(letter, run.direction()).is_none();
            match runs.last_mut() {
                Some(last) if is_outline && follows_outline => last.bytes.end = end,
                _ => runs.push(Run { bytes: start..end, level: run.level }),
            }
            follows_outline = is_outline;
        }
        runs
    }

    /// A core font cannot join, mirror or add marks, so it only serves for plain letters.
    pub(super) fn bitmap_glyph(&self, text: &str, direction: Direction) -> Option<&Glyph> {
        let bitmap = self.bitmap.as_ref()?;
        match direction {
            Direction::LeftToRight => bitmap.glyphs.get(&text.parse().ok()?),
            Direction::RightToLeft => None,
        }
    }

    fn run_width(&self, text: &str, direction: Direction) -> i32 {
        if let Some(glyph) = self.bitmap_glyph(text, direction) {
            return glyph.advance;
        }
        (shaping::shape(self.typeface, text, direction).width * self.size as f32).round() as i32
    }
}
