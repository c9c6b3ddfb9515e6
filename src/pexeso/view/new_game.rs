//! The New game dialog: the set, the number of cards, and who plays.

use super::result;
use super::seats::Seats;
use super::set_choice::SetChoice;
use crate::files::FileError;
use crate::messages::{AnyError, Label};
use crate::pexeso::rules::Grid;
use crate::pexeso::session::play::{PexesoAction, PexesoSession};
use crate::pexeso::sets::{Kind, OpenedSets, SetList};
use crate::pexeso::settings::{MODE, Settings};
use crate::ui::{Dialog, DialogState, DroppedFiles, Form, NumberField, SessionAtSeat, Ui};
use std::cell::RefCell;
use std::rc::Rc;

pub struct NewGameDialog {
    choice: SetChoice,
    columns: NumberField,
    rows: NumberField,
    seats: Seats,
    settings: Settings,
}

fn side_field(cards: usize) -> NumberField {
    NumberField::new(cards as u32, 1..=Grid::MAX_SIDE as u32)
}

impl NewGameDialog {
    pub fn new(
        sets: Rc<RefCell<SetList>>,
        settings: &Settings,
        play: &SessionAtSeat<'_, PexesoSession>,
    ) -> Self {
        let settings = Settings { is_gentle: false, ..settings.clone() };
        Self {
            choice: SetChoice::new(sets, play),
            columns: side_field(play.grid().columns()),
            rows: side_field(play.grid().rows()),
            seats: Seats::new(&settings),
            settings,
        }
    }

    pub fn choosing(mut self, own: OpenedSets) -> Self {
        self.choice.choose_own(own);
        self.fit_board_to_set();
        self
    }

    fn set_grid(&mut self, grid: Grid) {
        self.columns = side_field(grid.columns());
        self.rows = side_field(grid.rows());
    }

    /// The usual boards, and the present one.
    fn show_boards(&mut self, form: &mut Form<'_, '_>) {
        let present = self.grid().ok();
        let mut boards = Grid::PRESETS.to_vec();
        boards.extend(present.filter(|grid| !Grid::PRESETS.contains(grid)));
        let mut options =
            Vec::from_iter(boards.into_iter().map(|grid| (Some(grid), grid.to_string())));
        if present.is_none() {
            options.push((None, "–".to_owned()));
        }
        let mut chosen = present;
        form.words(&tr!("pexeso-board"));
        form.drop_down(&options, &mut chosen);
        if chosen != present
            && let Some(grid) = chosen
        {
            self.set_grid(grid);
        }
    }

    /// It ends the row of the board: the number of pairs, or the choices of a lesson or a word list.
    fn show_kind(&mut self, form: &mut Form<'_, '_>, play: &mut SessionAtSeat<'_, PexesoSession>) {
        if let Ok(grid) = self.grid()
            && self.choice.set().is_ok_and(|set| set.kind != Kind::Pairs)
        {
            form.words(&tr!("pexeso-pairs", pairs = grid.pairs(), lone = grid.cards() % 2));
        }
        if self.choice.show_reading(form, play) {
            self.fit_board_to_set();
        }
    }

    /// It ends the row of the sides, so that a low screen has room for both.
    fn show_halves(&mut self, form: &mut Form<'_, '_>) {
        if self.choice.set().is_ok_and(|set| set.kind == Kind::Pairs) {
            form.check_box(&tr!("pexeso-halves"), &mut self.settings.has_halves);
        }
    }

    fn show_sides(&mut self, form: &mut Form<'_, '_>) {
        form.row(&tr!("pexeso-own-board"));
        form.number(&mut self.columns);
        form.words("×");
        form.number(&mut self.rows);
    }

    fn grid(&self) -> Result<Grid, AnyError> {
        let columns = self.columns.value(Label("field-columns"))?;
        let rows = self.rows.value(Label("field-rows"))?;
        Ok(Grid::new(columns as usize, rows as usize)?)
    }

    fn outcome(&self) -> Result<PexesoAction, AnyError> {
        let set = self.choice.set()?;
        let grid = self.grid()?;
        set.check_fills(grid)?;
        Ok(PexesoAction::Deal(set, grid, self.seats.applied_to(&self.settings)?))
    }

    /// Only for a listed set does the user have to choose a board that it fills.
    fn fit_board_to_set(&mut self) {
        if let Ok(set) = self.choice.set()
            && let Ok(grid) = self.grid()
            && set.kind != Kind::Listed
        {
            self.set_grid(set.fitted(set.usual_instead_of(grid)));
        }
    }
}

impl Dialog<PexesoSession> for NewGameDialog {
    fn title(&self) -> Label {
        Label("command-new-game")
    }

    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> DialogState {
        let mut form = Form::begin(ui);
        self.choice.show_gallery(&mut form, play);
        form.setting(&MODE, &mut self.settings.mode);
        self.show_boards(&mut form);
        self.show_kind(&mut form, play);
        self.seats.show(&mut form, play);
        if form.more_options() {
            self.show_sides(&mut form);
            self.show_halves(&mut form);
        }
        self.choice.follow_paste(&mut form, play);
        let outcome = self.outcome();
        if self.settings.mode.is_face_up() {
            if self.seats.has_people_and_computers() {
                form.remark(&tr!("pexeso-robots-sit-out"));
            }
        } else if let Ok(PexesoAction::Deal(set, grid, settings)) = &outcome
            && self.seats.is_one_person()
            && set.kind != Kind::Pairs
        {
            form.remark(&result::marks(play.records(), settings, *grid, false));
        }
        self.choice.show_news(&mut form);
        DialogState::after(form.end(&tr!("dialog-start"), outcome), |deal| {
            self.seats.store_faces(&play.own.library);
            play.act(deal);
        })
    }

    fn take_drop(
        &mut self,
        files: &DroppedFiles,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> Result<(), FileError> {
        self.choice.take_drop(files, play);
        Ok(())
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, PexesoSession>) -> DialogState {
        if self.choice.advance(play) {
            self.fit_board_to_set();
        }
        DialogState::Open
    }
}
