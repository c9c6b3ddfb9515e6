//! All the games in one window. One is shown, and the others wait as they were left.

use super::host::Hosted;
use super::stage::Program;
use crate::game_log::GameLog;
use crate::gfx::Color;
use crate::messages::Label;
use crate::sound::Speaker;
use crate::ui::dialogs::games::GamesDialog;
use crate::ui::dialogs::help::HelpDialog;
use crate::ui::{Answer, CommandItem, GameInfo, Help, Pane, Request, Ui, WindowSpec};
use std::collections::HashMap;
use std::time::{Duration, Instant};

const WARNING_TIME: Duration = Duration::from_secs(12);
/// The number that this window's view has in each host.
const OWN_VIEW: usize = 0;

pub struct GameEntry {
    pub info: &'static GameInfo,
    /// The user's own text, in place of the game's help.
    pub doc: Option<Help>,
    /// Called when the game is first chosen.
    pub open: Box<dyn FnMut() -> anyhow::Result<Box<dyn Hosted>>>,
}

enum OwnDialog {
    Games(GamesDialog),
    Help(HelpDialog),
}

pub struct Switcher {
    games: Vec<GameEntry>,
    /// The game that is shown, and its host.
    present: usize,
    pub host: Box<dyn Hosted>,
    /// The hosts of the games that were left.
    waiting: HashMap<usize, Box<dyn Hosted>>,
    dialog: Option<OwnDialog>,
    is_paused: bool,
    /// And when it goes away.
    warning: Option<(Label, Instant)>,
    has_quit: bool,
    log: GameLog,
    speaker: Speaker,
    now: Instant,
}

impl Switcher {
    /// Starts with `host` for the game numbered `present`.
    pub fn new(
        games: Vec<GameEntry>,
        present: usize,
        host: Box<dyn Hosted>,
        log: GameLog,
        now: Instant,
    ) -> Self {
        let waiting = HashMap::new();
        let mut switcher = Self {
            games,
            present,
            host,
            waiting,
            dialog: None,
            is_paused: false,
            warning: None,
            has_quit: false,
            speaker: Speaker::default(),
            log,
            now,
        };
        switcher.follow_dialog();
        switcher
    }

    pub fn heard_through(mut self, speaker: Speaker) -> Self {
        self.host.connect(OWN_VIEW, speaker.clone());
        Self { speaker, ..self }
    }

    fn show_main(&mut self, ui: &mut Ui<'_>) {
        self.host.show(OWN_VIEW, Pane::Main, ui);
        self.warning =
            self.host.take_warning().map(|words| (words, self.now + WARNING_TIME)).or(self.warning);
        if let Some((words, _)) = self.warning {
            ui.warning_bar(&words.to_string());
        }
        match ui.request.clone().or(ui.is_close_requested().then_some(Request::Quit)) {
            Some(Request::Games) => {
                let games = self.games.iter().map(|game| game.info).collect();
                self.dialog = Some(OwnDialog::Games(GamesDialog::new(games, self.present)));
            }
            Some(Request::Help) => {
                let GameEntry { info, doc, .. } = &self.games[self.present];
                let own =
                    || Help::of_game(info.help, self.host.commands().iter().map(CommandItem::help));
                self.dialog =
                    Some(OwnDialog::Help(HelpDialog::new(doc.clone().unwrap_or_else(own))));
            }
            Some(Request::Quit) => self.has_quit = true,
            _ => {}
        }
    }

    fn switch_to(&mut self, game: usize) {
        self.dialog = None;
        if game == self.present {
            return;
        }
        self.log.write(|| format!("switch game={}", self.games[game].info.program));
        match self.waiting.remove(&game).map_or_else(&mut self.games[game].open, Ok) {
            Ok(mut host) => {
                host.connect(OWN_VIEW, self.speaker.clone());
                host.set_paused(true);
                host.advance(self.now);
                self.waiting.insert(self.present, std::mem::replace(&mut self.host, host));
                self.present = game;
            }
            Err(cause) => {
                log::error!("{cause}");
                self.warning = Some((Label("warning-not-opened"), self.now + WARNING_TIME));
            }
        }
    }

    fn follow_dialog(&mut self) {
        let is_covered = self.window(Pane::Dialog).is_some();
        if std::mem::replace(&mut self.is_paused, is_covered) != is_covered {
            self.host.set_paused(is_covered);
        }
    }
}

impl Program for Switcher {
    fn info(&self) -> &'static GameInfo {
        self.games[self.present].info
    }

    fn colors(&self) -> Vec<Color> {
        self.games.iter().flat_map(|game| (game.info.colors)()).collect()
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        match (pane, &self.dialog) {
            (Pane::Dialog, Some(OwnDialog::Games(_))) => Some(GamesDialog::WINDOW),
            (Pane::Dialog, Some(OwnDialog::Help(_))) => Some(HelpDialog::WINDOW),
            _ => self.host.window(OWN_VIEW, pane).filter(|_| !self.has_quit),
        }
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        match (pane, &mut self.dialog) {
            (Pane::Main, _) => self.show_main(ui),
            (_, Some(OwnDialog::Games(dialog))) => match dialog.show(ui) {
                Some(Answer::Accepted(game)) => self.switch_to(game),
                Some(Answer::Cancelled) => self.dialog = None,
                None => {}
            },
            (_, Some(OwnDialog::Help(dialog))) => {
                if dialog.show(ui) {
                    self.dialog = None;
                }
            }
            (_, None) => self.host.show(OWN_VIEW, pane, ui),
        }
        self.follow_dialog();
    }

    fn advance(&mut self, now: Instant) {
        self.now = now;
        self.host.advance(now);
        self.warning.take_if(|&mut (_, end)| now >= end);
    }

    fn keep(&mut self) {
        self.host.keep();
    }

    fn deadline(&self) -> Option<Instant> {
        self.host.deadline().into_iter().chain(self.warning.map(|(_, end)| end)).min()
    }
}
