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
use crate::ui::{Answer, Help, HelpDialog, Key, Pane, Screen, Theme, Ui, WindowSpec, bars_height};
use board::Board;
use new_game::NewGameDialog;
use play::Play;
use settings_dialog::SettingsDialog;
use std::rc::Rc;
use std::time::Instant;

pub const HELP: &str = include_str!("help.txt");
pub const ICON: &str = include_str!("icon.svg");

const COMPACT: Size = Size::new(400, 480);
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
    Help,
    Quit,
}

const COMMANDS: [(Command, &str, Key); 4] = [
    (Command::NewGame, "New game", Key::Control('n')),
    (Command::Settings, "Settings", Key::Control(',')),
    (Command::Help, "Help", Key::F1),
    (Command::Quit, "Quit", Key::Control('q')),
];

enum Dialog {
    NewGame(Box<NewGameDialog>),
    Settings(Box<SettingsDialog>),
    Help(HelpDialog),
}

pub struct PexesoScreen {
    sets: SetList,
    set_index: usize,
    play: Play,
    board: Board,
    help: Help,
    dialog: Option<Dialog>,
    is_result_dismissed: bool,
    has_quit: bool,
}

impl PexesoScreen {
    pub fn new(setup: Setup, help: Help, log: GameLog, now: Instant) -> Self {
        let Setup { sets, set_index, set, grid, picture_size, settings, seed } = setup;
        let play =
            Play::new(Contest::new(seed, grid, set.faces.len(), settings), Rc::new(set), log, now);
        Self {
            sets,
            set_index,
            play,
            board: Board::new(picture_size),
            help,
            dialog: None,
            is_result_dismissed: false,
            has_quit: false,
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
        let command = ui.toolbar(top, &COMMANDS);
        if let Some(player) = scores::show(ui, seats, self.play.contest()) {
            self.play.pass_to(player);
        }
        status::show(ui, bottom, &self.play);

        if let Some(command) = command.or(ui.is_close_requested().then_some(Command::Quit)) {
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
            Command::Help => Some(Dialog::Help(HelpDialog::new(self.help.clone()))),
            Command::Quit => {
                self.has_quit = true;
                None
            }
        };
        self.play.pause();
    }

    /// Returns nothing while the dialog stays open.
    fn show_dialog(&mut self, ui: &mut Ui<'_>) -> Option<()> {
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
            Dialog::Help(dialog) => dialog.show(ui).then_some(())?,
        }
        Some(())
    }
}

impl Screen for PexesoScreen {
    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        match (pane, &self.dialog) {
            (Pane::Main, _) => (!self.has_quit).then_some(WindowSpec {
                title: "Pexeso",
                size: self.natural_size(),
                compact: COMPACT,
            }),
            (Pane::Dialog, Some(Dialog::NewGame(_))) => Some(NewGameDialog::WINDOW),
            (Pane::Dialog, Some(Dialog::Settings(_))) => Some(SettingsDialog::WINDOW),
            (Pane::Dialog, Some(Dialog::Help(_))) => Some(HelpDialog::WINDOW),
            (Pane::Dialog, None) => None,
        }
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        if pane == Pane::Main {
            self.show_main(ui);
        } else if self.show_dialog(ui).is_some() {
            self.dialog = None;
            self.play.resume();
        }
    }

    fn advance(&mut self, now: Instant) {
        self.play.advance(now);
    }

    fn deadline(&self) -> Option<Instant> {
        self.play.deadline()
    }
}
