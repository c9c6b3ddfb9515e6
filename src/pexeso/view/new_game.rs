//! The New game dialog: the pictures, the number of cards, who plays and the computer's strength.

use super::gallery::Gallery;
use super::records::Records;
use crate::files::FileError;
use crate::gfx::{PICTURE_ENDINGS, Rect, Size};
use crate::pexeso::players::Company;
use crate::pexeso::rules::Grid;
use crate::pexeso::{Mind, PictureSet, SetList, Settings};
use crate::ui::{
    Align, Answer, FileChooser, Key, NumberField, Purpose, Style, Ui, WindowSpec, counted,
};
use std::path::{Path, PathBuf};
use std::rc::Rc;

const WINDOW: WindowSpec =
    WindowSpec { title: "New game", size: Size::new(720, 580), compact: Size::new(660, 510) };

pub struct NewGameDialog {
    gallery: Gallery,
    index: usize,
    set: Result<Rc<PictureSet>, FileError>,
    sides: [NumberField; 2],
    settings: Settings,
    chooser: Option<FileChooser>,
    folder: PathBuf,
}

impl NewGameDialog {
    pub fn new(sets: &mut SetList, set: Rc<PictureSet>, grid: Grid, settings: Settings) -> Self {
        let (index, mut gallery) = (sets.find(&set.origin).unwrap_or(0), Gallery::default());
        gallery.show_as(index, Some(set.clone()));
        let folder = set
            .album_folder()
            .map(Path::to_owned)
            .or_else(std::env::home_dir)
            .unwrap_or(".".into());
        Self { gallery, index, set: Ok(set), sides: fields(grid), settings, chooser: None, folder }
    }

    pub fn window(&self) -> WindowSpec {
        self.chooser.as_ref().map_or(WINDOW, FileChooser::window)
    }

    /// The answer is a set, a grid that it fills, and the settings to play with.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        sets: &mut SetList,
        records: &Records,
    ) -> Option<Answer<(Rc<PictureSet>, Grid, Settings)>> {
        if let Some(mut chooser) = self.chooser.take() {
            let answer = chooser.show(ui).filter(|answer| match answer {
                Answer::Accepted(folder) => self
                    .use_folder(sets, folder)
                    .map_err(|error| chooser.complain(error.fault.to_string()))
                    .is_ok(),
                Answer::Cancelled => true,
            });
            self.chooser = answer.is_none().then_some(chooser);
            return None;
        }
        let (mut body, footer) = ui.dialog_areas();
        let mut heading = body.cut_top(ui.px(30));
        body.cut_top(ui.px(8));
        let mut rows = body.cut_bottom(ui.px(150));
        body.cut_bottom(ui.px(14));
        if let Some(index) =
            self.gallery.show(ui, body, sets, self.index).filter(|&index| index != self.index)
        {
            self.select(index, sets.load(index));
        }
        self.show_sizes(ui, &mut rows);
        let row = ui.labelled_row(&mut rows, "Players");
        if let Some(company) =
            ui.presets(row, &Company::PRESETS, Some(self.settings.players.company()))
        {
            self.settings.players = self.settings.players.seated_as(company);
        }
        self.show_opponent(ui, &mut rows, records);
        if ui.button(heading.cut_right(ui.px(170)), "Your own pictures…")
            || ui.pressed(&[Key::Control('o')])
        {
            self.chooser = Some(FileChooser::new(Purpose::Folder, &PICTURE_ENDINGS, &self.folder));
        }
        ui.text(heading, Style::Strong, Align::Left, "Pictures");
        ui.dialog_footer(footer, "Start", self.outcome())
    }

    fn use_folder(&mut self, sets: &mut SetList, folder: &Path) -> Result<(), FileError> {
        let album = SetList::open(Some(folder))?;
        let set = album.load(0)?;
        self.select(sets.join(album), Ok(set));
        self.folder = folder.to_owned();
        Ok(())
    }

    fn select(&mut self, index: usize, set: Result<PictureSet, FileError>) {
        (self.index, self.set) = (index, set.map(Rc::new));
        self.gallery.show_as(index, self.set.clone().ok());
        if let (Ok(set), Ok(grid)) = (&self.set, self.grid())
            && set.is_album
        {
            self.sides = fields(set.fitted(grid));
        }
    }

    fn show_sizes(&mut self, ui: &mut Ui<'_>, rows: &mut Rect) {
        let labels = Grid::PRESETS.map(|grid| grid.to_string());
        let presets: Vec<(Grid, &str)> =
            Grid::PRESETS.into_iter().zip(labels.iter().map(String::as_str)).collect();
        let row = ui.labelled_row(rows, "Board");
        if let Some(grid) = ui.presets(row, &presets, self.grid().ok()) {
            self.sides = fields(grid);
        }
        let mut row = ui.labelled_row(rows, "");
        for (field, label) in self.sides.iter_mut().zip(["columns", "rows"]) {
            ui.number_field(row.cut_left(ui.px(100)), field);
            ui.text(row.cut_left(ui.px(86)).inset(ui.px(10), 0), Style::Body, Align::Left, label);
        }
        if let Ok(grid) = self.grid() {
            let words = counted(grid.pairs(), "pair")
                + if grid.cards() % 2 == 1 { " and a lone card" } else { "" };
            ui.on(ui.swatch.quiet(), |ui| ui.text(row, Style::Body, Align::Right, &words));
        }
    }

    /// For one person alone, the marks to beat take the place of its strength.
    fn show_opponent(&mut self, ui: &mut Ui<'_>, rows: &mut Rect, records: &Records) {
        let Settings { players, minds, .. } = &mut self.settings;
        let computers: Vec<usize> =
            players.iter().filter_map(|player| Some(player.computer()? as usize)).collect();
        if let Some(&first) = computers.first() {
            let row = ui.labelled_row(rows, "Computer");
            let shared = Some(minds[first])
                .filter(|&mind| computers.iter().all(|&other| minds[other] == mind));
            if let Some(mind) = ui.presets(row, &Mind::presets(), shared) {
                computers.iter().for_each(|&computer| minds[computer] = mind);
            }
        } else if let (1, Ok(grid)) = (self.settings.players.len(), self.grid()) {
            let row = ui.labelled_row(rows, "To beat");
            ui.text(row, Style::Body, Align::Left, &records.sentence(grid));
        }
    }

    fn grid(&self) -> Result<Grid, String> {
        Grid::new(self.sides[0].value("columns")? as usize, self.sides[1].value("rows")? as usize)
    }

    fn outcome(&self) -> Result<(Rc<PictureSet>, Grid, Settings), String> {
        let (set, grid) =
            (self.set.clone().map_err(|error| short_complaint(&error))?, self.grid()?);
        set.check_fills(grid)?;
        Ok((set, grid, self.settings.clone()))
    }
}

fn fields(grid: Grid) -> [NumberField; 2] {
    [grid.columns(), grid.rows()]
        .map(|cards| NumberField::new(cards as u32, 1..=Grid::MAX_SIDE as u32))
}

/// The footer has no room for a whole path, and must not lose the cause.
fn short_complaint(error: &FileError) -> String {
    let skipped = error.path.iter().count().saturating_sub(2);
    error.fault.clone().in_file(&error.path.iter().skip(skipped).collect::<PathBuf>()).to_string()
}
