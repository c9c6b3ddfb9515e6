//! The cards that a player has won, for those who cannot read a score.

use super::card::CARDBOARD;
use crate::gfx::{Color, Rect, Size};
use crate::pexeso::rules::Face;
use crate::pexeso::sets::PictureSet;
use crate::ui::{Swatch, Ui};
use std::rc::Rc;

const EDGE: Color = Color(0x5c5648);
/// How much shows of each card under the top one, where there is room.
const STEP: i32 = 6;

/// Of a pile of so many `cards`, each a square of this `side`.
pub fn width(ui: &Ui<'_>, cards: usize, side: i32) -> i32 {
    side + ui.px(STEP) * (cards as i32 - 1)
}

/// Fans the cards out from the left of `area`. Only the top one shows its picture.
pub fn draw(ui: &mut Ui<'_>, area: Rect, set: &Rc<PictureSet>, pile: &[Face]) {
    let Some(&top) = pile.last() else { return };
    let line = ui.px(1);
    let spare = width(ui, pile.len(), area.height).min(area.width) - area.height;
    let under = (pile.len() as i32 - 1).min(spare / (2 * line)).max(0);
    let mut card = Rect::at(area.origin(), Size::square(area.height));
    for index in 0..=under {
        card.x = area.x + spare.max(0) * index / under.max(1);
        ui.frame.fill(card, EDGE);
        ui.frame.fill(card.inset(line, line), CARDBOARD);
    }
    let room = card.inset(2 * line, 2 * line);
    let shape = set.back.size();
    let window = room.centred(shape.scaled(shape.factor_to_fit(room.size())));
    let key = ("pile", set.origin.clone(), set.edition, top);
    let set = set.clone();
    // On a ground of its own, the picture is not sent again when the turn passes.
    ui.on(Swatch { ground: CARDBOARD, ink: EDGE }, |ui| {
        ui.drawing(key, window, move |canvas, whole| {
            if let Ok(picture) = set.faces[top].picture() {
                canvas.picture(whole, 0, picture);
            }
        })
    });
}
