//! Asks which of the built-in pictures are to go into a set.

use super::card::CARDBOARD;
use super::words::{picture_title, set_name};
use crate::gfx::{Rect, Size};
use crate::messages::{AnyError, Label};
use crate::pexeso::sets::draft::Side;
use crate::pexeso::sets::{NamedPicture, PictureSet, SetList};
use crate::ui::{Align, Answer, Event, Form, Key, Prompt, Room, Scroll, Style, Ui};
use std::sync::Arc;

const TILES: Room = Room::new(Size::new(720, 360), Size::new(560, 270));
const TILES_IN_VIEW: Size = Size::new(6, 3);

pub struct BuiltInPictures {
    sets: Vec<PictureSet>,
    set: usize,
    cursor: usize,
    scroll: Scroll,
    /// Each is a set and a face in it, in the order in which they were ticked.
    ticked: Vec<(usize, usize)>,
}

impl BuiltInPictures {
    pub fn new() -> Result<Self, AnyError> {
        let sets = SetList::built_in_pictures()?;
        Ok(Self { sets, set: 0, cursor: 0, scroll: Scroll::default(), ticked: Vec::new() })
    }

    fn show_tiles(&mut self, ui: &mut Ui<'_>, area: Rect) {
        let faces = &self.sets[self.set].faces;
        let is_click = matches!(ui.event(), Some(Event::Pressed(_)));
        let mut toggles = ui.has_focus_next() && ui.pressed(&[Key::SPACE]);
        let draw = |ui: &mut Ui<'_>, face: usize, tile: Rect| {
            draw_tile(ui, tile, &faces[face], self.ticked.contains(&(self.set, face)));
        };
        let items = (faces.len(), Some(self.cursor));
        if let Some(face) = ui.gallery(area, &mut self.scroll, TILES_IN_VIEW, items, draw) {
            self.cursor = face;
            toggles = is_click;
        }
        if !toggles {
            return;
        }
        let picture = (self.set, self.cursor);
        if self.ticked.contains(&picture) {
            self.ticked.retain(|other| *other != picture);
        } else {
            self.ticked.push(picture);
        }
    }

    fn chosen(&self) -> Vec<Side> {
        let side = |&(set, face): &(usize, usize)| {
            let picture = &self.sets[set].faces[face];
            Side { text: picture_title(picture), ..Side::of_face(picture) }
        };
        self.ticked.iter().map(side).collect()
    }
}

fn draw_tile(ui: &mut Ui<'_>, mut tile: Rect, face: &Arc<NamedPicture>, is_ticked: bool) {
    let mut caption = tile.cut_bottom(ui.px(20));
    if is_ticked {
        ui.text(caption.cut_left(ui.px(18)), Style::Strong, Align::Left, "✓");
    }
    ui.cut_text(caption, Style::Small, &picture_title(face));
    let face = face.clone();
    let badge = ui.theme.primary;
    let square = tile.centred(Size::square(tile.width.min(tile.height).max(1)));
    ui.drawing(("built-in", face.path.clone(), is_ticked), square, move |canvas, mut whole| {
        canvas.rounded(whole, whole.width / 12, CARDBOARD);
        if let Ok(picture) = face.picture() {
            canvas.picture(whole, whole.width / 12, picture);
        }
        if is_ticked {
            let side = whole.width / 3;
            let mark = whole.cut_top(side).cut_right(side);
            canvas.rounded(mark, side, badge.ground);
            canvas.tick(mark, badge.ink);
        }
    });
}

impl Prompt for BuiltInPictures {
    type Value = Vec<Side>;

    const TITLE: Label = Label("editor-pictures-title");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<Vec<Side>>> {
        let mut form = Form::begin(ui);
        let names = Vec::from_iter(self.sets.iter().map(|set| set_name(&set.origin)).enumerate());
        let set_before = self.set;
        form.row(&tr!("gallery-pictures"));
        form.drop_down(&names, &mut self.set);
        if self.set != set_before {
            self.cursor = 0;
            self.scroll = Scroll::default();
        }
        let area = form.stretching(TILES);
        self.show_tiles(form.ui, area);
        form.remark(&tr!("editor-pictures-ticked", count = self.ticked.len()));
        form.end(&tr!("editor-pictures-add"), Ok(self.chosen()))
    }
}
