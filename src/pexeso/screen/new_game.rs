//! The New game dialog: a picture set, with a preview, and the number of cards.

use super::card::CardShape;
use super::motion::Look;
use crate::files::FileError;
use crate::gfx::{Rect, Size};
use crate::pexeso::{Grid, PictureSet, SetList};
use crate::ui::{Align, Answer, Items, NumberField, Panel, Scroll, Style, Ui, WindowSpec, counted};
use std::rc::Rc;

const PREVIEW_CARDS: Size = Size::new(4, 3);

pub struct NewGameDialog {
    index: usize,
    set: Result<Rc<PictureSet>, FileError>,
    scroll: Scroll,
    columns: NumberField,
    rows: NumberField,
}

impl NewGameDialog {
    pub const WINDOW: WindowSpec =
        WindowSpec { title: "New game", size: Size::new(600, 440), compact: Size::new(560, 360) };

    pub fn new(index: usize, set: Rc<PictureSet>, grid: Grid) -> Self {
        let side = |cards: usize| NumberField::new(cards as u32, 1..=Grid::MAX_SIDE as u32);
        Self {
            index,
            set: Ok(set),
            scroll: Scroll::default(),
            columns: side(grid.columns()),
            rows: side(grid.rows()),
        }
    }

    /// The answer is the set's place in the list, the set, and a grid that it fills.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        sets: &SetList,
    ) -> Option<Answer<(usize, Rc<PictureSet>, Grid)>> {
        let (mut body, footer) = ui.dialog_areas();
        let mut sizes = body.cut_bottom(ui.px(32));
        body.cut_bottom(ui.px(16));
        let mut heading = body.cut_top(ui.px(24));
        body.cut_top(ui.px(4));
        let list = body.cut_left(ui.px(190));
        body.cut_left(ui.px(14));

        ui.text(heading.cut_left(list.width), Style::Strong, Align::Left, "Pictures");
        let items = Items {
            count: sets.names().len(),
            columns: 1,
            label: &|index| sets.names()[index].clone(),
        };
        if let Some(pick) = ui
            .list(list, &mut self.scroll, items, Some(self.index))
            .filter(|pick| pick.index != self.index)
        {
            (self.index, self.set) = (pick.index, sets.load(pick.index).map(Rc::new));
        }
        self.preview(ui, heading, body);

        for (label, field) in [("Columns", &mut self.columns), ("Rows", &mut self.rows)] {
            ui.text(
                sizes.cut_left(ui.text_width(Style::Body, label) + ui.px(10)),
                Style::Body,
                Align::Left,
                label,
            );
            ui.number_field(sizes.cut_left(ui.px(100)), field);
            sizes.cut_left(ui.px(20));
        }
        if let Ok(grid) = self.grid() {
            let lone = if grid.cards() % 2 == 1 { " and a lone card" } else { "" };
            ui.on(ui.swatch.quiet(), |ui| {
                ui.text(sizes, Style::Body, Align::Right, &(counted(grid.pairs(), "pair") + lone))
            });
        }
        ui.dialog_footer(footer, "Start", self.outcome())
    }

    fn grid(&self) -> Result<Grid, String> {
        Grid::new(self.columns.value("columns")? as usize, self.rows.value("rows")? as usize)
    }

    fn outcome(&self) -> Result<(usize, Rc<PictureSet>, Grid), String> {
        let set = self.set.clone().map_err(|_| "choose another set")?;
        let grid = self.grid()?;
        set.check_fills(grid)?;
        Ok((self.index, set, grid))
    }

    fn preview(&self, ui: &mut Ui<'_>, heading: Rect, area: Rect) {
        let swatch = if self.set.is_ok() { ui.theme.felt } else { ui.theme.control };
        ui.panel(
            area,
            Panel { swatch, edge: ui.theme.edge, edge_width: ui.px(1), radius: ui.px(6) },
        );
        let mut inside = area.inset(ui.px(10), ui.px(10));
        let set = match &self.set {
            Ok(set) => set,
            Err(error) => {
                return ui.on(swatch, |ui| {
                    ui.text(
                        inside.cut_top(ui.px(30)),
                        Style::Strong,
                        Align::Left,
                        "This set cannot be used",
                    );
                    ui.paragraph(inside, Style::Body, Align::Left, &error.to_string());
                });
            }
        };
        ui.on(ui.swatch.quiet(), |ui| {
            ui.text(heading, Style::Body, Align::Right, &counted(set.faces.len(), "picture"))
        });
        let back = set.back.size();
        let shape = CardShape::fitting(
            back.scaled(back.factor_to_fit(inside.size())),
            PREVIEW_CARDS,
            inside.size(),
        );
        let origin = inside.centred(shape.spread(PREVIEW_CARDS)).origin();
        let shown = set.faces.len().min(PREVIEW_CARDS.area() - 1);
        let samples = (0..shown).map(|sample| Look::Face(sample * set.faces.len() / shown));
        let columns = PREVIEW_CARDS.width as usize;
        for (place, look) in std::iter::once(Look::Back).chain(samples).enumerate() {
            ui.on(swatch, |ui| {
                shape.draw(
                    ui,
                    shape.rect(origin, place % columns, place / columns),
                    set,
                    (look, 1.0),
                )
            });
        }
    }
}
