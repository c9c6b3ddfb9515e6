//! All the games in one window. One is shown, and the others wait as they were left.

use crate::game_log::GameLog;
use crate::gfx::Color;
use crate::ui::dialogs::games::GamesDialog;
use crate::ui::dialogs::help::HelpDialog;
use crate::ui::dialogs::resume;
use crate::ui::{Answer, GameInfo, Help, Host, Pane, Program, Request, Ui, WindowSpec};
use std::time::{Duration, Instant};

const WARNING_TIME: Duration = Duration::from_secs(12);

pub type Opener = Box<dyn FnMut() -> Result<Host, String>>;

/// A game's place in the parlor.
pub struct GameEntry {
    pub info: &'static GameInfo,
    pub help: Help,
    /// Lays the table when the room is first entered.
    pub open: Opener,
}

enum Dialog {
    Games(GamesDialog),
    Help(HelpDialog),
}

pub struct Switcher {
    rooms: Vec<GameEntry>,
    /// The room that is shown, and its table.
    present: usize,
    table: Host,
    /// The tables of the rooms that were left, by room.
    waiting: Vec<Option<Host>>,
    dialog: Option<Dialog>,
    is_paused: bool,
    /// And when it goes away.
    warning: Option<(&'static str, Instant)>,
    has_quit: bool,
    log: GameLog,
    now: Instant,
}

impl Switcher {
    /// Starts with `table` in the room numbered `present`.
    pub fn new(
        rooms: Vec<GameEntry>,
        present: usize,
        table: Host,
        log: GameLog,
        now: Instant,
    ) -> Self {
        let waiting = rooms.iter().map(|_| None).collect();
        let mut parlor = Self {
            rooms,
            present,
            table,
            waiting,
            dialog: None,
            is_paused: false,
            warning: None,
            has_quit: false,
            log,
            now,
        };
        parlor.follow_dialog();
        parlor
    }

    #[cfg(test)]
    pub fn screen(&mut self) -> &mut dyn crate::ui::Screen {
        self.table.screen.as_mut()
    }

    pub fn games(&self) -> Vec<&'static GameInfo> {
        self.rooms.iter().map(|room| room.info).collect()
    }
}

impl Program for Switcher {
    fn info(&self) -> &'static GameInfo {
        self.rooms[self.present].info
    }

    fn colors(&self) -> Vec<Color> {
        self.rooms.iter().flat_map(|room| (room.info.colors)()).collect()
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        match (pane, &self.dialog) {
            (Pane::Main, _) => (!self.has_quit).then(|| self.table.screen.window()),
            (Pane::Dialog, Some(Dialog::Games(_))) => Some(GamesDialog::WINDOW),
            (Pane::Dialog, Some(Dialog::Help(_))) => Some(HelpDialog::WINDOW),
            (Pane::Dialog, None) if self.table.offer.is_some() => Some(resume::WINDOW),
            (Pane::Dialog, None) => self.table.screen.dialog(),
        }
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        match (pane, &mut self.dialog) {
            (Pane::Main, _) => self.show_main(ui),
            (Pane::Dialog, Some(Dialog::Games(dialog))) => match dialog.show(ui) {
                Some(Answer::Accepted(room)) => self.enter(room),
                Some(Answer::Cancelled) => self.dialog = None,
                None => {}
            },
            (Pane::Dialog, Some(Dialog::Help(dialog))) => {
                if dialog.show(ui) {
                    self.dialog = None;
                }
            }
            (Pane::Dialog, None) => match self.table.offer.take() {
                Some(offer) => match resume::show(ui, &offer.description) {
                    Some(Answer::Accepted(())) => self.table.resume(offer),
                    Some(Answer::Cancelled) => {}
                    None => self.table.offer = Some(offer),
                },
                None => self.table.screen.show_dialog(ui),
            },
        }
        self.follow_dialog();
    }

    fn advance(&mut self, now: Instant) {
        self.now = now;
        let is_busy = self.deadline().is_some();
        self.table.screen.advance(now);
        self.follow_dialog();
        if is_busy {
            self.keep();
        }
        self.warning.take_if(|&mut (_, end)| now >= end);
    }

    fn keep(&mut self) {
        self.table.keep();
    }

    fn deadline(&self) -> Option<Instant> {
        self.table.screen.deadline().into_iter().chain(self.warning.map(|(_, end)| end)).min()
    }
}

impl Switcher {
    fn show_main(&mut self, ui: &mut Ui<'_>) {
        self.table.screen.show(ui);
        self.warning = self
            .table
            .take_warning()
            .map(|words| (words, self.now + WARNING_TIME))
            .or(self.warning);
        if let Some((words, _)) = self.warning {
            ui.warning_bar(words);
        }
        match ui.request.or(ui.is_close_requested().then_some(Request::Quit)) {
            Some(Request::Games) => {
                self.dialog = Some(Dialog::Games(GamesDialog::new(self.games(), self.present)))
            }
            Some(Request::Help) => {
                self.dialog =
                    Some(Dialog::Help(HelpDialog::new(self.rooms[self.present].help.clone())))
            }
            Some(Request::Quit) => self.has_quit = true,
            Some(Request::Paste(_)) | None => {}
        }
    }

    fn enter(&mut self, room: usize) {
        if room != self.present {
            self.log.write(|| format!("switch game={}", self.rooms[room].info.program));
            let mut table =
                match self.waiting[room].take().map_or_else(&mut self.rooms[room].open, Ok) {
                    Ok(table) => table,
                    Err(cause) => {
                        (self.dialog, self.warning) =
                            (None, Some(("That game cannot be opened.", self.now + WARNING_TIME)));
                        return log::error!("{cause}");
                    }
                };
            table.screen.set_paused(true);
            table.screen.advance(self.now);
            self.waiting[self.present] = Some(std::mem::replace(&mut self.table, table));
            self.present = room;
        }
        self.dialog = None;
    }

    fn follow_dialog(&mut self) {
        let is_covered = self.window(Pane::Dialog).is_some();
        if std::mem::replace(&mut self.is_paused, is_covered) != is_covered {
            self.table.screen.set_paused(is_covered);
        }
    }
}
