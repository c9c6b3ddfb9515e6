//! All the games, in the windows of the host and its guests. One is shown, and the others wait as
//! they were left.

use super::any_game::AnyGame;
use super::badge::Identity;
use super::seat_assignments::HOST;
use super::window_driver::Program;
use crate::files::printable;
use crate::game_log::{GameLog, quoted};
use crate::gfx::Color;
use crate::keep::Document;
use crate::messages::{Label, Language};
use crate::settings::shared::{LANGUAGE, MORE_OPTIONS};
use crate::sound::Speaker;
use crate::ui::dialogs::games::GamesDialog;
use crate::ui::dialogs::guests::{GuestsDialog, Invitation};
use crate::ui::dialogs::help::HelpDialog;
use crate::ui::dialogs::language::LanguageDialog;
use crate::ui::dialogs::waiting_guests::{self, WaitingGuest};
use crate::ui::library::trouble::{self, UnsavedDialog};
use crate::ui::{Answer, CommandItem, GameInfo, Help, Pane, Request, Ui, WindowSpec};
use std::cell::RefCell;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;
use std::rc::Rc;
use std::time::{Duration, Instant};

const WARNING_TIME: Duration = Duration::from_secs(12);

pub struct GameEntry {
    pub info: &'static GameInfo,
    /// The user's own text, in place of the game's help.
    pub doc: Option<Help>,
    /// Called when the game is first chosen.
    pub open: Box<dyn FnMut() -> anyhow::Result<Box<dyn AnyGame>>>,
}

enum OwnDialog {
    Games(GamesDialog),
    Help(HelpDialog),
    Guests(GuestsDialog),
    Language(LanguageDialog),
    Unsaved(Box<UnsavedDialog>),
    /// Tells where a damaged library has been put.
    Damage(PathBuf),
}

/// What a display's window has, whichever game it shows.
#[derive(Default)]
struct DisplayState {
    /// The host has none.
    identity: Option<Identity>,
    is_remote: bool,
    usual_language: Language,
    chosen_language: Option<Language>,
    dialog: Option<OwnDialog>,
    shows_more_options: bool,
    has_quit: bool,
}

pub struct GameSwitcher {
    games: Vec<GameEntry>,
    /// The game that is shown, and its host.
    present: usize,
    pub game: Box<dyn AnyGame>,
    /// The hosts of the games that were left.
    waiting: HashMap<usize, Box<dyn AnyGame>>,
    windows: BTreeMap<usize, DisplayState>,
    pub invitation: Invitation,
    is_paused: bool,
    /// And when it goes away.
    warning: Option<(Label, Instant)>,
    log: GameLog,
    speaker: Speaker,
    /// Where the host's language is kept, and whether More options is open.
    settings: Document,
    now: Instant,
}

impl GameSwitcher {
    /// Starts with `host` for the game numbered `present`, in the present language.
    pub fn new(
        games: Vec<GameEntry>,
        present: usize,
        host: Box<dyn AnyGame>,
        log: GameLog,
        now: Instant,
    ) -> Self {
        let mut switcher = Self {
            games,
            present,
            game: host,
            waiting: HashMap::new(),
            windows: [(
                HOST,
                DisplayState { usual_language: Language::present(), ..DisplayState::default() },
            )]
            .into(),
            invitation: Invitation::default(),
            is_paused: false,
            warning: None,
            speaker: Speaker::default(),
            settings: Document::default(),
            log,
            now,
        };
        switcher.follow_dialog();
        switcher
    }

    pub fn heard_through(mut self, speaker: Speaker) -> Self {
        self.game.connect(speaker.clone());
        Self { speaker, ..self }
    }

    /// The `usual` language is that of the environment, which the present one may differ from.
    pub fn keeping_choices_in(mut self, settings: Document, usual: Language) -> Self {
        let own = self.display(HOST);
        own.shows_more_options = MORE_OPTIONS.load(&settings);
        own.chosen_language = Some(std::mem::replace(&mut own.usual_language, usual))
            .filter(|&present| present != usual);
        Self { settings, ..self }
    }

    /// Shows the host that somebody waits to be let in.
    pub fn announce(&mut self, guest: WaitingGuest) {
        self.log.write(|| {
            let account = quoted(guest.account.as_deref().unwrap_or_default());
            format!("guest {} waits account={account} name={}", guest.number, quoted(&guest.name))
        });
        self.invitation.waiting.push(guest);
    }

    /// A guest that is there already keeps its seat.
    pub fn admit(
        &mut self,
        guest: usize,
        identity: Identity,
        is_remote: bool,
        usual_language: Language,
    ) {
        let known = self.windows.remove(&guest).and_then(|display| display.identity);
        if known.is_none() {
            self.log.write(|| format!("guest {guest} came name={}", quoted(&identity.name)));
        }
        let identity = known.or(Some(identity));
        self.windows.insert(
            guest,
            DisplayState { identity, is_remote, usual_language, ..DisplayState::default() },
        );
        self.bring_in(guest);
        self.follow_dialog();
    }

