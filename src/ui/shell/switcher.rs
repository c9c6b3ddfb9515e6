//! All the games, in the windows of the host and its guests. One is shown, and the others wait as
//! they were left.

use super::any_game::AnyGame;
use super::badge::Identity;
use super::context::ProgramContext;
use super::dropped_files::DroppedFiles;
use super::requests::SwitcherRequest;
use super::seat_assignments::HOST;
use super::window_driver::Program;
use crate::files::{FileError, printable};
use crate::game_log::{GameLog, quoted};
use crate::gfx::Color;
use crate::keep::{Document, Home, RecentFiles};
use crate::messages::{Label, Language};
use crate::settings::Look;
use crate::settings::shared::{LANGUAGE, LOOK, MORE_OPTIONS};
use crate::sound::Speaker;
use crate::ui::dialogs::guests::Invitation;
use crate::ui::dialogs::waiting_guests::{self, WaitingGuest};
use crate::ui::{GameInfo, Help, Pane, Ui, WindowSpec};
use std::cell::{RefCell, RefMut};
use std::collections::{BTreeMap, HashMap};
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

/// What a display's window has, whichever game it shows.
#[derive(Default)]
struct DisplayState {
    /// The host has none.
    identity: Option<Identity>,
    is_remote: bool,
    look: Look,
    /// A choice that was made on a slow or poor display is not kept for the others.
    keeps_look: bool,
    usual_language: Language,
    chosen_language: Option<Language>,
    shows_more_options: bool,
    has_quit: bool,
}

pub struct GameSwitcher {
    games: Vec<GameEntry>,
    /// The place among them of the game that is shown.
    present: usize,
    pub game: Box<dyn AnyGame>,
    /// The games that were left.
    waiting: HashMap<usize, Box<dyn AnyGame>>,
    windows: BTreeMap<usize, DisplayState>,
    invitation: Rc<RefCell<Invitation>>,
    is_paused: bool,
    /// And when it goes away.
    warning: Option<(Label, Instant)>,
    log: GameLog,
    speaker: Speaker,
    /// Where the host's language is kept, and whether More options is open.
    settings: Document,
    recent_files: RecentFiles,
    home: Home,
    now: Instant,
}

impl GameSwitcher {
    /// Starts with `game`, which is the one numbered `present`, in the present language.
    pub fn new(
        games: Vec<GameEntry>,
        present: usize,
        game: Box<dyn AnyGame>,
        log: GameLog,
        now: Instant,
    ) -> Self {
        let mut switcher = Self {
            games,
            present,
            game,
            waiting: HashMap::new(),
            windows: [(
                HOST,
                DisplayState { usual_language: Language::present(), ..DisplayState::default() },
            )]
            .into(),
            invitation: Rc::default(),
            is_paused: false,
            warning: None,
            speaker: Speaker::default(),
            settings: Document::default(),
            recent_files: RecentFiles::default(),
            home: Home::default(),
            log,
            now,
        };
        switcher.connect_game();
        switcher.follow_dialog();
        switcher
    }

    pub fn heard_through(mut self, speaker: Speaker) -> Self {
        self.speaker = speaker;
        self.connect_game();
        self
    }

    /// For the host's window. With `is_kept`, a choice in its menu is stored.
    pub fn in_look(mut self, look: Look, is_kept: bool) -> Self {
        self.choose_look(HOST, look);
        self.display(HOST).keeps_look = is_kept;
        self
    }

    pub fn remembering(mut self, home: &Home) -> Self {
        self.recent_files = home.recent_files();
        self.home = home.clone();
        self.connect_game();
        self
    }

    /// The `usual` language is that of the environment, which the present one may differ from.
    pub fn keeping_choices_in(mut self, settings: Document, usual: Language) -> Self {
        let own = self.display(HOST);
        own.shows_more_options = MORE_OPTIONS.load(&settings);
        if own.usual_language != usual {
            own.chosen_language = Some(own.usual_language);
        }
        own.usual_language = usual;
        self.tell_language(HOST);
        Self { settings, ..self }
    }

    fn connect_game(&mut self) {
        let program = ProgramContext {
            games: self.games.iter().map(|game| game.info).collect(),
            present: self.present,
            own_help: self.games[self.present].doc.clone(),
            recent_files: self.recent_files.clone(),
            home: self.home.clone(),
            invitation: self.invitation.clone(),
        };
        self.game.connect(program, self.speaker.clone());
    }

