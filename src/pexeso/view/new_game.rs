//! The New game dialog: the pictures, the number of cards, who plays and the computer's strength.

use super::gallery::Gallery;
use super::result;
use crate::files::FileError;
use crate::gfx::{PICTURE_ENDINGS, Rect, Size};
use crate::messages::{Cause, Label};
use crate::pexeso::rules::Grid;
use crate::pexeso::session::play::{PexesoAction, PexesoSession};
use crate::pexeso::session::players::Company;
use crate::pexeso::session::records::Records;
use crate::pexeso::session::settings::{Mind, Settings};
use crate::pexeso::sets::{PictureSet, SetList};
use crate::ui::{
    Align, Answer, Dialog, FileChooser, Key, NumberField, Purpose, Seated, Style, Ui, WindowSpec,
};
use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;

const WINDOW: WindowSpec = WindowSpec {
    title: Label("command-new-game"),
    size: Size::new(720, 580),
    compact: Size::new(660, 510),
};

const SIDE_NAMES: [Label; 2] = [Label("field-columns"), Label("field-rows")];

pub struct NewGameDialog {
    sets: Rc<RefCell<SetList>>,
    gallery: Gallery,
    index: usize,
    set: Result<Rc<PictureSet>, FileError>,
    sides: [NumberField; 2],
    settings: Settings,
    chooser: Option<FileChooser>,
    folder: PathBuf,
}

impl NewGameDialog {
    pub fn new(sets: Rc<RefCell<SetList>>, play: &PexesoSession) -> Self {
        let (set, grid, settings) =
            (play.set().clone(), play.grid(), play.contest().settings().clone());
        let (index, mut gallery) =
            (sets.borrow_mut().find(&set.origin).unwrap_or(0), Gallery::default());
        gallery.show_as(index, Some(set.clone()));
        let folder = set
            .album_folder()
            .map(Path::to_owned)
            .or_else(std::env::home_dir)
            .unwrap_or(".".into());
        Self {
            sets,
            gallery,
            index,
            set: Ok(set),
            sides: fields(grid),
            settings,
            chooser: None,
            folder,
        }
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
        let presets = Grid::PRESETS.map(|grid| (grid, grid));
        let row = ui.labelled_row(rows, &tr!("pexeso-board"));
        if let Some(grid) = ui.presets(row, &presets, self.grid().ok()) {
            self.sides = fields(grid);
        }
        let mut row = ui.labelled_row(rows, "");
        for (field, label) in self.sides.iter_mut().zip(SIDE_NAMES) {
            ui.number_with_unit(&mut row, field, [100, 86], label);
        }
        if let Ok(grid) = self.grid() {
            let words = tr!("pexeso-pairs", pairs = grid.pairs(), lone = grid.cards() % 2);
            ui.note(row, Style::Body, Align::Right, &words);
        }
    }

    /// For one person alone, the marks to beat take the place of its strength.
    fn show_opponent(&mut self, ui: &mut Ui<'_>, rows: &mut Rect, records: &Records) {
        let Settings { players, minds, .. } = &mut self.settings;
        let computers: Vec<usize> =
            players.iter().filter_map(|player| Some(player.computer()? as usize)).collect();
        if let Some(&first) = computers.first() {
            let row = ui.labelled_row(rows, &tr!("pexeso-computer"));
            let shared = Some(minds[first])
                .filter(|&mind| computers.iter().all(|&other| minds[other] == mind));
            if let Some(mind) = ui.presets(row, &Mind::presets(), shared) {
                computers.iter().for_each(|&computer| minds[computer] = mind);
            }
        } else if let (1, Ok(grid)) = (self.settings.players.len(), self.grid()) {
            let row = ui.labelled_row(rows, &tr!("pexeso-to-beat"));
            ui.text(row, Style::Body, Align::Left, &result::marks(records, grid, false));
        }
    }

    fn grid(&self) -> Result<Grid, Cause> {
        let side = |index: usize| self.sides[index].value(SIDE_NAMES[index]);
        Ok(Grid::new(side(0)? as usize, side(1)? as usize)?)
    }

    fn outcome(&self) -> Result<PexesoAction, Cause> {
        let (set, grid) =
            (self.set.clone().map_err(|error| short_complaint(&error))?, self.grid()?);
        set.check_fills(grid)?;
        Ok(PexesoAction::Deal(set, grid, self.settings.clone()))
    }
}

fn fields(grid: Grid) -> [NumberField; 2] {
    [grid.columns(), grid.rows()]
        .map(|cards| NumberField::new(cards as u32, 1..=Grid::MAX_SIDE as u32))
}

/// The footer has no room for a whole path, and must not lose the cause.
fn short_complaint(error: &FileError) -> FileError {
    let skipped = error.path.iter().count().saturating_sub(2);
    error.fault.clone().in_file(&error.path.iter().skip(skipped).collect::<PathBuf>())
}

impl Dialog<PexesoSession> for NewGameDialog {
    fn window(&self) -> WindowSpec {
        self.chooser.as_ref().map_or(WINDOW, FileChooser::window)
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut Seated<'_, PexesoSession>) -> Option<()> {
        let shared = self.sets.clone();
        let sets = &mut *shared.borrow_mut();
        if let Some(mut chooser) = self.chooser.take() {
            let answer = chooser.show(ui).filter(|answer| match answer {
                Answer::Accepted(folder) => {
                    self.use_folder(sets, folder).map_err(|error| chooser.complain(error)).is_ok()
                }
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
        let row = ui.labelled_row(&mut rows, &tr!("pexeso-players"));
        if let Some(company) =
            ui.presets(row, &Company::PRESETS, Some(self.settings.players.company()))
        {
            self.settings.players = self.settings.players.seated_as(company);
        }
        self.show_opponent(ui, &mut rows, play.records());
        if ui.button(heading.cut_right(ui.px(170)), &tr!("pexeso-own-pictures"))
            || ui.pressed(&[Key::Control('o')])
        {
            self.chooser = Some(FileChooser::new(Purpose::Folder, &PICTURE_ENDINGS, &self.folder));
        }
        ui.text(heading, Style::Strong, Align::Left, &tr!("pexeso-pictures"));
        if let Answer::Accepted(deal) =
            ui.dialog_footer(footer, &tr!("dialog-start"), self.outcome())?
        {
            play.act(deal);
        }
        Some(())
    }
}
