//! A table with a row for each pupil of a class, and the choice of the class.

use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::ui::{Form, Room, Scroll, Style, Ui};

const TABLE: Room = Room::new(Size::new(720, 300), Size::new(640, 130));
const HEADER_ROW: i32 = 20;
const FOOTER_ROW: i32 = 26;

pub struct PupilTable {
    class: usize,
    pupil: Option<usize>,
    scroll: Scroll,
}

impl PupilTable {
    pub fn at_class(class: usize) -> Self {
        Self { class, pupil: None, scroll: Scroll::default() }
    }

    /// The place of the chosen one among the classes.
    pub fn class(&self) -> usize {
        self.class
    }

    /// Begins a row with the choice. No name stands for everybody. Returns whether it has changed.
    pub fn choose_class<'a>(
        &mut self,
        form: &mut Form<'_, '_>,
        classes: impl Iterator<Item = Option<&'a str>>,
    ) -> bool {
        let names = classes.map(|class| class.map_or_else(|| tr!("pupils-everybody"), printable));
        let before = self.class;
        form.row(&tr!("people-class"));
        form.drop_down(&Vec::from_iter(names.enumerate()), &mut self.class);
        if self.class != before {
            self.pupil = None;
        }
        self.class != before
    }

    /// The table has so many `columns` of one width, and `cells` gives the row of each pupil.
    pub fn show(
        &mut self,
        form: &mut Form<'_, '_>,
        columns: usize,
        headers: &[(Style, Vec<String>)],
        pupil_count: usize,
        cells: impl Fn(usize) -> Vec<String>,
        footer: Option<Vec<String>>,
    ) {
        let mut area = form.stretching(TABLE);
        let ui = &mut *form.ui;
        // The faces of the list's rows leave room for its edge and its scroll bar.
        let x = area.x + ui.px(13);
        let width = area.width - ui.px(40);
        // Names are the users' own, and are cut short where they are too long.
        let draw_row = |ui: &mut Ui<'_>, row: Rect, style: Style, texts: &[String]| {
            let row = Rect { x, width, ..row };
            for (column, text) in texts.iter().enumerate() {
                ui.cut_text(row.column(column, columns, ui.px(6)), style, &printable(text));
            }
        };
        for (style, texts) in headers {
            draw_row(ui, area.cut_top(ui.px(HEADER_ROW)), *style, texts);
        }
        if let Some(texts) = footer {
            draw_row(ui, area.cut_bottom(ui.px(FOOTER_ROW)), Style::Strong, &texts);
        }
        let draw = |ui: &mut Ui<'_>, index: usize, row: Rect| {
            draw_row(ui, row, Style::Body, &cells(index));
        };
        if let Some(pick) =
            ui.drawn_list(area, &mut self.scroll, [pupil_count, 1], self.pupil, draw)
        {
            self.pupil = Some(pick.index);
        }
    }
}
