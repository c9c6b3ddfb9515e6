//! Pexeso's window: the buttons, the players, the table and the status line.

mod board;
mod card;
mod double_click;
mod motion;
mod new_game;
mod play;
mod result;
mod scores;
mod settings_dialog;
mod status;
#[cfg(test)]
mod tests;

use super::contest::Contest;
use super::{Grid, PictureSet, SetList, Settings};
use crate::game_log::GameLog;
use crate::gfx::Size;
use crate::ui::{
    Answer, NEW_GAME, SETTINGS, Screen, Sign, Theme, Tool, Ui, WindowSpec, bars_height,
};
use board::Board;
use new_game::NewGameDialog;
use play::Play;
use settings_dialog::SettingsDialog;
use std::rc::Rc;
use std::time::Instant;

pub const SIGN: Sign = Sign {
    program: "xpexeso",
    class: "XPexeso",
    title: "Pexeso",
    motto: "Turn the cards and find the pairs",
    icon: include_str!("icon.svg"),
    help: include_str!("help.txt"),
    colors: || vec![card::CARDBOARD],
};

const COMPACT: Size = Size::new(420, 480);
const MIN_NATURAL: Size = Size::new(560, 480);

/// How the first game begins. The set must fill the grid.
pub struct Setup {
    pub sets: SetList,
    pub set_index: usize,
    pub set: PictureSet,
    pub grid: Grid,
    /// The size of every picture, if it is not to follow the window.
    pub picture_size: Option<Size>,
    pub settings: Settings,
    pub seed: u64,
}

#[derive(Clone, Copy)]
enum Command {
    NewGame,
    Settings,
}

const TOOLBAR: [(Tool, Command); 2] = [(NEW_GAME, Command::NewGame), (SETTINGS, Command::Settings)];

enum Dialog {
    NewGame(Box<NewGameDialog>),
    Settings(Box<SettingsDialog>),
}

pub struct PexesoScreen {
    sets: SetList,
    set_index: usize,
    play: Play,
    board: Board,
    dialog: Option<Dialog>,
    is_result_dismissed: bool,
}

impl PexesoScreen {
    pub fn new(setup: Setup, log: GameLog, now: Instant) -> Self {
        let Setup { sets, set_index, set, grid, picture_size, settings, seed } = setup;
        let play =
            Play::new(Contest::new(seed, grid, set.faces.len(), settings), Rc::new(set), log, now);
        Self {
            sets,
            set_index,
            play,
            board: Board::new(picture_size),
            dialog: None,
            is_result_dismissed: false,
        }
    }

    /// Each deal takes the next seed, so that `-seed` can repeat any game in a log.
    fn deal(&mut self, set: Rc<PictureSet>, grid: Grid, settings: Settings) {
        let seed = self.play.contest().seed().wrapping_add(1);
        self.play.restart(Contest::new(seed, grid, set.faces.len(), settings), set);
        self.board.reset_cursor();
        self.is_result_dismissed = false;
    }

    fn deal_again(&mut self, settings: Settings) {
        self.deal(self.play.set().clone(), self.play.grid(), settings);
    }

    fn natural_size(&self) -> Size {
        let (board, settings) =
            (self.board.natural_size(&self.play), self.play.contest().settings());
        let width = board.width.max(MIN_NATURAL.width);
        let seats = scores::height(&Theme::default(), width, settings.players.len());
        Size::new(
            width,
            (board.height + seats + bars_height(status::lines(settings))).max(MIN_NATURAL.height),
        )
    }

    fn show_main(&mut self, ui: &mut Ui<'_>) {
        let settings = self.play.contest().settings();
        let [top, mut table, bottom] = ui.table_areas(status::lines(settings));
        let seats = table.cut_top(scores::height(ui.theme, table.width, settings.players.len()));

        // The board comes first, so that it has the keyboard at the start.
        for place in self.board.show(ui, table, &self.play) {
            self.play.touch(place);
        }
        if self.play.has_ended() && !self.is_result_dismissed {
            match result::show(ui, table, self.play.contest()) {
                Some(Answer::Accepted(())) => {
                    self.deal_again(self.play.contest().settings().clone())
                }
                Some(Answer::Cancelled) => self.is_result_dismissed = true,
                None => {}
            }
        }
        let command = ui.toolbar(top, &TOOLBAR);
        if let Some(player) = scores::show(ui, seats, self.play.contest()) {
            self.play.pass_to(player);
        }
        status::show(ui, bottom, &self.play);

        if let Some(command) = command {
            self.obey(command);
        }
    }

    fn obey(&mut self, command: Command) {
        self.dialog = match command {
            Command::NewGame => Some(Dialog::NewGame(Box::new(NewGameDialog::new(
                self.set_index,
                self.play.set().clone(),
                self.play.grid(),
            )))),
            Command::Settings => Some(Dialog::Settings(Box::new(SettingsDialog::new(
                self.play.contest().settings(),
            )))),
        };
    }

    /// Returns nothing while the dialog stays open.
    fn answer_dialog(&mut self, ui: &mut Ui<'_>) -> Option<()> {
        match self.dialog.as_mut()? {
            Dialog::NewGame(dialog) => {
                if let Answer::Accepted((index, set, grid)) = dialog.show(ui, &self.sets)? {
                    self.set_index = index;
                    self.deal(set, grid, self.play.contest().settings().clone());
                }
            }
            Dialog::Settings(dialog) => match dialog.show(ui)? {
                Answer::Accepted(settings)
                    if settings.players.len() == self.play.contest().settings().players.len() =>
                {
                    self.play.adopt(settings)
                }
                Answer::Accepted(settings) => self.deal_again(settings),
                Answer::Cancelled => {}
            },
        }
        Some(())
    }
}

impl Screen for PexesoScreen {
    fn window(&self) -> WindowSpec {
        WindowSpec { title: SIGN.title, size: self.natural_size(), compact: COMPACT }
    }

    fn dialog(&self) -> Option<WindowSpec> {
        self.dialog.as_ref().map(|dialog| match dialog {
            Dialog::NewGame(_) => NewGameDialog::WINDOW,
            Dialog::Settings(_) => SettingsDialog::WINDOW,
        })
    }

    fn show(&mut self, ui: &mut Ui<'_>) {
        self.show_main(ui);
    }

    fn show_dialog(&mut self, ui: &mut Ui<'_>) {
        if self.answer_dialog(ui).is_some() {
            self.dialog = None;
        }
    }

    fn set_paused(&mut self, is_paused: bool) {
        if is_paused { self.play.pause() } else { self.play.resume() }
    }

    fn advance(&mut self, now: Instant) {
        self.play.advance(now);
    }

    fn deadline(&self) -> Option<Instant> {
        self.play.deadline()
    }
}
