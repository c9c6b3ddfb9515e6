//! Measures, breaks and paints text. A line is laid out word by word, so that a word can be
//! painted once and used wherever it stands.

use super::outline_font::{self, Typeface};
use crate::gfx::{BitmapFont, Color, Pixels, Point};
use std::hash::{Hash, Hasher};
use std::rc::Rc;

#[derive(Clone, Debug)]
pub struct Font {
    typeface: Typeface,
    size: i32,
    bitmap: Option<Rc<BitmapFont>>,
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
        Self { typeface, size, bitmap }
    }

    pub fn ascent(&self) -> i32 {
        let outline = (self.size as f32 * outline_font::ASCENT).ceil() as i32;
        self.bitmap.as_ref().map_or(outline, |bitmap| bitmap.ascent)
    }

    pub fn height(&self) -> i32 {
        let outline = (self.size as f32 * outline_font::DESCENT).ceil() as i32;
        self.ascent() + self.bitmap.as_ref().map_or(outline, |bitmap| bitmap.descent)
    }

    /// How far ink may reach past either end of a word, as the hook of a J does.
    pub fn overhang(&self) -> i32 {
        (self.size + 7) / 12
    }

    /// Each word of `line`, with where it starts and how wide it is.
    pub fn words<'a>(&self, line: &'a str) -> impl Iterator<Item = (&'a str, i32, i32)> {
        // Rounding a word's width can eat into the space after it.
        let space = self.word_width(" ")
            + i32::from(self.bitmap.is_none() && self.typeface != Typeface::Mono);
        line.split(' ').scan(0, move |pen, word| {
            let start = *pen;
            let width = self.word_width(word);
            *pen += width + space;
            Some((word, start, width))
        })
    }

    pub fn width(&self, line: &str) -> i32 {
        self.words(line).last().map_or(0, |(_, start, width)| start + width)
    }

    /// The longest start of `line` that is at most `width` wide.
    pub fn head<'a>(&self, line: &'a str, width: i32) -> &'a str {
        // Doubling keeps the cost in proportion to the answer, however long the line.
        let mut reach = 64;
        while reach < line.len() && self.width(&line[..line.floor_char_boundary(reach)]) <= width {
            reach *= 2;
        }
        let near = &line[..line.floor_char_boundary(reach)];
        if self.width(near) <= width {
            return near;
        }
        let cuts: Vec<usize> = near.char_indices().map(|(cut, _)| cut).collect();
        let fitting = cuts.partition_point(|&cut| self.width(&line[..cut]) <= width);
        &line[..cuts[..fitting].last().copied().unwrap_or(0)]
    }

    /// `line`, cut short with an ellipsis if it is wider than `width`.
    pub fn elide(&self, line: &str, width: i32) -> String {
        if self.head(line, width).len() == line.len() {
            return line.to_owned();
        }
        format!("{}…", self.head(line, width - self.width("…")).trim_end())
    }

    /// Like `elide`, but keeps the end, as a path needs.
    pub fn elide_start(&self, line: &str, width: i32) -> String {
        let cuts: Vec<usize> = line.char_indices().map(|(cut, _)| cut).collect();
        let tail = |cut: usize| format!("{}{}", if cut > 0 { "…" } else { "" }, &line[cut..]);
        let too_wide = cuts.partition_point(|&cut| self.width(&tail(cut)) > width);
        tail(cuts.get(too_wide).copied().unwrap_or(line.len()))
    }

    /// The first line of `paragraph` at this `width`, and the rest. It takes at least one character.
    pub fn break_line<'a>(&self, paragraph: &'a str, width: i32) -> (&'a str, &'a str) {
        let head = self.head(paragraph, width);
        let end = if head.len() == paragraph.len() || paragraph[head.len()..].starts_with(' ') {
            head.len()
        } else {
            head.rfind(' ').filter(|&space| space > 0).unwrap_or(head.len())
        };
        let (line, rest) = paragraph.split_at(paragraph.ceil_char_boundary(end.max(1)));
        (line, rest.trim_start_matches(' '))
    }

    pub fn wrap<'a>(&self, paragraph: &'a str, width: i32) -> impl Iterator<Item = &'a str> {
        let mut left = Some(paragraph);
        std::iter::from_fn(move || {
            let (line, rest) = self.break_line(left?, width);
            left = if rest.is_empty() { None } else { Some(rest) };
            Some(line)
        })
    }

    /// Paints `word` from `pen`, which lies on the baseline.
    pub fn paint(&self, word: &str, pixels: &mut Pixels, mut pen: Point, ink: Color) {
        let Some(bitmap) = &self.bitmap else {
            return outline_font::paint(self.typeface, self.size, word, pixels, pen, ink);
        };
        for letter in word.chars() {
            let text = letter.to_string();
            match bitmap.glyphs.get(&letter) {
                Some(glyph) => {
                    // Bold is struck twice, as xterm does it.
                    for x in pen.x..=pen.x + i32::from(self.typeface == Typeface::Bold) {
                        pixels.stencil(glyph.bounds.shifted(x, pen.y), &glyph.coverage, ink);
                    }
                }
                None => outline_font::paint(self.typeface, self.size, &text, pixels, pen, ink),
            }
            pen.x += self.word_width(&text);
        }
    }

    fn word_width(&self, word: &str) -> i32 {
        let outline = |text: &str| outline_font::width(self.typeface, self.size, text);
        let Some(bitmap) = &self.bitmap else { return outline(word) };
        let advance = |letter: char| match bitmap.glyphs.get(&letter) {
            Some(glyph) => glyph.advance,
            None => outline(&letter.to_string()),
        };
        word.chars().map(advance).sum()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mono() -> (Font, impl Fn(usize) -> i32) {
        let font = Font::new(Typeface::Mono, 20, None);
        (font.clone(), move |letters| font.width(&"x".repeat(letters)))
    }

    #[test]
    fn lines_break_at_spaces_and_inside_words_that_are_too_long() {
        let (font, letters) = mono();
        let lines: Vec<&str> = font.wrap("one two three žluťoučký", letters(7) + 2).collect();
        assert_eq!(lines, ["one two", "three", "žluťouč", "ký"]);
    }

    #[test]
    fn wrapping_ends_even_without_room() {
        let (font, _) = mono();
        assert_eq!(font.wrap("až b", -5).collect::<Vec<_>>(), ["a", "ž", "b"]);
        assert_eq!(font.wrap("", 100).collect::<Vec<_>>(), [""]);
    }

    #[test]
    fn only_what_is_too_wide_is_elided() {
        let (font, letters) = mono();
        assert_eq!(font.elide("abcde", letters(5)), "abcde");
        assert_eq!(font.elide(&"abcdef".repeat(100), letters(5) + 2), "abcd…");
    }
}
