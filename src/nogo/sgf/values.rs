//! The properties whose values are text. All others are kept as they were written.

use crate::side::Side;

/// Indexed by `Detail`.
pub const DETAIL_TAGS: [&str; 5] = ["PB", "PW", "RE", "EV", "DT"];
/// What is written for each `Player`, and by which it is known again.
pub const NAMES: [&str; 3] = ["Human", "Computer", "The original's computer"];
/// They put a black stone, a white one, and none.
pub const SET_UP: [&str; 3] = ["AB", "AW", "AE"];
/// Each mark of a move, and its property.
pub const MOVE_MARKS: [(&str, &str, &str); 6] = [
    ("!", "TE", "1"),
    ("!!", "TE", "2"),
    ("?", "BM", "1"),
    ("??", "BM", "2"),
    ("!?", "IT", ""),
    ("?!", "DO", ""),
];

pub fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(']', "\\]")
}

/// A backslash before a line's end joins the lines.
pub fn unescaped(value: &str) -> String {
    let mut text = String::new();
    let mut letters = value.chars();
    while let Some(letter) = letters.next() {
        if letter != '\\' {
            text.push(letter);
        } else if let Some(next) = letters.next()
            && next != '\n'
        {
            text.push(next);
        }
    }
    text
}

/// A value with plain line ends, and with the backslashes that its brackets lacked.
pub fn mended(value: &str) -> String {
    let mut text = String::new();
    let mut is_escaped = false;
    for letter in value.replace("\r\n", "\n").replace('\r', "\n").chars() {
        if letter == ']' && !is_escaped {
            text.push('\\');
        }
        text.push(letter);
        is_escaped = !is_escaped && letter == '\\';
    }
    text
}

pub fn side_of(letter: &str) -> Option<Side> {
    Side::BOTH.into_iter().find(|&side| letter.trim().eq_ignore_ascii_case(initial(side)))
}

pub fn initial(side: Side) -> &'static str {
    &side.tag()[..1]
}