    pub fn dismiss(&mut self, guest: usize) {
        if self.windows.remove(&guest).is_some() {
            self.log.write(|| format!("guest {guest} left"));
        }
        for host in self.waiting.values_mut().chain([&mut self.game]) {
            host.dismiss(guest);
        }
        self.follow_dialog();
    }

    pub fn warn(&mut self, words: Label) {
        self.warning = Some((words, self.now + WARNING_TIME));
    }

    fn display(&mut self, window: usize) -> &mut DisplayState {
        self.windows.entry(window).or_default()
    }

    fn language_of(&self, window: usize) -> Language {
        self.windows
            .get(&window)
            .map(|own| own.chosen_language.unwrap_or(own.usual_language))
            .unwrap_or_default()
    }

    fn bring_in(&mut self, window: usize) {
        if let DisplayState { identity: Some(identity), is_remote, .. } = &self.windows[&window] {
            self.game.admit(window, identity, *is_remote);
        }
        self.game.set_language(window, self.language_of(window));
    }

    fn window_of(&self, window: usize, pane: Pane) -> Option<WindowSpec> {
        let own = self.windows.get(&window).filter(|own| !own.has_quit)?;
        match (pane, &own.dialog) {
            (Pane::Dialog, Some(OwnDialog::Games(_))) => Some(GamesDialog::WINDOW),
            (Pane::Dialog, Some(OwnDialog::Help(_))) => Some(HelpDialog::WINDOW),
            (Pane::Dialog, Some(OwnDialog::Guests(_))) => Some(GuestsDialog::WINDOW),
            (Pane::Dialog, Some(OwnDialog::Language(_))) => Some(LanguageDialog::WINDOW),
            (Pane::Dialog, Some(OwnDialog::Unsaved(dialog))) => Some(dialog.window()),
            (Pane::Dialog, Some(OwnDialog::Damage(_))) => Some(trouble::DAMAGE_WINDOW),
            _ => self.game.window(window, pane),
        }
    }

    fn show_in(&mut self, window: usize, pane: Pane, ui: &mut Ui<'_>) {
        if pane == Pane::Main {
            self.show_main(window, ui);
        } else {
            ui.shows_more_options = self.display(window).shows_more_options;
            self.show_front_dialog(window, ui);
            self.note_more_options(window, ui.shows_more_options);
        }
        self.follow_dialog();
    }

    fn note_more_options(&mut self, window: usize, are_shown: bool) {
        let were_shown = std::mem::replace(&mut self.display(window).shows_more_options, are_shown);
        if window == HOST && are_shown != were_shown {
            MORE_OPTIONS.store(&self.settings, &are_shown);
        }
    }

    fn show_front_dialog(&mut self, window: usize, ui: &mut Ui<'_>) {
        if let Some(mut dialog) = self.display(window).dialog.take() {
            self.display(window).dialog =
                self.show_dialog(window, &mut dialog, ui).is_none().then_some(dialog);
        } else {
            self.game.show(window, Pane::Dialog, ui);
        }
    }

    fn show_main(&mut self, window: usize, ui: &mut Ui<'_>) {
        if let Some(cause) = self.game.library().trouble().filter(|_| window == HOST) {
            ui.trouble_bar(&printable(&tr!("warning-not-written", cause)));
        }
        self.game.show(window, Pane::Main, ui);
        if let Some(words) = self.game.take_warning() {
            self.warn(words);
        }
        if let Some((words, _)) = self.warning.filter(|_| window == HOST) {
            ui.warning_bar(&words.to_string());
        }
        let waiting = self.invitation.waiting.len();
        if window == HOST && waiting > 0 && waiting_guests::show_button(ui, waiting) {
            ui.request = Some(Request::Guests);
        }
        self.display(window).dialog =
            Some(match ui.request.clone().or(ui.is_close_requested().then_some(Request::Quit)) {
                Some(Request::Games) => OwnDialog::Games(GamesDialog::new(
                    self.games.iter().map(|game| game.info).collect(),
                    self.present,
                )),
                Some(Request::Help) => {
                    let GameEntry { doc, .. } = &self.games[self.present];
                    let own = || {
                        Help::of_game(
                            &self.game.help(),
                            self.game.commands(window).iter().map(CommandItem::help),
                        )
                    };
                    OwnDialog::Help(HelpDialog::new(doc.clone().unwrap_or_else(own)))
                }
                Some(Request::Guests) => OwnDialog::Guests(GuestsDialog::new()),
                Some(Request::Language) => {
                    OwnDialog::Language(LanguageDialog::new(self.windows[&window].chosen_language))
                }
                Some(Request::Quit) if window == HOST && self.has_unwritten_work() => {
                    OwnDialog::Unsaved(Box::new(UnsavedDialog::new(self.game.library())))
                }
                Some(Request::Quit) => return self.display(window).has_quit = true,
                _ => return,
            });
    }

