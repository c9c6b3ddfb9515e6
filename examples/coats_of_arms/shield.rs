//! Paints a face: arms on a heater shield.

use crate::arms::{Arms, Bearing, Field};
use crate::canvas::{Canvas, neighbours};
use crate::charge;
use crate::palette::{GREY, INK, PARCHMENT, Tincture};
use crate::pattern::Pattern;
use crate::support::xpm::Rgb;
use anyhow::Result;

const ERMINE_SPOT: [&str; 10] = [
    "              ",
    "      ##      ",
    "    ##  ##    ",
    "      ##      ",
    "      ##      ",
    "     ####     ",
    "     ####     ",
    "    ######    ",
    "   ## ## ##   ",
    "              ",
];
const VAIR_BELL: [&str; 8] = [
    "     ##     ",
    "    ####    ",
    "   ######   ",
    "   ######   ",
    "   ######   ",
    "   ######   ",
    " ########## ",
    "############",
];

pub fn paint(arms: Arms) -> Result<Canvas> {
    let mut canvas: Canvas = Canvas::filled(PARCHMENT);
    canvas.paint(|x, y| Some(shade(field_tincture(arms.field, x, y), x, y)));
    match arms.bearing {
        Some(Bearing::Ordinary(pattern, tincture)) => canvas.paint(|x, y| {
            if covers(pattern, x, y) {
                return Some(shade(tincture, x, y));
            }
            neighbours(x, y).iter().any(|&(x, y)| covers(pattern, x, y)).then_some(INK)
        }),
        Some(Bearing::Charge(words, tincture)) => charge::paint(&mut canvas, words, tincture)?,
        None => {}
    }
    canvas.paint(|x, y| (!on_shield(x, y)).then(|| surround(x, y)));
    Ok(canvas)
}

fn on_shield(x: i32, y: i32) -> bool {
    let taper: f32 = (y - 24).max(0) as f32 / 29.0;
    y >= 3 && (x as f32 - 27.5).abs() < 22.4 * (1.0 - taper.powf(2.7))
}

fn surround(x: i32, y: i32) -> Rgb {
    if neighbours(x, y).iter().any(|&(x, y)| on_shield(x, y)) {
        INK
    } else if on_shield(x - 3, y - 2) || on_shield(x - 2, y - 2) {
        GREY
    } else {
        PARCHMENT
    }
}

/// Light falls from the top left, and the shadow fades through a dither.
fn shade(tincture: Tincture, x: i32, y: i32) -> Rgb {
    let [lit, plain, shaded] = tincture.tones();
    if !on_shield(x + 1, y + 1) || (!on_shield(x + 3, y + 1) && (x + y) % 2 == 0) {
        shaded
    } else if !on_shield(x - 1, y - 1) {
        lit
    } else {
        plain
    }
}

fn field_tincture(field: Field, x: i32, y: i32) -> Tincture {
    match field {
        Field::Plain(tincture) => tincture,
        Field::Divided(pattern, first, _) if covers(pattern, x, y) => first,
        Field::Divided(_, _, second) => second,
        Field::Ermine if on_fur_figure(&ERMINE_SPOT, x, y - 19) => Tincture::Sable,
        Field::Vair if !on_fur_figure(&VAIR_BELL, x, y - 3) => Tincture::Azure,
        Field::Ermine | Field::Vair => Tincture::Argent,
    }
}

fn covers(pattern: Pattern, x: i32, y: i32) -> bool {
    (pattern.covers)(x as f32 - 27.5, y as f32 - 25.5)
}

/// Lays the figure like bricks, with one in the middle of the first row.
fn on_fur_figure(figure: &[&str], x: i32, y: i32) -> bool {
    let width: i32 = figure[0].len() as i32;
    let height: i32 = figure.len() as i32;
    let column: i32 = (x - 28 + (y.div_euclid(height) + 1) * width / 2).rem_euclid(width);
    figure[y.rem_euclid(height) as usize].as_bytes()[column as usize] == b'#'
}
