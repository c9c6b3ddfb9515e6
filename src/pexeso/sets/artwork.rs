//! The faces that we draw ourselves: words, letters, dots and clocks.

use crate::gfx::{Color, Diagram, FittedText, Point, Rect, Size, Typeface};
use std::f32::consts::TAU;

pub const SQUARE: Size = Size::square(480);
pub const WIDE: Size = Size::new(640, 480);
/// The paper and the ink of a question, and of an answer.
pub const COLORS: [[Color; 2]; 2] =
    [[Color(0xe9f2fb), Color(0x17406b)], [Color(0xfff0c9), Color(0x6b2f10)]];
const RED: Color = Color(0xd2402f);
const BLUE: Color = Color(0x2a6fc0);

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Artwork {
    Words(String),
    /// On writing lines, which tell c from C. The Czech ch is one letter too.
    Letter(String),
    Dots(u32),
    /// Minutes after twelve.
    Clock(u32),
}

pub fn fitted(words: &str, card: Rect, most_size: i32) -> FittedText {
    FittedText::new(words, card.inset(card.height / 16, card.height / 16), most_size)
}

/// The size at which all these `texts` fit a `card`. One long sentence does not make them tiny:
/// it is left to be smaller than the others.
pub fn common_size(texts: impl Iterator<Item = String>, card: Rect) -> i32 {
    let least = card.height / 8;
    let mut size = i32::MAX;
    for text in texts {
        size = fitted(&text, card, size).size;
        if size <= least {
            return least;
        }
    }
    size
}

pub fn word_card(words: &str, size: Size, [paper, ink]: [Color; 2], most_size: i32) -> Diagram {
    let mut card = Diagram::new(size);
    card.block(size.into(), paper);
    card.text(&fitted(words, size.into(), most_size), ink);
    card
}

impl Artwork {
    pub fn draw(&self, size: Size, [paper, ink]: [Color; 2]) -> Diagram {
        let mut card = Diagram::new(size);
        let whole = Rect::from(size);
        card.block(whole, paper);
        match self {
            Self::Words(words) => return word_card(words, size, [paper, ink], i32::MAX),
            Self::Letter(letter) => {
                for (y, width) in [(78, 4), (144, 4), (342, 8)] {
                    card.block(Rect::new(40, y, size.width - 80, width), paper.mix(ink, 0.3));
                }
                card.label_in(Typeface::Mono, Point::new(size.width / 2, 207), 360, ink, letter);
            }
            &Self::Dots(count) => dots(&mut card, whole, count as i32),
            &Self::Clock(minutes) => clock(&mut card, whole, minutes as f32, ink),
        }
        card
    }
}

/// As on a die up to six, and then in rows of five, which change colour after each ten.
fn dots(card: &mut Diagram, whole: Rect, count: i32) {
    /// Cells of three by three.
    const PIPS: [&[i32]; 6] =
        [&[4], &[2, 6], &[2, 4, 6], &[0, 2, 6, 8], &[0, 2, 4, 6, 8], &[0, 2, 3, 5, 6, 8]];
    let (cells, columns, rows) = match PIPS.get(count as usize - 1) {
        Some(pips) => (pips.to_vec(), 3, 3),
        None => ((0..count).collect(), 5, (count + 4) / 5),
    };
    let pitch = (whole.width * 7 / 8) / columns.max(rows);
    for cell in cells {
        let offset = |index: i32, all: i32| (2 * index + 1 - all) * pitch / 2;
        let color = if cell / 10 % 2 == 0 { RED } else { BLUE };
        card.disc(
            whole.centre()
                + Point::new(offset(cell % columns, columns), offset(cell / columns, rows)),
            pitch * 2 / 5,
            color,
            color,
        );
    }
}

fn clock(card: &mut Diagram, whole: Rect, minutes: f32, ink: Color) {
    let at = |turns: f32, reach: f32| {
        (0.5 + reach * (TAU * turns).sin(), 0.5 - reach * (TAU * turns).cos())
    };
    card.disc(whole.centre(), 230, ink, ink);
    card.disc(whole.centre(), 218, Color::WHITE, Color::WHITE);
    for hour in 1..=12u8 {
        let turns = f32::from(hour) / 12.0;
        card.line(whole, &[at(turns, 0.425), at(turns, 0.45)], 0.014, ink);
        let (x, y) = at(turns, 0.345);
        let middle = Point::new((x * whole.width as f32) as i32, (y * whole.height as f32) as i32);
        card.label_in(Typeface::Bold, middle, 54, ink, &hour.to_string());
    }
    card.line(whole, &[at(0.0, 0.0), at(minutes / 60.0, 0.29)], 0.03, BLUE);
    card.line(whole, &[at(0.0, 0.0), at(minutes / 720.0, 0.185)], 0.052, RED);
    card.disc(whole.centre(), 16, ink, ink);
}
