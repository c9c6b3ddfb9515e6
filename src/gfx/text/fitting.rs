//! Bold text that is as large as its room allows.

use super::order::Direction;
use crate::gfx::{Font, Point, Rect, Typeface};

pub struct FittedText {
    pub size: i32,
    pub direction: Direction,
    /// Each with its middle.
    pub lines: Vec<(String, Point)>,
}

impl FittedText {
    pub const TYPEFACE: Typeface = Typeface::Bold;

    /// A word is broken only if it would otherwise be tiny.
    pub fn new(text: &str, room: Rect, most_size: i32) -> Self {
        let direction = Direction::of(text);
        let font = |size: i32| Font::new(Self::TYPEFACE, size, None).for_paragraph(text);
        let largest = most_size.min(room.height * 3 / 5);
        let tiny = room.height / 8;
        let is_unbroken =
            |size: i32| text.split(' ').all(|word| font(size).width(word) <= room.width);
        let may_break = !is_unbroken(tiny.max(1));
        let mut size = largest;
        while size > 0 {
            let lines: Vec<&str> = font(size).wrap(text, room.width).collect();
            let is_whole =
                size <= tiny || (may_break && size <= room.height / 6) || is_unbroken(size);
            let step = size * 6 / 5;
            let height = step * lines.len() as i32;
            if is_whole && height <= room.height {
                let first = room.centre() + Point::new(0, (step - height) / 2);
                let middles = (0..).map(|line| first + Point::new(0, line * step));
                return Self {
                    size,
                    direction,
                    lines: lines.into_iter().map(str::to_owned).zip(middles).collect(),
                };
            }
            size = size * 15 / 16;
        }
        Self { size: 1, direction, lines: Vec::new() }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_keeps_all_its_letters_within_its_room_and_as_large_as_may_be() {
        let room = Rect::new(20, 20, 440, 440);
        let fitted =
            ["7", "a red fox", "Geschwindigkeitsbegrenzung", &"Ж ш".repeat(66)].map(|text| {
                let FittedText { size, lines, .. } = FittedText::new(text, room, i32::MAX);
                let font = Font::new(Typeface::Bold, size, None);
                assert!(lines.iter().all(|(line, middle)| font.width(line) <= room.width
                    && room.inset(0, size / 2).contains(*middle)));
                assert_eq!(
                    lines.iter().map(|(line, _)| line.replace(' ', "")).collect::<String>(),
                    text.replace(' ', "")
                );
                size
            });
        assert!(
            fitted.into_iter().zip([260, 130, 50, 20]).all(|(size, least)| size >= least),
            "{fitted:?}"
        );
    }
}
