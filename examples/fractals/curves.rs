//! Curves that a turtle draws from the words of an L-system.

use crate::figure::Figure;
use glam::Vec2;

pub fn dragon() -> Figure {
    trace(&grow("F", &[('F', "F+G"), ('G', "F-G")], 12), 90.0, 30.0, 1.05)
}

pub fn levy() -> Figure {
    trace(&grow("F", &[('F', "+F--F+")], 12), 45.0, 90.0, 1.2)
}

pub fn hilbert() -> Figure {
    trace(&grow("a", &[('a', "+bF-aFa-Fb+"), ('b', "-aF+bFb+Fa-")], 4), 90.0, 0.0, 0.55)
}

pub fn gosper() -> Figure {
    let rules: [(char, &str); 2] = [('F', "F-G--G+F++FF+G-"), ('G', "+F-GG--G-F++F+G")];
    trace(&grow("F", &rules, 3), 60.0, 0.0, 0.52)
}

fn grow(axiom: &str, rules: &[(char, &str)], generations: u32) -> String {
    let rewrite = |symbol: char| match rules.iter().find(|(from, _)| *from == symbol) {
        Some((_, to)) => to.to_string(),
        None => symbol.to_string(),
    };
    (0..generations).fold(axiom.to_owned(), |word, _| word.chars().map(rewrite).collect())
}

/// A capital letter is a step, and plus and minus are turns.
fn trace(word: &str, turn_degrees: f32, mut heading_degrees: f32, width: f32) -> Figure {
    let mut figure: Figure = Figure::default();
    let mut position: Vec2 = Vec2::ZERO;
    for (index, symbol) in word.char_indices() {
        match symbol {
            '+' => heading_degrees += turn_degrees,
            '-' => heading_degrees -= turn_degrees,
            'A'..='Z' => {
                let next: Vec2 = position + Vec2::from_angle(heading_degrees.to_radians());
                figure.line(position, next, width, index as f32 / word.len() as f32);
                position = next;
            }
            _ => {}
        }
    }
    figure
}
