//! Cuts and wraps lines, always between whole letters.

use super::font::Font;
use unicode_script::{Script, UnicodeScript};
use unicode_segmentation::UnicodeSegmentation;

/// Ideographs, kana and most emoji come after this, and the scripts that use spaces before it.
const FIRST_IDEOGRAPH: char = '\u{2e80}';

impl Font {
    /// The longest start of `line` that is at most `width` wide.
    pub fn head<'a>(&self, line: &'a str, width: i32) -> &'a str {
        // Doubling keeps the cost in proportion to the answer, however long the line.
        let mut reach = 16 + 4 * (width / self.size()).max(0) as usize;
        let near = loop {
            let near = &line[..line.floor_char_boundary(reach)];
            if self.width(near) > width {
                break near;
            }
            if near.len() == line.len() {
                return line;
            }
            reach *= 2;
        };
        // A letter at the end may be wider or narrower than amid others, so their sum is a guess.
        let letters = self.letters(near);
        let mut count = 0;
        let mut filled = 0;
        while count + 1 < letters.len() && filled + letters[count].width() <= width {
            filled += letters[count].width();
            count += 1;
        }
        let first = |count: usize| &line[..letters.get(count).map_or(0, |next| next.bytes.start)];
        while count + 1 < letters.len() && self.width(first(count + 1)) <= width {
            count += 1;
        }
        while count > 0 && self.width(first(count)) > width {
            count -= 1;
        }
        first(count)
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
        let cuts: Vec<usize> = line.grapheme_indices(true).map(|(cut, _)| cut).collect();
        let tail = |cut: usize| format!("{}{}", if cut > 0 { "…" } else { "" }, &line[cut..]);
        let too_wide = cuts.partition_point(|&cut| self.width(&tail(cut)) > width);
        tail(cuts.get(too_wide).copied().unwrap_or(line.len()))
    }

    /// The first line of `paragraph` at this `width`, and the rest. It takes at least one letter.
    pub fn break_line<'a>(&self, paragraph: &'a str, width: i32) -> (&'a str, &'a str) {
        let fitting = self.head(paragraph, width).len();
        let end = if fitting == paragraph.len() || paragraph[fitting..].starts_with(' ') {
            fitting
        } else {
            let space = paragraph[..fitting].rfind(' ').filter(|&space| space > 0);
            space.max(last_break_among_ideographs(paragraph, fitting)).unwrap_or(fitting)
        };
        let first_letter = paragraph.graphemes(true).next().map_or(0, str::len);
        let (line, rest) = paragraph.split_at(end.max(first_letter));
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
}

/// The last place up to `limit` where text without spaces may break. Unicode's rules keep a full
/// stop from beginning a line, and an opening bracket from ending one.
fn last_break_among_ideographs(paragraph: &str, limit: usize) -> Option<usize> {
    let is_unspaced =
        |character: char| character >= FIRST_IDEOGRAPH && character.script() != Script::Hangul;
    let near = &paragraph[..paragraph.ceil_char_boundary(limit + 1)];
    if !near.contains(is_unspaced) {
        return None;
    }
    let letter_starts: Vec<usize> = near.grapheme_indices(true).map(|(start, _)| start).collect();
    let is_wanted = |&place: &usize| {
        let (before, after) = near.split_at(place);
        letter_starts.binary_search(&place).is_ok()
            && !before.ends_with(' ')
            && (before.ends_with(is_unspaced) || after.starts_with(is_unspaced))
    };
    unicode_linebreak::linebreaks(near).map(|(place, _)| place).filter(is_wanted).last()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Typeface;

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
