//! Keeps one game's settings and its game in progress as they change.

use super::saved::ResumeError;
use super::slot::{self, Slot};
use super::{Document, Fields, Home};
use crate::files::{self, Fault};
use crate::messages::Label;
use std::path::{Path, PathBuf};

const DISPLAY: &str = "display";

/// A game that can be resumed.
pub struct Offer {
    /// With the command line's options in place of its own.
    pub game: Fields,
    pub description: String,
    /// Its file, if a window on another display still holds that.
    held_elsewhere: Option<PathBuf>,
}

/// The default one keeps nothing.
#[derive(Default)]
pub struct Keeper {
    home: Home,
    program: &'static str,
    settings_file: Document,
    /// The settings that the command line gave.
    options: Fields,
    display: String,
    slot: Option<Slot>,
    /// As last seen, so that only what the user changes is written.
    settings: Fields,
    game: Option<Fields>,
}

impl Keeper {
    /// `options` are the settings as the command line has them, of which some were `given` and
    /// the rest are defaults. Returns what `interpret` makes of the defaults, under the saved
    /// settings, under those given.
    pub fn open<T>(
        home: &Home,
        program: &'static str,
        options: &Fields,
        is_given: impl Fn(&str) -> bool,
        interpret: impl Fn(&Fields) -> Result<T, Fault>,
    ) -> Result<(Self, T), Fault> {
        let (settings_file, given) =
            (home.config(&format!("{program}.settings")), options.clone().only(is_given));
        let saved =
            settings_file.read(|saved| interpret(&options.clone().under(&saved).under(&given)));
        let settings = saved.map_or_else(|| interpret(options), Ok)?;
        Ok((
            Self { home: home.clone(), program, settings_file, options: given, ..Self::default() },
            settings,
        ))
    }

    pub fn on_display(self, display: &str) -> Self {
        Self { display: display.to_owned(), ..self }
    }

    /// The latest game that no window here is playing. If it is not resumed, it stays until the
    /// first move of the next. One that has had to wait comes before all others.
    pub fn offer(
        &mut self,
        describe: impl Fn(&Fields) -> Result<String, ResumeError>,
    ) -> Option<Offer> {
        let mut paths = Slot::taken(self.home.state_folder()?, self.program);
        let latest = paths.first().cloned();
        paths.sort_by_cached_key(|path| !slot::waiting_mark(path).exists());
        for path in paths {
            let slot = self.home.warnings.tolerate(Slot::claim(&path)).flatten();
            let document = Document::new(&self.home.warnings, Some(path.clone()));
            let read = |game: Fields| {
                let game = game.under(&self.options);
                match describe(&game) {
                    Ok(description) => Ok(Some(Offer {
                        description,
                        game,
                        held_elsewhere: slot.is_none().then(|| path.clone()),
                    })),
                    Err(ResumeError::Damaged(fault)) => Err(fault),
                    Err(ResumeError::Waiting(fault)) => {
                        self.let_wait(&path, &fault, latest.as_ref() == Some(&path));
                        Ok(None)
                    }
                }
            };
            // After a dropped ssh connection, the old window can live on unseen for hours.
            let is_free =
                |offer: &Offer| slot.is_some() || offer.game.text(DISPLAY) != Some(&self.display);
            if let Some(offer) = document.read(read).flatten().filter(is_free) {
                self.slot = slot;
                return Some(offer);
            }
        }
        None
    }

    fn let_wait(&self, path: &Path, fault: &Fault, is_latest: bool) {
        self.home.warnings.tolerate(files::save(&slot::waiting_mark(path), b""));
        if is_latest {
            log::warn!("a kept game waits for its pictures: {}", fault.cause);
            self.home.warnings.tell_window(Label("warning-waiting"));
        }
    }

    /// Leaves a game that was offered, but could not be resumed after all, for a later start.
    pub fn let_go(&mut self, error: &ResumeError) {
        self.slot = None;
        log::error!("the game cannot be resumed: {error}");
        self.home.warnings.tell_window(Label("warning-not-resumed"));
    }

    /// Takes these for granted: they came from options or a file, and not from a dialog.
    pub fn begin(&mut self, settings: Fields, game: Option<Fields>) {
        (self.settings, self.game) = (settings, game);
    }

    /// Takes a change of the settings for granted.
    pub fn overlook(&mut self, before: &Fields, after: &Fields) {
        let changes = after.clone().only(|key| after.text(key) != before.text(key));
        self.settings = std::mem::take(&mut self.settings).under(&changes);
    }

    pub fn take_over(&mut self, offer: Offer, settings: Fields, game: Option<Fields>) {
        let is_kept = game.as_ref().and_then(|game| self.write(game)).is_some();
        if let Some(path) = offer.held_elsewhere.filter(|_| is_kept) {
            self.home.warnings.tolerate(slot::remove(&path));
        }
        self.begin(settings, game);
    }

    /// Drops the kept game, if it is the one that has just ended.
    pub fn end_game(&mut self) {
        if let Some(slot) = self.slot.as_mut().filter(|_| self.game.is_some()) {
            self.home.warnings.tolerate(slot.empty());
        }
    }

    /// Writes whatever has changed. While there is no `game`, the last one stays.
    pub fn keep(&mut self, settings: Fields, game: Option<Fields>) {
        if settings != self.settings {
            let changes =
                settings.clone().only(|key| settings.text(key) != self.settings.text(key));
            self.settings_file.update(|saved| saved.under(&changes));
        }
        if let Some(fields) = game.as_ref().filter(|_| game != self.game) {
            self.write(fields);
        }
        self.begin(settings, game);
    }

    /// The latest warning, for a window to show once.
    pub fn take_warning(&self) -> Option<Label> {
        self.home.warnings.take_warning()
    }

    fn write(&mut self, game: &Fields) -> Option<()> {
        if self.slot.is_none() {
            self.slot = self
                .home
                .warnings
                .tolerate(Slot::claim_empty(self.home.state_folder()?, self.program));
        }
        self.home
            .warnings
            .tolerate(self.slot.as_mut()?.fill(game.clone().with(DISPLAY, &self.display)))
    }
}
