//! Wraps a note. Measuring 100,000 letters takes longer than a key may, so a line is measured only
//! when it is asked for. Until then its length is a guess, which is good enough for the scroll bar.

use super::boundaries::paragraph_at;
use super::line::{Layout, Line, as_shown};
use super::motion::Hand;
use crate::gfx::{Font, Typeface};
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::ops::Range;

/// In a longer paragraph, measuring begins at a guess so many lines before the one that is wanted.
const LINES_OF_RUN_UP: usize = 12;
/// More than fit into any line.
const MOST_BYTES_IN_A_LINE: usize = 1024;

#[derive(Clone, Copy)]
struct LineStart {
    place: usize,
    /// Whether the next line is known to start where this one ends.
    is_measured: bool,
}

impl LineStart {
    fn unmeasured(place: usize) -> Self {
        Self { place, is_measured: false }
    }
}

pub struct Wrapping {
    font: Font,
    width: i32,
    /// The text that the `starts` are of.
    text: String,
    /// In rising order. Each paragraph's start is among them.
    starts: Vec<LineStart>,
}

impl Default for Wrapping {
    fn default() -> Self {
        Self::new(Font::new(Typeface::Regular, 1, None), 0)
    }
}

impl Wrapping {
    fn new(font: Font, width: i32) -> Self {
        Self { font, width, text: String::new(), starts: vec![LineStart::unmeasured(0)] }
    }

    /// Another font or width makes it start afresh.
    pub fn fit(&mut self, font: &Font, width: i32) {
        let hasher = BuildHasherDefault::<DefaultHasher>::new();
        if width != self.width || hasher.hash_one(font) != hasher.hash_one(&self.font) {
            *self = Self::new(font.clone(), width);
        }
    }

    pub fn line_count(&self) -> usize {
        self.starts.len()
    }

    /// The number of the line that holds `place`. Measuring the lines before it may change that.
    pub fn number_at(&self, place: usize) -> usize {
        self.starts.partition_point(|start| start.place <= place) - 1
    }

    pub fn start_of(&self, number: usize) -> usize {
        self.starts.get(number).map_or(self.text.len(), |start| start.place)
    }

    /// Forgets what it knew of the lines in which `text` differs from the last one.
    fn follow(&mut self, text: &str) {
        if text == self.text {
            return;
        }
        let same_start = same_bytes(self.text.bytes(), text.bytes());
        let old_rest = self.text.as_bytes()[same_start..].iter().copied();
        let new_rest = text.as_bytes()[same_start..].iter().copied();
        let same_end = same_bytes(old_rest.rev(), new_rest.rev());

        // A word that has become shorter may now fit into the line before.
        let first = self.number_at(same_start).saturating_sub(1);
        let first_kept = self.number_at(self.text.len() - same_end) + 1;
        for start in &mut self.starts[first_kept..] {
            start.place = start.place + text.len() - self.text.len();
        }
        text.clone_into(&mut self.text);
        let mut guesses = self.guess(self.start_of(first)..self.start_of(first_kept));
        if first_kept == self.starts.len() && text.ends_with('\n') {
            guesses.push(LineStart::unmeasured(text.len()));
        }
        self.starts.splice(first..first_kept, guesses);
    }

    /// The starts of the lines in a `range` of the text, which begins with one.
    fn guess(&self, range: Range<usize>) -> Vec<LineStart> {
        let letters_in_a_line = (self.width * 2 / self.font.height()).max(1);
        let mut starts = vec![LineStart::unmeasured(range.start)];
        let mut room = letters_in_a_line;
        for (offset, letter) in self.text[range.clone()].char_indices() {
            if room == 0 {
                starts.push(LineStart::unmeasured(range.start + offset));
                room = letters_in_a_line;
            }
            room = if letter == '\n' { 0 } else { room - 1 };
        }
        starts
    }

    /// Returns the number of the line that holds `place`, which is then measured.
    fn measure_up_to(&mut self, place: usize) -> usize {
        let mut number = self.number_at(place);
        let earliest = number.saturating_sub(LINES_OF_RUN_UP);
        while number > earliest && !self.has_known_start(number) {
            number -= 1;
        }
        loop {
            self.measure(number);
            if self.number_at(place) == number {
                return number;
            }
            number += 1;
        }
    }

    fn has_known_start(&self, number: usize) -> bool {
        self.starts[number - 1].is_measured || self.text[..self.start_of(number)].ends_with('\n')
    }

    /// Puts the start of the next line where it belongs.
    fn measure(&mut self, number: usize) {
        if self.starts[number].is_measured {
            return;
        }
        self.starts[number].is_measured = true;
        let Some(next) = self.start_after(self.start_of(number)) else {
            return self.starts.truncate(number + 1);
        };
        let first_kept = self.starts.partition_point(|start| start.place < next);
        self.starts.drain(number + 1..first_kept);
        if self.starts.get(number + 1).is_none_or(|start| start.place != next) {
            self.starts.insert(number + 1, LineStart::unmeasured(next));
        }
    }

    /// It sets a line in the direction of its paragraph, which the paragraph's first letters decide.
    fn font_at(&self, place: usize) -> Font {
        let paragraph = &self.text[paragraph_at(&self.text, place)];
        self.font.for_paragraph(&paragraph[..paragraph.floor_char_boundary(MOST_BYTES_IN_A_LINE)])
    }

    /// The last line has none.
    fn start_after(&self, start: usize) -> Option<usize> {
        let reach = self.text.floor_char_boundary(start + MOST_BYTES_IN_A_LINE);
        let ahead = &self.text[start..reach];
        let newline = ahead.find('\n');
        let paragraph = as_shown(&ahead[..newline.unwrap_or(ahead.len())]);
        let (_, rest) = self.font.break_line(&paragraph, self.width);
        let end = start + paragraph.len() - rest.len();
        if self.text[end..].starts_with('\n') {
            Some(end + 1)
        } else if end < self.text.len() {
            Some(end)
        } else {
            None
        }
    }
}

impl Layout for Wrapping {
    fn line_at(&mut self, text: &str, place: usize) -> Line {
        self.follow(text);
        let number = self.measure_up_to(place);
        let start = self.start_of(number);
        let next = self.start_of(number + 1);
        let has_newline = text[start..next].ends_with('\n');
        let end = if has_newline { next - 1 } else { next };
        let mut line = Line::new(&self.font_at(start), text, start..end);
        line.is_wrapped = !has_newline && end < text.len();
        if line.forwards() == Hand::Left {
            line.indent = self.width - line.width();
        }
        line
    }
}

/// How many bytes the two begin with alike.
fn same_bytes(one: impl Iterator<Item = u8>, other: impl Iterator<Item = u8>) -> usize {
    one.zip(other).take_while(|(own, theirs)| own == theirs).count()
}
