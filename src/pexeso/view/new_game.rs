//! The New game dialog: the set, the number of cards, and who plays.

use super::result;
use super::seats::{self, Seats};
use super::set_choice::SetChoice;
use crate::gfx::{Rect, Size};
use crate::messages::{AnyError, Label};
use crate::pexeso::rules::Grid;
use crate::pexeso::session::play::{PexesoAction, PexesoSession};
use crate::pexeso::sets::{Kind, PictureSet, SetList};
use crate::pexeso::settings::Settings;
use crate::ui::{Align, Dialog, NumberField, SessionAtSeat, Style, Ui, WindowSpec};
use std::cell::RefCell;
use std::rc::Rc;

const WINDOW: WindowSpec =
    WindowSpec::new(Label("command-new-game"), Size::new(840, 660), Size::new(800, 580));
const SIDE_NAMES: [Label; 2] = [Label("field-columns"), Label("field-rows")];

pub struct NewGameDialog {
    choice: SetChoice,
    sides: [NumberField; 2],
    seats: Seats,
    settings: Settings,
}

impl NewGameDialog {
    pub fn new(sets: Rc<RefCell<SetList>>, play: &PexesoSession) -> Self {
        let settings = play.contest().settings().clone();
        Self {
            choice: SetChoice::new(sets, play.set()),
            sides: fields(play.grid()),
            seats: Seats::new(&settings),
            settings,
        }
    }

    fn show_sizes(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        let presets = Grid::PRESETS.map(|grid| (grid, grid));
        let mut numbers = row.cut_right(ui.px(226));
        if let Some(grid) = ui.presets(row, &presets, self.grid().ok()) {
            self.sides = fields(grid);
        }
        ui.number_field(numbers.cut_left(ui.px(100)), &mut self.sides[0]);
        ui.text(numbers.cut_left(ui.px(26)), Style::Body, Align::Centre, "×");
        ui.number_field(numbers, &mut self.sides[1]);
    }

    fn show_kind(&mut self, ui: &mut Ui<'_>, mut row: Rect) {
        let Ok(grid) = self.grid() else { return };
        if self.choice.set().is_ok_and(|set| set.kind != Kind::Pairs) {
            let words = tr!("pexeso-pairs", pairs = grid.pairs(), lone = grid.cards() % 2);
            return ui.note(row, Style::Body, Align::Left, &words);
        }
        ui.check_box(
            row.cut_left(ui.px(330)),
            &tr!("pexeso-halves"),
            &mut self.settings.has_halves,
        );
        self.choice.show_reading(ui, row);
    }

    fn grid(&self) -> Result<Grid, AnyError> {
        let side = |index: usize| self.sides[index].value(SIDE_NAMES[index]);
        Ok(Grid::new(side(0)? as usize, side(1)? as usize)?)
    }

    fn outcome(&self) -> Result<PexesoAction, AnyError> {
        let set = self.choice.set()?;
        let grid = self.grid()?;
        set.check_fills(grid)?;
        Ok(PexesoAction::Deal(set, grid, self.seats.applied_to(&self.settings)?))
    }

    /// Only for a listed set does the user have to choose a board that it fills.
    fn fit_board_to_new_set(&mut self, before: Option<Rc<PictureSet>>) {
        if let (Ok(set), Ok(grid)) = (self.choice.set(), self.grid())
            && set.kind != Kind::Listed
            && before.is_none_or(|before| !Rc::ptr_eq(&before, &set))
        {
            self.sides = fields(set.fitted(set.usual_instead_of(grid)));
        }
    }

    fn show_own(
        &mut self,
        ui: &mut Ui<'_>,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> Option<()> {
        let (mut body, footer) = ui.dialog_areas();
        let heading = body.cut_top(ui.px(38)).cut_top(ui.px(30));
        let seats = body.cut_bottom(ui.px(seats::HEIGHT));
        let mut rows = body.cut_bottom(ui.px(94)).cut_bottom(ui.px(82));
        self.choice.show_gallery(ui, body);
        let sizes = ui.labelled_row(&mut rows, &tr!("pexeso-board"));
        self.show_sizes(ui, sizes);
        let kind = ui.labelled_row(&mut rows, "");
        self.show_kind(ui, kind);
        self.seats.show(ui, seats, play);
        self.choice.show_heading(ui, heading);
        let outcome = self.outcome();
        if let Ok(PexesoAction::Deal(set, grid, _)) = &outcome
            && self.seats.is_one_person()
            && set.kind != Kind::Pairs
        {
            ui.note(footer, Style::Body, Align::Left, &result::marks(play.records(), *grid, false));
        }
        if let Some(deal) = ui.dialog_footer(footer, &tr!("dialog-start"), outcome)?.accepted() {
            self.seats.store_faces(&play.own.library);
            play.act(deal);
        }
        Some(())
    }
}

fn fields(grid: Grid) -> [NumberField; 2] {
    [grid.columns(), grid.rows()]
        .map(|cards| NumberField::new(cards as u32, 1..=Grid::MAX_SIDE as u32))
}

impl Dialog<PexesoSession> for NewGameDialog {
    fn window(&self) -> WindowSpec {
        self.choice.window().unwrap_or(WINDOW)
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, PexesoSession>) -> Option<()> {
        let before = self.choice.set().ok();
        let end = if self.choice.window().is_some() {
            self.choice.show_chooser(ui);
            None
        } else {
            self.show_own(ui, play)
        };
        self.fit_board_to_new_set(before);
        end
    }

    fn advance(&mut self, _: &mut SessionAtSeat<'_, PexesoSession>) -> bool {
        let before = self.choice.set().ok();
        self.choice.follow_reading();
        self.fit_board_to_new_set(before);
        false
    }
}
