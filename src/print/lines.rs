//! Breaks a paragraph into lines, and draws them.

use super::paragraph::{Paragraph, Role};
use crate::gfx::pdf::{Document, TextRun};
use crate::gfx::{Color, Direction, Typeface};
use glam::Vec2;
use unicode_segmentation::UnicodeSegmentation;

/// The em of the text, which is nine points and a half.
pub const TEXT_SIZE: f32 = 33.5;
/// The rest are in ems.
const LEADING: f32 = 1.32;
const BASELINE: f32 = 1.0;
const INDENT: f32 = 1.3;
/// A line whose spaces would grow by more stays short.
const MOST_STRETCH: f32 = 0.75;
/// Scripts without spaces come after it.
const FIRST_IDEOGRAPH: char = '\u{2e80}';

#[derive(Clone, Copy, PartialEq, Eq)]
enum Alignment {
    Justified,
    Centred,
    /// A paragraph of more than one line is justified.
    CentredIfShort,
}

/// Lengths are in ems of the text.
struct Look {
    size: f32,
    alignment: Alignment,
    indent: f32,
    first_indent: f32,
    space_above: f32,
}

impl Role {
    fn look(self) -> Look {
        use Alignment::{Centred, CentredIfShort, Justified};
        let text = Look {
            size: 1.0,
            alignment: Justified,
            indent: 0.0,
            first_indent: 0.0,
            space_above: 0.3,
        };
        match self {
            Self::Heading => Look { size: 1.12, alignment: Centred, space_above: 2.0, ..text },
            Self::Subheading => Look { size: 0.92, alignment: Centred, space_above: 0.0, ..text },
            Self::MainLine => text,
            Self::Note => Look { first_indent: INDENT, ..text },
            Self::Variation { depth } => {
                let indent = INDENT * depth as f32;
                Look { size: 0.92, indent, first_indent: indent, space_above: 0.2, ..text }
            }
            Self::Caption => Look { size: 0.88, alignment: Centred, space_above: 0.0, ..text },
            Self::SolutionHeading => Look { alignment: Centred, space_above: 1.2, ..text },
            Self::Solution => Look { alignment: CentredIfShort, space_above: 0.1, ..text },
        }
    }

    /// In ems of the text.
    pub(super) fn space_above(self) -> f32 {
        self.look().space_above
    }
}

pub struct Line {
    runs: Vec<(Typeface, String)>,
    direction: Direction,
    size: f32,
    left: f32,
    stretch: f32,
}

/// Text within which no line ends.
struct Piece<'a> {
    typeface: Typeface,
    text: &'a str,
    width: f32,
    /// Of the space before it. The later pieces of a word have none.
    gap: f32,
}

impl Line {
    pub fn height(&self) -> f32 {
        self.size * LEADING
    }

    /// `corner` is at the top of the line, on the left of its column.
    pub fn draw(&self, document: &mut Document, corner: Vec2) {
        let mut pen = corner + Vec2::new(self.left, self.size * BASELINE);
        for (typeface, text) in &self.runs {
            let run = TextRun {
                text,
                typeface: *typeface,
                paragraph: self.direction,
                size: self.size,
                stretch: self.stretch,
            };
            pen.x += document.run(run, pen, Color::BLACK);
        }
    }
}

impl Paragraph {
    /// `em` is the size of the ordinary text round it.
    pub(super) fn lines(&self, width: f32, em: f32) -> Vec<Line> {
        let look = self.role.look();
        let size = look.size * em;
        let direction = self.direction();
        let pieces = self.pieces(size, width - look.indent.max(look.first_indent) * em);
        let mut rest = &pieces[..];
        let mut lines = Vec::new();
        while !rest.is_empty() {
            let indent = em * if lines.is_empty() { look.first_indent } else { look.indent };
            let (count, filled) = fitting(rest, width - indent);
            let runs = runs_of(&rest[..count]);
            rest = &rest[count..];
            let spare = width - indent - filled;
            let spaces: usize = runs.iter().map(|(_, text)| text.matches(' ').count()).sum();
            let stretch = spare / spaces.max(1) as f32;
            let is_centred = match look.alignment {
                Alignment::Justified => false,
                Alignment::Centred => true,
                Alignment::CentredIfShort => lines.is_empty() && rest.is_empty(),
            };
            let is_justified = !is_centred && !rest.is_empty() && stretch <= MOST_STRETCH * size;
            let left = match direction {
                _ if is_centred => spare / 2.0,
                Direction::LeftToRight => indent,
                Direction::RightToLeft if is_justified => 0.0,
                Direction::RightToLeft => spare,
            };
            let stretch = if is_justified { stretch } else { 0.0 };
            lines.push(Line { runs, direction, size, left, stretch });
        }
        lines
    }

    /// Moves are read from the left, so only a paragraph of one face can have the other direction.
    fn direction(&self) -> Direction {
        let has_one_face = self.words.windows(2).all(|pair| pair[0].typeface == pair[1].typeface);
        let first = self.words.iter().find(|word| word.text.contains(char::is_alphabetic));
        match first {
            Some(word) if has_one_face => Direction::of(&word.text),
            _ => Direction::LeftToRight,
        }
    }

    fn pieces(&self, size: f32, room: f32) -> Vec<Piece<'_>> {
        let mut pieces: Vec<Piece<'_>> = Vec::new();
        for word in &self.words {
            let typeface = word.typeface;
            let width_of = |text: &str| TextRun::new(text, typeface, size).width();
            let before = pieces.last().map_or(typeface, |piece| piece.typeface);
            let mut gap = TextRun::new(" ", before, size).width();
            for part in unbreakable_parts(&word.text) {
                let width = width_of(part);
                if width <= room {
                    pieces.push(Piece { typeface, text: part, width, gap });
                    gap = 0.0;
                    continue;
                }
                for letter in part.graphemes(true) {
                    pieces.push(Piece { typeface, text: letter, width: width_of(letter), gap });
                    gap = 0.0;
                }
            }
        }
        pieces
    }
}

/// A hyphen is no place for a break, since notes are full of moves such as 11-15.
fn unbreakable_parts(word: &str) -> Vec<&str> {
    if word.chars().all(|letter| letter < FIRST_IDEOGRAPH) {
        return vec![word];
    }
    let mut parts = Vec::new();
    let mut start = 0;
    for (end, _) in unicode_linebreak::linebreaks(word) {
        parts.push(&word[start..end]);
        start = end;
    }
    parts
}

/// How many of the `pieces` go into one line, and their width. It takes at least one.
fn fitting(pieces: &[Piece<'_>], room: f32) -> (usize, f32) {
    let mut count = 1;
    let mut filled = pieces[0].width;
    while let Some(next) = pieces.get(count)
        && filled + next.gap + next.width <= room
    {
        filled += next.gap + next.width;
        count += 1;
    }
    (count, filled)
}

fn runs_of(pieces: &[Piece<'_>]) -> Vec<(Typeface, String)> {
    let mut runs: Vec<(Typeface, String)> = Vec::new();
    for piece in pieces {
        if let Some((typeface, text)) = runs.last_mut() {
            if piece.gap > 0.0 {
                text.push(' ');
            }
            if *typeface == piece.typeface {
                *text += piece.text;
                continue;
            }
        }
        runs.push((piece.typeface, piece.text.to_owned()));
    }
    runs
}
