//! Where a text cursor and a selection stand in a line. A letter is a grapheme cluster.

use super::font::{Font, PlacedRun};
use super::order::Direction;
use super::shaping;
use std::ops::Range;
use unicode_bidi::Level;
use unicode_segmentation::UnicodeSegmentation;

pub(super) struct Letter {
    pub bytes: Range<usize>,
    /// From the line's left edge.
    span: Range<i32>,
    level: Level,
}

impl Letter {
    pub fn width(&self) -> i32 {
        self.span.end - self.span.start
    }

    /// The edge at which a reader meets it.
    fn leading_edge(&self) -> i32 {
        if self.level.is_rtl() { self.span.end } else { self.span.start }
    }

    fn trailing_edge(&self) -> i32 {
        if self.level.is_rtl() { self.span.start } else { self.span.end }
    }
}

/// A place where the cursor can stand.
#[derive(Clone, Copy)]
struct Stop {
    byte: usize,
    x: i32,
}

impl Font {
    /// How far from the line's left edge a cursor at this `byte` stands.
    pub fn caret_x(&self, line: &str, byte: usize) -> i32 {
        let stops = self.stops(line);
        stops[index_of(&stops, byte)].x
    }

    /// The boundary between whole letters that is nearest to `x`.
    pub fn byte_at(&self, line: &str, x: i32) -> usize {
        let stops = self.stops(line);
        stops.iter().min_by_key(|stop| stop.x.abs_diff(x)).map_or(0, |stop| stop.byte)
    }

    /// The stretches that the bytes of `range` cover, from left to right.
    pub fn selection_spans(&self, line: &str, range: Range<usize>) -> Vec<Range<i32>> {
        let mut letters = self.letters(line);
        letters.retain(|letter| range.contains(&letter.bytes.start) && letter.width() > 0);
        letters.sort_by_key(|letter| letter.span.start);
        let mut spans: Vec<Range<i32>> = Vec::new();
        for Letter { span, .. } in letters {
            match spans.last_mut() {
                Some(last) if last.end >= span.start => last.end = last.end.max(span.end),
                _ => spans.push(span),
            }
        }
        spans
    }

    /// The cursor's next place to the right or left, unless it is at that end of the line.
    pub fn step_visually(&self, line: &str, byte: usize, rightwards: bool) -> Option<usize> {
        let stops = self.stops(line);
        let index = index_of(&stops, byte);
        let next = if rightwards { index + 1 } else { index.checked_sub(1)? };
        stops.get(next).map(|stop| stop.byte)
    }

    /// From left to right, one for each boundary. Where the direction changes, the two letters at a
    /// boundary lie apart. The cursor then keeps to the one that is nearer to the line's own
    /// direction, which gives every gap between letters exactly one stop.
    fn stops(&self, line: &str) -> Vec<Stop> {
        let level = self.paragraph.unwrap_or_else(|| Direction::of(line)).level();
        let width = self.width(line);
        let (start, end) = if level.is_rtl() { (width, 0) } else { (0, width) };
        // The line's two ends count as letters of no width.
        let mut letters = vec![Letter { bytes: 0..0, span: start..start, level }];
        letters.extend(self.letters(line));
        letters.push(Letter { bytes: line.len()..line.len(), span: end..end, level });
        let mut stops = Vec::new();
        for [before, after] in letters.array_windows() {
            let keeps_to_before = before.level <= after.level;
            let x = if keeps_to_before { before.trailing_edge() } else { after.leading_edge() };
            stops.push(Stop { byte: after.bytes.start, x });
        }
        if level.is_rtl() {
            stops.reverse();
        }
        stops.sort_by_key(|stop| stop.x);
        stops
    }

    /// In the order in which they are read.
    pub(super) fn letters(&self, line: &str) -> Vec<Letter> {
        let mut parts = Vec::new();
        for placed in self.place(line) {
            self.divide(line, placed, &mut parts);
        }
        parts.sort_by_key(|part| part.bytes.start);
        // A letter can lie in several runs, as a space with an accent does.
        let mut letters = Vec::new();
        let mut parts = parts.into_iter().peekable();
        for (start, text) in line.grapheme_indices(true) {
            let bytes = start..start + text.len();
            let Some(mut letter) = parts.next_if(|part| part.bytes.start < bytes.end) else {
                continue;
            };
            while let Some(part) = parts.next_if(|part| part.bytes.start < bytes.end) {
                if part.level == letter.level {
                    letter.span.start = letter.span.start.min(part.span.start);
                    letter.span.end = letter.span.end.max(part.span.end);
                }
            }
            letters.push(Letter { bytes, ..letter });
        }
        letters
    }

    /// Adds the letters of a run to `letters`. Those of a ligature share its width evenly.
    fn divide(&self, line: &str, PlacedRun { run, span }: PlacedRun, letters: &mut Vec<Letter>) {
        let text = &line[run.bytes.clone()];
        let level = run.level;
        if text == " " || self.bitmap_glyph(text, run.direction()).is_some() {
            letters.push(Letter { bytes: run.bytes, span, level });
            return;
        }
        let shaped = shaping::shape(self.typeface, text, run.direction());
        for cluster in shaped.clusters(text.len()) {
            let joined = &text[cluster.bytes.clone()];
            let count = joined.graphemes(true).count();
            let share = (cluster.span.end - cluster.span.start) / count as f32;
            let edge = |shares: usize| {
                let ems = cluster.span.start + share * shares as f32;
                span.start + (ems * self.size() as f32).round() as i32
            };
            for (index, (offset, letter)) in joined.grapheme_indices(true).enumerate() {
                let start = run.bytes.start + cluster.bytes.start + offset;
                let place = if level.is_rtl() { count - 1 - index } else { index };
                let span = edge(place)..edge(place + 1);
                letters.push(Letter { bytes: start..start + letter.len(), span, level });
            }
        }
    }
}

/// Of the stop at `byte`, or before the letter that it lies in.
fn index_of(stops: &[Stop], byte: usize) -> usize {
    let earlier = (0..stops.len()).filter(|&index| stops[index].byte <= byte);
    earlier.max_by_key(|&index| stops[index].byte).unwrap_or(0)
}
