//! A session as one view has it: to read, and to act on from its seat.

use super::command::CommandItem;
use crate::gfx::Rect;
use crate::library::{Game, GameId, Library, Purpose, Saved, StoredGame};
use crate::messages::Language;
use crate::session::{ConsentTopic, Permission, Refusal, Seat, Session};
use crate::sound::Speaker;
use crate::ui::library::person_chooser::PersonChooser;
use crate::ui::{Request, Style, Ui, WindowSpec};
use std::collections::BTreeMap;
use std::fmt::Display;
use std::ops::Deref;
use std::time::Instant;

/// It ends by acting on the session, or by doing nothing.
pub trait Dialog<S: Session + Saved> {
    fn window(&self) -> WindowSpec;

    /// No other opens for a guest.
    fn is_for_guests(&self) -> bool {
        false
    }

    /// Returns nothing while it stays open.
    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> Option<()>;

    /// Called whenever the session is told the time, to follow work on another thread. Returns
    /// whether that has closed it.
    fn advance(&mut self, _play: &mut SessionAtSeat<'_, S>) -> bool {
        false
    }

    /// What an editor holds, once there is anything to lose. The library keeps it.
    fn draft(&self) -> Option<Game> {
        None
    }

    /// Asked when it has closed.
    fn fate_of_draft(&self) -> DraftFate {
        DraftFate::Stays
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DraftFate {
    Stays,
    /// It goes into the bin.
    Cancelled,
    /// It has become a set or a game.
    Used,
}

/// What a view asks its host to open.
pub(in crate::ui) enum Opening<S: Session + Saved> {
    Stored(Box<StoredGame>, Purpose),
    /// An editor with nothing in it, unless the user would rather go on with a draft.
    Editor(Box<dyn Dialog<S>>),
}

/// What the host keeps for each view.
pub struct SeatState<S: Session + Saved> {
    pub seat: Seat,
    pub is_guest: bool,
    /// Whether there is somebody on another display whose consent it needs.
    pub has_company: bool,
    /// The names of the guests who have seats, by the seats' numbers.
    pub(in crate::ui) guest_names: BTreeMap<usize, String>,
    /// An action that the host is to put to the others.
    pub(in crate::ui) needs_consent: Option<(ConsentTopic, S::Action)>,
    /// Whether it has played since the host last looked, which withdraws an earlier proposal.
    pub(in crate::ui) has_played: bool,
    pub(in crate::ui) language: Language,
    pub preferences: S::Preferences,
    /// The answer to the user's last action.
    pub notice: Option<String>,
    pub speaker: Speaker,
    pub dialog: Option<Box<dyn Dialog<S>>>,
    /// It lies over the dialog, or over the main window.
    pub(in crate::ui) person_chooser: Option<PersonChooser>,
    /// A guest's is empty, and its own.
    pub library: Library,
    pub(in crate::ui) opening: Option<Opening<S>>,
    /// My games as they were last listed, and the one that was last opened from the library.
    pub(in crate::ui) listed_games: Vec<GameId>,
    pub(in crate::ui) opened_game: Option<GameId>,
}

impl<S: Session + Saved> SeatState<S> {
    pub(in crate::ui) fn new(preferences: S::Preferences, is_guest: bool) -> Self {
        Self {
            seat: if is_guest { Seat::Watcher } else { Seat::Shared },
            is_guest,
            has_company: is_guest,
            guest_names: BTreeMap::new(),
            needs_consent: None,
            has_played: false,
            language: Language::ENGLISH,
            preferences,
            notice: None,
            speaker: Speaker::default(),
            dialog: None,
            person_chooser: None,
            library: Library::default(),
            opening: None,
            listed_games: Vec::new(),
            opened_game: None,
        }
    }
}

pub struct SessionAtSeat<'a, S: Session + Saved> {
    pub(in crate::ui) session: &'a mut S,
    /// The host's, also for a guest.
    pub(in crate::ui) keeping_library: &'a Library,
    pub own: &'a mut SeatState<S>,
    pub now: Instant,
    pub is_paused: bool,
    pub(in crate::ui) commands: Vec<CommandItem>,
    /// The command whose button in the panel was used.
    pub(in crate::ui) chosen: Option<usize>,
    pub(in crate::ui) request: Option<Request>,
}

impl<S: Session + Saved> Deref for SessionAtSeat<'_, S> {
    type Target = S;

    fn deref(&self) -> &S {
        self.session
    }
}

impl<S: Session + Saved> SessionAtSeat<'_, S> {
    /// A refusal becomes the notice.
    pub fn act(&mut self, action: S::Action) {
        self.own.notice = self.attempt(action).err().map(|why| why.to_string());
    }

    /// For an action whose refusal needs no words. It leaves the notice alone.
    pub fn act_quietly(&mut self, action: S::Action) {
        self.attempt(action).ok();
    }

    /// Every action of every view passes here.
    fn attempt(&mut self, action: S::Action) -> Result<(), Refusal> {
        let right = self.session.permission(&action);
        let own = &mut *self.own;
        match right {
            _ if own.is_guest && own.seat == Seat::Watcher => Err(Refusal::Watching),
            Permission::Host | Permission::HostAgreed(_) if own.is_guest => Err(Refusal::HostOnly),
            Permission::Agreed(topic) | Permission::HostAgreed(topic) if own.has_company => {
                own.needs_consent = Some((topic, action));
                Ok(())
            }
            _ => {
                self.keeping_library.wait_for_last_move();
                self.session.act(own.seat, action)?;
                own.has_played |= right == Permission::Player;
                Ok(())
            }
        }
    }

    pub fn notify(&mut self, notice: impl Display) {
        self.own.notice = Some(notice.to_string());
    }

    pub fn open(&mut self, dialog: impl Dialog<S> + 'static) {
        if self.own.is_guest && !dialog.is_for_guests() {
            return self.notify(Refusal::HostOnly);
        }
        self.own.dialog = Some(Box::new(dialog));
    }

    /// Opens an editor whose work is kept as a draft.
    pub fn open_editor(&mut self, empty: impl Dialog<S> + 'static) {
        self.own.opening = Some(Opening::Editor(Box::new(empty)));
    }

    pub(in crate::ui) fn open_stored(&mut self, stored: StoredGame, purpose: Purpose) {
        self.own.opening = Some(Opening::Stored(Box::new(stored), purpose));
    }

    /// The buttons of the commands that are in the panel, side by side.
    pub fn panel_buttons(&mut self, ui: &mut Ui<'_>, row: Rect, style: Style) {
        let items = self.commands.iter().enumerate().filter(|(_, item)| item.is_in_panel);
        let count = items.clone().count();
        for (column, (index, item)) in items.enumerate() {
            let place = row.column(column, count, row.height / 4);
            let label = item.label.to_string();
            if ui.command_button(place, style, &label, item.is_enabled) {
                self.chosen = Some(index);
            }
        }
    }
}
