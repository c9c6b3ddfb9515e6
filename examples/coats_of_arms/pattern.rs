//! The divisions of a field, and the ordinaries.

use std::f32::consts::{FRAC_PI_4, TAU};

#[derive(Clone, Copy)]
pub struct Pattern {
    pub words: &'static str,
    /// Takes pixels to the right of and below the shield's centre.
    pub covers: fn(f32, f32) -> bool,
}

const fn pattern(words: &'static str, covers: fn(f32, f32) -> bool) -> Pattern {
    Pattern { words, covers }
}

pub const PER_PALE: Pattern = pattern("per pale", |x, _| x < 0.0);
pub const PER_BEND: Pattern = pattern("per bend", |x, y| y <= x);
pub const PER_SALTIRE: Pattern = pattern("per saltire", |x, y| y.abs() >= x.abs());
pub const PER_FESS_EMBATTLED: Pattern =
    pattern("per fess embattled", |x, y| y < if even(x + 4.0, 8.0) { -5.0 } else { 3.0 });
pub const PER_PALE_INDENTED: Pattern =
    pattern("per pale indented", |x, y| x < 2.0 * zigzag(y, 10.0) - 5.0);
pub const QUARTERLY: Pattern = pattern("quarterly", |x, y| x * y > 0.0);
pub const GYRONNY: Pattern = pattern("gyronny", |x, y| !even((y + 0.1).atan2(x), FRAC_PI_4));
pub const PALY: Pattern = pattern("paly", |x, _| !even(x, 7.0) || x < -21.0);
pub const BENDY: Pattern = pattern("bendy", |x, y| !even(y - x, 11.0) || y - x < -33.0);
pub const BARRY_WAVY: Pattern =
    pattern("barry wavy", |x, y| even(y + 24.0 + 1.9 * (x * TAU / 15.0).cos(), 9.0) || y < -20.0);
pub const CHEQUY: Pattern = pattern("chequy", |x, y| even(x + 22.0, 8.8) == even(y + 23.0, 9.0));
pub const LOZENGY: Pattern =
    pattern("lozengy", |x, y| 1.5 * zigzag(x, 11.0) + zigzag(y + 14.5, 17.0) < 8.4);

pub const CHIEF: Pattern = pattern("a chief", |_, y| y < -8.0);
pub const FESS: Pattern = pattern("a fess", |_, y| y.abs() < 7.0);
pub const FESS_DANCETTY: Pattern =
    pattern("a fess dancetty", |x, y| (y + 4.25 - zigzag(x, 14.0)).abs() < 7.0);
pub const BEND_WAVY: Pattern =
    pattern("a bend wavy", |x, y| (y - x + 3.6 * ((x + y) * TAU / 30.0).sin()).abs() < 9.5);
pub const CROSS: Pattern = pattern("a cross", |x, y| x.abs() < 5.0 || (y + 2.0).abs() < 5.0);
pub const SALTIRE: Pattern = pattern("a saltire", |x, y| (x.abs() - y.abs()).abs() < 6.5);
pub const THREE_CHEVRONELS: Pattern = pattern("three chevronels", |x, y| {
    (-20.0..15.0).contains(&(y - x.abs() + 0.5)) && even(y - x.abs() + 20.5, 7.0)
});
pub const PALL: Pattern =
    pattern("a pall", |x, y| (y > 0.0 && x.abs() < 5.0) || (y < 3.0 && (x.abs() + y).abs() < 7.5));
pub const PILE: Pattern = pattern("a pile", |x, y| 3.0 * x.abs() < 23.0 - y);

/// Whether `position` falls in an even one of stripes that start at zero.
fn even(position: f32, stripe: f32) -> bool {
    position.rem_euclid(2.0 * stripe) < stripe
}

/// The distance to the nearest multiple of `period`.
fn zigzag(position: f32, period: f32) -> f32 {
    (position - period * (position / period).round()).abs()
}
