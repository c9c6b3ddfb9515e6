//! Trees, shaded from the trunk to the twigs.

use crate::figure::Figure;
use glam::Vec2;

/// A branch's turn in degrees, and its share of its parent's length.
type Fork = (f32, f32);

pub fn h_tree() -> Figure {
    let forks: [Fork; 2] = [90.0, -90.0].map(|turn| (turn, 0.5_f32.sqrt()));
    tree(&[Vec2::X, Vec2::NEG_X], &forks, 8, (0.16, 0.83))
}

pub fn canopy() -> Figure {
    tree(&[Vec2::Y], &[(27.0, 0.74), (-27.0, 0.74)], 10, (0.24, 0.75))
}

fn tree(trunks: &[Vec2], forks: &[Fork], levels: u32, (mut width, taper): (f32, f32)) -> Figure {
    let mut figure: Figure = Figure::default();
    let mut branches: Vec<(Vec2, Vec2)> = trunks.iter().map(|&span| (Vec2::ZERO, span)).collect();
    for level in 0..levels {
        for (start, span) in std::mem::take(&mut branches) {
            figure.line(start, start + span, width, level as f32 / (levels - 1) as f32);
            branches.extend(forks.iter().map(|&(turn, share)| {
                (start + span, share * Vec2::from_angle(turn.to_radians()).rotate(span))
            }));
        }
        width *= taper;
    }
    figure
}

pub fn pythagoras_tree() -> Figure {
    const LEVELS: u32 = 11;
    let lean: f32 = 38_f32.to_radians();
    let mut figure: Figure = Figure::default();
    let mut bases: Vec<(Vec2, Vec2)> = vec![(Vec2::ZERO, Vec2::X)];
    for level in 0..LEVELS {
        for (left, right) in std::mem::take(&mut bases) {
            let up: Vec2 = (right - left).perp();
            let apex: Vec2 = left + up + lean.cos() * Vec2::from_angle(lean).rotate(right - left);
            figure.polygon([left, right, right + up, left + up], level as f32 / LEVELS as f32);
            bases.extend([(left + up, apex), (apex, right + up)]);
        }
    }
    figure
}
