//! The picture sets as tiles, each with its back and two of its faces.

use super::card::CardShape;
use super::motion::Pose;
use super::words::listed_set_name;
use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::pexeso::session::play::Look;
use crate::pexeso::sets::{Kind, PictureSet, SetList};
use crate::ui::{Align, FileWork, Panel, Scroll, Style, Ui};
use std::collections::HashMap;
use std::rc::Rc;

const SAMPLES: Size = Size::new(3, 1);

enum Preview {
    Reading(FileWork<PictureSet>),
    Ready(Rc<PictureSet>),
    Broken,
}

impl Preview {
    /// Only the user's own sets are in files.
    fn begin(sets: &SetList, index: usize) -> Self {
        if sets.is_built_in(index) {
            return Self::of(sets.preview(index).ok().map(Rc::new));
        }
        let only = sets.only(index);
        Self::Reading(FileWork::read(&sets.path(index), move |_| only.preview(0)))
    }

    fn of(set: Option<Rc<PictureSet>>) -> Self {
        set.map_or(Self::Broken, Self::Ready)
    }
}

#[derive(Default)]
pub struct Gallery {
    scroll: Scroll,
    /// The previews of the sets that have been in view.
    previews: HashMap<usize, Preview>,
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
        ui.gallery(rect, &mut self.scroll, (sets.names().len(), selected), |ui, index, tile| {
            let preview = self.previews.entry(index).or_insert_with(|| Preview::begin(sets, index));
            draw_tile(ui, tile, &printable(&listed_set_name(sets, index)), preview);
        })
    }

    pub fn advance(&mut self) {
        for preview in self.previews.values_mut() {
            if let Preview::Reading(work) = preview
                && let Some(outcome) = work.take_outcome()
            {
                *preview = Preview::of(outcome.ok().map(Rc::new));
            }
        }
    }

    pub fn show_as(&mut self, index: usize, set: Option<Rc<PictureSet>>) {
        self.previews.insert(index, Preview::of(set));
    }
}

fn draw_tile(ui: &mut Ui<'_>, mut tile: Rect, name: &str, preview: &Preview) {
    let mut caption = tile.cut_bottom(ui.px(26)).inset(ui.px(4), 0).shifted(0, ui.px(3));
    if let Preview::Ready(set) = preview {
        let count = set.pairs().to_string();
        let width = ui.text_width(Style::Small, &count);
        // The name matters more.
        if ui.text_width(Style::Body, name) + ui.px(4) + width <= caption.width {
            ui.note(caption.cut_right(width), Style::Small, Align::Right, &count);
        }
    }
    ui.text(caption, Style::Body, Align::Left, name);
    ui.panel(tile, Panel::plain(ui.theme.felt, ui.px(6)));
    ui.on(ui.theme.felt, |ui| match preview {
        Preview::Ready(set) => samples(ui, tile.inset(ui.px(6), ui.px(6)), set),
        Preview::Broken => ui.text(tile, Style::Body, Align::Centre, &tr!("pexeso-broken-set")),
        Preview::Reading(_) => {}
    });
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
        shape.draw(ui, shape.rect(origin, column, 0), set, Pose::flat(look));
    }
}