    fn has_unwritten_work(&mut self) -> bool {
        self.game.keep();
        self.game.library().flush();
        self.game.library().has_unwritten_work()
    }

    fn follow_library(&mut self) {
        let library = self.game.library().clone();
        let own = self.display(HOST);
        match own.dialog {
            Some(OwnDialog::Unsaved(_)) => own.has_quit |= !library.has_unwritten_work(),
            Some(_) => {}
            None => own.dialog = library.take_set_aside().map(OwnDialog::Damage),
        }
        self.follow_dialog();
    }

    /// Returns nothing while it stays open.
    fn show_dialog(
        &mut self,
        window: usize,
        dialog: &mut OwnDialog,
        ui: &mut Ui<'_>,
    ) -> Option<()> {
        match dialog {
            OwnDialog::Games(dialog) => {
                if let Answer::Accepted(game) = dialog.show(ui)? {
                    self.switch_to(game);
                }
            }
            OwnDialog::Language(dialog) => {
                if let Answer::Accepted(language) = dialog.show(ui)? {
                    self.choose_language(window, language);
                }
            }
            OwnDialog::Help(dialog) => dialog.show(ui).then_some(())?,
            OwnDialog::Damage(path) => trouble::show_damage(ui, path).then_some(())?,
            OwnDialog::Unsaved(dialog) => {
                if dialog.show(ui, self.game.library())? == Answer::Accepted(()) {
                    self.game.library().give_up_unwritten_work();
                    self.display(window).has_quit = true;
                }
            }
            OwnDialog::Guests(dialog) => {
                let program = self.info().program;
                let name = |guest: usize| {
                    let identity = self.windows[&guest].identity.as_ref();
                    identity.map(|identity| identity.name.clone()).unwrap_or_default()
                };
                dialog
                    .show(ui, program, &mut self.invitation, &mut *self.game, &name)
                    .then_some(())?
            }
        }
        Some(())
    }

    fn choose_language(&mut self, window: usize, language: Option<Language>) {
        self.display(window).chosen_language = language;
        self.game.set_language(window, self.language_of(window));
        if window == HOST {
            let tag = language.map(|language| language.to_string()).unwrap_or_default();
            LANGUAGE.store(&self.settings, &tag);
        }
    }

    fn switch_to(&mut self, game: usize) {
        if game == self.present {
            return;
        }
        self.log.write(|| format!("switch game={}", self.games[game].info.program));
        match self.waiting.remove(&game).map_or_else(&mut self.games[game].open, Ok) {
            Ok(mut host) => {
                host.connect(self.speaker.clone());
                host.set_paused(true);
                self.game.set_paused(true);
                host.advance(self.now);
                self.waiting.insert(self.present, std::mem::replace(&mut self.game, host));
                self.present = game;
                self.is_paused = true;
                for window in Vec::from_iter(self.windows.keys().copied()) {
                    self.bring_in(window);
                }
            }
            Err(cause) => {
                log::error!("{cause}");
                self.warn(Label("warning-not-opened"));
            }
        }
    }

    /// A dialog stops the game only for somebody who is alone.
    fn follow_dialog(&mut self) {
        let is_covered = self.windows.len() == 1 && self.window(Pane::Dialog).is_some();
        if std::mem::replace(&mut self.is_paused, is_covered) != is_covered {
            self.game.set_paused(is_covered);
        }
    }
}

/// As the host's own window.
impl Program for GameSwitcher {
    fn info(&self) -> &'static GameInfo {
        self.games[self.present].info
    }

    fn language(&self) -> Language {
        self.language_of(HOST)
    }

    fn title(&self) -> String {
        let game = self.info().title;
        match self.game.file() {
            Some((file, true)) => tr!("title-behind", game, file),
            Some((file, false)) => tr!("title-with-file", game, file),
            None => game.to_string(),
        }
    }

    fn colors(&self) -> Vec<Color> {
        self.games.iter().flat_map(|game| (game.info.colors)()).collect()
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        self.window_of(HOST, pane)
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        self.show_in(HOST, pane, ui);
    }

    fn advance(&mut self, now: Instant) {
        self.now = now;
        self.game.advance(now);
        self.follow_library();
        self.warning.take_if(|&mut (_, end)| now >= end);
    }

    fn keep(&mut self) {
        self.game.keep();
    }

    fn deadline(&self) -> Option<Instant> {
        self.game.deadline().into_iter().chain(self.warning.map(|(_, end)| end)).min()
    }
}

/// The window of the guest of this number. The host tells the time.
pub struct SharedWindow(pub Rc<RefCell<GameSwitcher>>, pub usize);

impl Program for SharedWindow {
    fn info(&self) -> &'static GameInfo {
        self.0.borrow().info()
    }

    fn language(&self) -> Language {
        self.0.borrow().language_of(self.1)
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        self.0.borrow().window_of(self.1, pane)
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        self.0.borrow_mut().show_in(self.1, pane, ui);
    }

    fn keep(&mut self) {
        self.0.borrow_mut().keep();
    }
}
