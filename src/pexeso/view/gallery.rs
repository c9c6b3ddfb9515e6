//! The sets of one group as tiles, each with its back and two of its faces.

use super::card::CardShape;
use super::motion::Pose;
use super::words::listed_set_name;
use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::pexeso::session::play::Look;
use crate::pexeso::sets::{Kind, PictureSet, SetList};
use crate::ui::{Align, FileWork, Key, Panel, Scroll, Style, Ui};
use std::collections::HashMap;
use std::rc::Rc;

const SAMPLES: Size = Size::new(3, 1);
const TILES_IN_VIEW: Size = Size::new(4, 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Group {
    Pictures,
    School,
    Own,
}

impl Group {
    pub const ALL: [Self; 3] = [Self::Pictures, Self::School, Self::Own];

    pub fn of(sets: &SetList, index: usize) -> Self {
        match sets.lesson(index) {
            Some(_) => Self::School,
            None if sets.is_built_in(index) => Self::Pictures,
            None => Self::Own,
        }
    }

    pub fn label(self) -> String {
        match self {
            Self::Pictures => tr!("gallery-pictures"),
            Self::School => tr!("gallery-school"),
            Self::Own => tr!("gallery-own"),
        }
    }

    /// Their places in the list.
    pub fn members(self, sets: &SetList) -> Vec<usize> {
        (0..sets.names().len()).filter(|&index| Self::of(sets, index) == self).collect()
    }
}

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
        group: Group,
        selected: usize,
    ) -> Option<usize> {
        let mut pick = None;
        // The arrow keys lead on from one group into the next.
        if ui.has_focus_next()
            && let Some(step) = ui.take_key(Key::direction)
        {
            let all = Group::ALL.map(|group| group.members(sets)).concat();
            let present = all.iter().position(|&index| index == selected).unwrap_or(0);
            let next = present.checked_add_signed((step.x + step.y * TILES_IN_VIEW.width) as isize);
            pick = Some(all[next.unwrap_or(present).min(all.len() - 1)]);
        }
        let members = group.members(sets);
        let items = (members.len(), members.iter().position(|&index| index == selected));
        let draw = |ui: &mut Ui<'_>, place: usize, tile: Rect| {
            let index = members[place];
            let preview = self.previews.entry(index).or_insert_with(|| Preview::begin(sets, index));
            draw_tile(ui, tile, &printable(&listed_set_name(sets, index)), group, preview);
        };
        if let Some(place) = ui.gallery(rect, &mut self.scroll, TILES_IN_VIEW, items, draw) {
            pick = Some(members[place]);
        }
        if members.is_empty() && group == Group::Own {
            let place = rect.inset(ui.px(24), ui.px(24));
            ui.on(ui.theme.control.quiet(), |ui| {
                ui.paragraph(place, Style::Body, Align::Centre, &tr!("gallery-no-own"));
            });
        }
        pick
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

fn draw_tile(ui: &mut Ui<'_>, mut tile: Rect, name: &str, group: Group, preview: &Preview) {
    let mut caption = tile.cut_bottom(ui.px(26)).inset(ui.px(4), 0).shifted(0, ui.px(3));
    if let Preview::Ready(set) = preview {
        let count = set.pairs().to_string();
        let width = ui.text_width(Style::Small, &count);
        // The name matters more.
        if ui.text_width(Style::Body, name) + ui.px(4) + width <= caption.width {
            ui.note(caption.cut_right(width), Style::Small, Align::Right, &count);
        }
    }
    if group == Group::Own {
        ui.cut_text(caption, Style::Body, name);
    } else {
        ui.text(caption, Style::Body, Align::Left, name);
    }
    ui.panel(tile, Panel::plain(ui.theme.felt, ui.px(6)));
    ui.on(ui.theme.felt, |ui| match preview {
        Preview::Ready(set) => samples(ui, tile.inset(ui.px(6), tile.height / 16), set),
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