    pub fn invitation(&self) -> RefMut<'_, Invitation> {
        self.invitation.borrow_mut()
    }

    /// Shows the host that somebody waits to be let in.
    pub fn announce(&mut self, guest: WaitingGuest) {
        self.log.write(|| {
            let account = quoted(guest.account.as_deref().unwrap_or_default());
            format!("guest {} waits account={account} name={}", guest.number, quoted(&guest.name))
        });
        self.invitation().waiting.push(guest);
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
        for game in self.waiting.values_mut().chain([&mut self.game]) {
            game.dismiss(guest);
        }
        self.follow_dialog();
    }

    /// At the program's end, so that a clock that is running is kept as it stands.
    pub fn pause(&mut self) {
        self.is_paused = true;
        self.game.set_paused(true);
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
        self.game.set_look(window, self.windows[&window].look);
        self.tell_language(window);
    }

    fn tell_language(&mut self, window: usize) {
        let own = &self.windows[&window];
        self.game.set_language(window, own.chosen_language, own.usual_language);
    }

    fn window_of(&self, window: usize, pane: Pane) -> Option<WindowSpec> {
        if self.windows.get(&window)?.has_quit {
            return None;
        }
        self.game.window(window, pane)
    }

    fn show_in(&mut self, window: usize, pane: Pane, ui: &mut Ui<'_>) {
        if pane == Pane::Dialog {
            ui.shows_more_options = self.display(window).shows_more_options;
            self.game.show(window, pane, ui);
            self.note_more_options(window, ui.shows_more_options);
        } else if window == HOST {
            self.show_hosts_window(ui);
        } else {
            self.game.show(window, pane, ui);
        }
        self.follow_requests();
    }

    fn note_more_options(&mut self, window: usize, are_shown: bool) {
        let were_shown = std::mem::replace(&mut self.display(window).shows_more_options, are_shown);
        if window == HOST && are_shown != were_shown {
            MORE_OPTIONS.store(&self.settings, &are_shown);
        }
    }

    /// Only the host is told of trouble, and of guests who wait.
    fn show_hosts_window(&mut self, ui: &mut Ui<'_>) {
        if let Some(cause) = self.game.library().trouble() {
            ui.trouble_bar(&printable(&tr!("warning-not-written", cause)));
        }
        self.game.show(HOST, Pane::Main, ui);
        if let Some(words) = self.game.take_warning() {
            self.warn(words);
        }
        if let Some((words, _)) = self.warning {
            ui.warning_bar(&words.to_string());
        }
        let waiting = self.invitation().waiting.len();
        if waiting > 0 && waiting_guests::show_button(ui, waiting) {
            self.game.open_guests_dialog();
        }
    }

    fn follow_requests(&mut self) {
        for (window, request) in self.game.take_requests() {
            match request {
                SwitcherRequest::CloseWindow => self.display(window).has_quit = true,
                SwitcherRequest::SwitchTo(game) => self.switch_to(game),
                SwitcherRequest::OpenIn(game, files) => self.open_in(game, files),
                SwitcherRequest::Speak(language) => self.choose_language(window, language),
                SwitcherRequest::ShowIn(look) => self.choose_look(window, look),
            }
        }
        self.follow_dialog();
    }

    fn choose_language(&mut self, window: usize, language: Option<Language>) {
        self.display(window).chosen_language = language;
        self.tell_language(window);
        if window == HOST {
            let tag = language.map(|language| language.to_string()).unwrap_or_default();
            LANGUAGE.store(&self.settings, &tag);
        }
    }

    pub fn choose_look(&mut self, window: usize, look: Look) {
        self.display(window).look = look;
        self.game.set_look(window, look);
        if self.display(window).keeps_look {
            LOOK.store(&self.settings, &look);
        }
    }

    fn switch_to(&mut self, game: usize) {
        if game == self.present {
            return;
        }
        self.log.write(|| format!("switch game={}", self.games[game].info.program));
        let opened = match self.waiting.remove(&game) {
            Some(waiting) => Ok(waiting),
            None => (self.games[game].open)(),
        };
        let next = match opened {
            Ok(next) => next,
            Err(cause) => {
                log::error!("{cause}");
                self.warn(Label("warning-not-opened"));
                return;
            }
        };
        self.game.set_paused(true);
        let left = std::mem::replace(&mut self.game, next);
        self.waiting.insert(self.present, left);
        self.present = game;
        self.connect_game();
        // It catches up with the time while it is paused, so that its clocks lose nothing.
        self.pause();
        self.game.advance(self.now);
        for window in Vec::from_iter(self.windows.keys().copied()) {
            self.bring_in(window);
        }
    }

    fn open_in(&mut self, game: usize, files: DroppedFiles) {
        self.switch_to(game);
        if self.present == game {
            self.game.take_drop(Ok(files));
        }
    }

    /// A dialog or a page stops the game only for somebody who is alone.
    fn follow_dialog(&mut self) {
        let is_hidden = self.window(Pane::Dialog).is_some() || self.game.has_page();
        let is_covered = self.windows.len() == 1 && is_hidden;
        if self.is_paused != is_covered {
            self.is_paused = is_covered;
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
        self.follow_requests();
        self.warning.take_if(|&mut (_, end)| now >= end);
    }

    fn keep(&mut self) {
        self.game.keep();
    }

    fn takes_drops(&self) -> bool {
        true
    }

    fn take_drop(&mut self, dropped: Result<DroppedFiles, FileError>) {
        self.game.take_drop(dropped);
        self.follow_requests();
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
