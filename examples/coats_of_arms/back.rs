//! Paints the back: a knight's helm on a diapered cloth, with no shield.

use crate::canvas::{Canvas, SIDE};
use crate::charge;
use crate::palette::{INK, Tincture};
use anyhow::Result;

pub fn paint() -> Result<Canvas> {
    let [_, cloth, dark_cloth] = Tincture::Purpure.tones();
    let [pale_gold, gold, dark_gold] = Tincture::Or.tones();
    let mut canvas: Canvas = Canvas::filled(dark_cloth);
    canvas.paint(|x, y| {
        let across: i32 = x.min(SIDE - 1 - x);
        let down: i32 = y.min(SIDE - 1 - y);
        match across.min(down) {
            0 => Some(dark_gold),
            1 => Some(pale_gold),
            2 => Some(gold),
            3 => Some(INK),
            _ => ((across + down) % 6 == 0 || (across - down) % 6 == 0).then_some(cloth),
        }
    });
    charge::paint(&mut canvas, "plume", Tincture::Or)?;
    charge::paint(&mut canvas, "helm", Tincture::Argent)?;
    Ok(canvas)
}
