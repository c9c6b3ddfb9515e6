//! A session as one view has it: to read, and to act on from its seat.

use super::command::CommandItem;
use crate::gfx::Rect;
use crate::gfx::pdf::Paper;
use crate::library::{GameId, Library, Purpose, Saved, StoredGame};
use crate::messages::Language;
use crate::session::{ConsentTopic, Permission, Refusal, Seat, Session};
use crate::settings::Look;
use crate::sound::Speaker;
use crate::ui::collection::Edit;
use crate::ui::shell::context::ProgramContext;
use crate::ui::shell::dialog_stack::DialogStack;
use crate::ui::shell::page::OpenPage;
use crate::ui::shell::requests::{ShellRequest, SwitcherRequest};
use crate::ui::shell::seat_assignments::SeatAssignments;
use crate::ui::study::LastPrint;
use crate::ui::{Dialog, Keeping, Request, Style, Ui};
use std::fmt::Display;
use std::ops::Deref;
use std::sync::Arc;
use std::time::Instant;

/// What the running game keeps for each view.
pub struct SeatState<S: Session + Saved> {
    pub seat: Seat,
    pub is_guest: bool,
    /// Whether there is somebody on another display whose consent it needs.
    pub has_company: bool,
    /// An action that the running game is to put to the others.
    pub(in crate::ui) needs_consent: Option<(ConsentTopic, S::Action)>,
    /// Whether it has played since the running game last looked, which withdraws an earlier proposal.
    pub(in crate::ui) has_played: bool,
    pub(in crate::ui) language: Language,
    /// As the Language dialog shows it. With none, the environment decides.
    pub(in crate::ui) chosen_language: Option<Language>,
    pub look: Look,
    pub preferences: S::Preferences,
    /// The answer to the user's last action.
    pub notice: Option<String>,
    pub speaker: Speaker,
    pub dialogs: DialogStack<S>,
    /// It is shown in place of the view.
    pub(in crate::ui) page: Option<OpenPage<S>>,
    /// A guest's is empty, and its own.
    pub library: Library,
    pub(in crate::ui) requests: Vec<ShellRequest<S>>,
    /// My games as they were last listed, and the one that was last opened from the library.
    pub(in crate::ui) listed_games: Vec<GameId>,
    pub(in crate::ui) opened_game: Option<GameId>,
    /// What has been done in the lists of files and can be undone, the latest last.
    pub(in crate::ui) file_edits: Vec<Arc<Edit>>,
    /// What every dialog for printing begins with.
    pub paper: Paper,
    /// How games were last printed, which Print offers again for the same file.
    pub(in crate::ui) last_print: Option<LastPrint>,
}

impl<S: Session + Saved> SeatState<S> {
    pub(in crate::ui) fn new(preferences: S::Preferences, is_guest: bool) -> Self {
        Self {
            seat: if is_guest { Seat::Watcher } else { Seat::Shared },
            is_guest,
            has_company: is_guest,
            needs_consent: None,
            has_played: false,
            language: Language::ENGLISH,
            chosen_language: None,
            look: Look::Classic,
            preferences,
            notice: None,
            speaker: Speaker::default(),
            dialogs: DialogStack::default(),
            page: None,
            library: Library::default(),
            requests: Vec::new(),
            listed_games: Vec::new(),
            opened_game: None,
            file_edits: Vec::new(),
            paper: Paper::A4,
            last_print: None,
        }
    }
}

pub struct SessionAtSeat<'a, S: Session + Saved> {
    pub(in crate::ui) session: &'a mut S,
    /// The host's, also for a guest.
    pub(in crate::ui) keeping: &'a Keeping,
    pub(in crate::ui) seats: &'a SeatAssignments,
    pub(in crate::ui) program: &'a ProgramContext,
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
        let permission = self.session.permission(&action);
        let own = &mut *self.own;
        match permission {
            _ if own.is_guest && own.seat == Seat::Watcher => Err(Refusal::Watching),
            Permission::Host | Permission::HostAgreed(_) if own.is_guest => Err(Refusal::HostOnly),
            Permission::Agreed(topic) | Permission::HostAgreed(topic) if own.has_company => {
                own.needs_consent = Some((topic, action));
                Ok(())
            }
            _ => {
                if S::counts_as_move(&action) {
                    self.keeping.library.wait_for_last_move();
                }
                self.session.act(own.seat, action)?;
                if permission == Permission::Player {
                    own.has_played = true;
                }
                Ok(())
            }
        }
    }

    pub fn notify(&mut self, notice: impl Display) {
        self.own.notice = Some(notice.to_string());
    }

    pub(in crate::ui) fn request_of_shell(&mut self, request: ShellRequest<S>) {
        self.own.requests.push(request);
    }

    pub(in crate::ui) fn request_of_switcher(&mut self, request: SwitcherRequest) {
        self.request_of_shell(ShellRequest::OfSwitcher(request));
    }

    /// Opens an editor whose work is kept as a draft.
    pub fn open_editor(&mut self, empty: impl Dialog<S> + 'static) {
        self.request_of_shell(ShellRequest::OpenEditor(Box::new(empty)));
    }

    pub(in crate::ui) fn open_stored(&mut self, stored: StoredGame, purpose: Purpose) {
        self.request_of_shell(ShellRequest::OpenStored(Box::new(stored), purpose));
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
