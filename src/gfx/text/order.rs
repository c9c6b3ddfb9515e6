//! Puts the parts of a line in the order in which they are seen, by Unicode's bidirectional
//! algorithm.

use std::ops::Range;
use unicode_bidi::{Level, ParagraphBidiInfo};

/// No character before Hebrew's has a say in the direction.
const FIRST_RIGHT_TO_LEFT: char = '\u{590}';

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Direction {
    LeftToRight,
    RightToLeft,
}

impl Direction {
    /// That of its first letter that has one.
    pub fn of(paragraph: &str) -> Self {
        match unicode_bidi::get_base_direction(paragraph) {
            unicode_bidi::Direction::Rtl => Self::RightToLeft,
            _ => Self::LeftToRight,
        }
    }

    pub(super) fn level(self) -> Level {
        match self {
            Self::LeftToRight => Level::ltr(),
            Self::RightToLeft => Level::rtl(),
        }
    }
}

/// One space, or text of one direction with no space in it.
#[derive(Clone, Debug)]
pub(super) struct Run {
    pub bytes: Range<usize>,
    /// How deep it lies in text of the other direction.
    pub level: Level,
}

impl Run {
    pub fn direction(&self) -> Direction {
        if self.level.is_rtl() { Direction::RightToLeft } else { Direction::LeftToRight }
    }
}

/// From left to right. With no word on its `paragraph`, a line has its own direction.
pub(super) fn runs(line: &str, paragraph: Option<Direction>) -> Vec<Run> {
    let mut runs = Vec::new();
    let is_plain = paragraph != Some(Direction::RightToLeft)
        && line.chars().all(|character| character < FIRST_RIGHT_TO_LEFT);
    if is_plain || line.is_empty() {
        cut_at_spaces(line, 0..line.len(), Level::ltr(), &mut runs);
        return runs;
    }
    let direction = paragraph.unwrap_or_else(|| Direction::of(line));
    let analysis = ParagraphBidiInfo::new(line, Some(direction.level()));
    let (levels, stretches) = analysis.visual_runs(0..line.len());
    for stretch in stretches {
        let first = runs.len();
        let level = levels[stretch.start];
        cut_at_spaces(line, stretch, level, &mut runs);
        if level.is_rtl() {
            runs[first..].reverse();
        }
    }
    runs
}

fn cut_at_spaces(line: &str, stretch: Range<usize>, level: Level, runs: &mut Vec<Run>) {
    let mut start = stretch.start;
    while start < stretch.end {
        let space = line[start..stretch.end].find(' ');
        let end = space.map_or(stretch.end, |offset| start + offset.max(1));
        runs.push(Run { bytes: start..end, level });
        start = end;
    }
}
