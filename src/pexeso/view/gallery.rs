//! The picture sets as tiles, each with its back and two of its faces.

use super::card::CardShape;
use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::pexeso::session::play::Look;
use crate::pexeso::sets::{Kind, PictureSet, SetList};
use crate::ui::{Align, Panel, Scroll, Style, Ui};
use std::collections::HashMap;
use std::rc::Rc;

const SAMPLES: Size = Size::new(3, 1);

#[derive(Default)]
pub struct Gallery {
    scroll: Scroll,
    /// Of the sets that have been in view. A broken one has none.
    previews: HashMap<usize, Option<Rc<PictureSet>>>,
}

impl Gallery {
    /// Returns the set that the user picks.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        rect: Rect,
        sets: &SetList,
        selected: usize,
    ) -> Option<usize> {
        ui.gallery(rect, &mut self.scroll, (sets.names().len(), selected), |ui, index, mut tile| {
            let preview =
                self.previews.entry(index).or_insert_with(|| sets.preview(index).ok().map(Rc::new));
            let mut caption = tile.cut_bottom(ui.px(26)).inset(ui.px(4), 0).shifted(0, ui.px(3));
            let count = preview.as_ref().map(|set| set.pairs().to_string()).unwrap_or_default();
            ui.note(
                caption.cut_right(ui.text_width(Style::Small, &count)),
                Style::Small,
                Align::Right,
                &count,
            );
            let name = printable(&super::words::listed_set_name(sets, index));
            ui.text(
                caption,
                ui.style_to_fit(Style::Body, &name, caption.width),
                Align::Left,
                &name,
            );
            ui.panel(tile, Panel::plain(ui.theme.felt, ui.px(6)));
            ui.on(ui.theme.felt, |ui| match preview {
                Some(set) => samples(ui, tile.inset(ui.px(6), ui.px(6)), set),
                None => ui.text(tile, Style::Body, Align::Centre, &tr!("pexeso-broken-set")),
            });
        })
    }

    pub fn show_as(&mut self, index: usize, set: Option<Rc<PictureSet>>) {
        self.previews.insert(index, set);
    }
}

fn samples(ui: &mut Ui<'_>, area: Rect, set: &Rc<PictureSet>) {
    let back = set.back.size();
    let shape =
        CardShape::fitting(back.scaled(back.factor_to_fit(area.size())), SAMPLES, area.size());
    let origin = area.centred(shape.spread(SAMPLES)).origin();
    let count = set.pairs();
    let [one, other] =
        if set.kind == Kind::Pairs { set.faces_of(count / 4) } else { [count / 4, count * 3 / 4] };
    for (column, look) in [Look::Back, Look::Face(one), Look::Face(other)].into_iter().enumerate() {
        shape.draw(ui, shape.rect(origin, column, 0), set, (look, 1.0));
    }
}
