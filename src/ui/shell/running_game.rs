//! One session with its views: carries actions one way and happenings the other.

use super::any_game::AnyGame;
use super::badge::Identity;
use super::context::ProgramContext;
use super::dropped_files::DroppedFiles;
use super::dropping;
use super::keeping::Keeping;
use super::proposals::Proposal;
use super::requests::{ShellRequest, SwitcherRequest};
use super::returning::SeatQuestion;
use super::seat_assignments::{HOST, SeatAssignments};
use crate::files::FileError;
#[cfg(test)]
use crate::keep::Fields;
#[cfg(test)]
use crate::library::{Game, Id, Purpose, ResumeError, StoredGame};
use crate::library::{Library, Saved};
use crate::messages::{Label, Language};
use crate::session::{Seat, Session};
use crate::settings::Look;
use crate::sound::Speaker;
#[cfg(test)]
use crate::ui::CommandItem;
use crate::ui::dialogs::guests::GuestsDialog;
use crate::ui::view::session_at_seat::SeatState;
use crate::ui::view::toolbar::Toolbar;
use crate::ui::{Command, Pane, SessionAtSeat, Ui, View, WindowSpec};
use std::collections::BTreeMap;
use std::time::{Duration, Instant};

const LONGEST_WAIT_FOR_OFFER: Duration = Duration::from_secs(2);

/// What one display has of a game.
pub(super) struct SeatView<V: View> {
    pub view: V,
    pub state: SeatState<V::Session>,
    toolbar: Toolbar,
}

impl<V: View> SeatView<V> {
    fn new(view: V, state: SeatState<V::Session>) -> Self {
        Self { view, state, toolbar: Toolbar::default() }
    }
}

pub struct RunningGame<V: View> {
    pub(super) session: V::Session,
    /// By the number of each display's window. The one at `HOST` is always there, and only its
    /// preferences are kept.
    pub(super) views: BTreeMap<usize, SeatView<V>>,
    pub(super) seats: SeatAssignments,
    pub(super) proposal: Option<Proposal<<V::Session as Session>::Action>>,
    pub(super) keeping: Keeping,
    program: ProgramContext,
    /// With the view that has made each.
    pub(super) switcher_requests: Vec<(usize, SwitcherRequest)>,
    started: Instant,
    now: Instant,
    is_paused: bool,
}

impl<V: View> RunningGame<V> {
    /// Its view speaks the present language.
    pub fn new(
        session: V::Session,
        view: V,
        preferences: <V::Session as Saved>::Preferences,
        mut keeping: Keeping,
        now: Instant,
    ) -> Self {
        let settings = session.settings(preferences);
        keeping.settings.take_for_granted(settings);
        let own = SeatState {
            language: Language::present(),
            library: keeping.library.clone(),
            ..SeatState::new(preferences, false)
        };
        Self {
            session,
            views: [(HOST, SeatView::new(view, own))].into(),
            seats: SeatAssignments::default(),
            proposal: None,
            keeping,
            program: ProgramContext::default(),
            switcher_requests: Vec::new(),
            started: now,
            now,
            is_paused: false,
        }
    }

    pub fn started(mut self) -> Box<dyn AnyGame> {
        self.spread_news(Some(HOST));
        Box::new(self)
    }

    /// Lets `work` use one view, in that view's language.
    pub fn at<T>(
        &mut self,
        index: usize,
        work: impl FnOnce(&mut V, &mut SessionAtSeat<'_, V::Session>, &mut Toolbar) -> T,
    ) -> Option<T> {
        let session = &mut self.session;
        let now = self.now;
        let is_paused = self.is_paused;
        let SeatView { view, state: own, toolbar } = self.views.get_mut(&index)?;
        let play = &mut SessionAtSeat {
            session,
            keeping: &self.keeping,
            seats: &self.seats,
            program: &self.program,
            own,
            now,
            is_paused,
            commands: Vec::new(),
            chosen: None,
            request: None,
        };
        Some(play.own.language.speaking(|| work(view, play, toolbar)))
    }

    /// A computer that begins waits a little for the library, which may have a game to offer.
    fn end_of_wait_for_offer(&self) -> Option<Instant> {
        let end = self.started + LONGEST_WAIT_FOR_OFFER;
        if self.keeping.is_looking_for_offer() && self.now < end { Some(end) } else { None }
    }

    pub(super) fn host_state(&self) -> &SeatState<V::Session> {
        &self.views[&HOST].state
    }

    pub(super) fn host_state_mut(&mut self) -> &mut SeatState<V::Session> {
        &mut self.views.get_mut(&HOST).expect("the host's view is never dismissed").state
    }

    pub(super) fn tell(&mut self, index: usize, words: impl FnOnce() -> String) {
        self.at(index, |_, play, _| play.notify(words()));
    }

    /// Lets every view hear what has happened and catch up. Returns whether anything had.
    pub(super) fn spread_news(&mut self, actor: Option<usize>) -> bool {
        let mut happenings = self.session.take_happenings();
        let mut has_news = false;
        // News outdates a notice, unless that came with it.
        let mut authors = Vec::from_iter(actor);
        loop {
            if !happenings.is_empty() && !self.seats.is_idle() {
                self.reseat(SeatAssignments::follow);
            }
            for index in Vec::from_iter(self.views.keys().copied()) {
                self.at(index, |view, play, _| {
                    if !happenings.is_empty() && !authors.contains(&index) {
                        play.own.notice = None;
                    }
                    let earlier_notice = play.own.notice.clone();
                    for happening in &happenings {
                        view.hear(happening, play);
                    }
                    view.advance(play);
                    if let Some(page) = play.own.page.clone() {
                        page.borrow_mut().advance(play);
                    }
                    if play.own.notice != earlier_notice {
                        authors.push(index);
                    }
                });
                self.follow_request_for_consent(index);
            }
            if !happenings.is_empty() {
                has_news = true;
            }
            // A view may have answered with an action, such as a move that was typed ahead.
            happenings = self.session.take_happenings();
            if happenings.is_empty() {
                self.follow_proposal();
                self.session.hold_clocks(self.is_mover_asked());
                return has_news;
            }
        }
    }

    /// Who sits where is not kept as a setting, so the next start is as it would have been.
    fn reseat(&mut self, change: impl FnOnce(&mut SeatAssignments, &mut V::Session)) {
        let preferences = self.host_state().preferences;
        let before = self.session.settings(preferences);
        change(&mut self.seats, &mut self.session);
        self.keeping.settings.leave_unwritten(&before, &self.session.settings(preferences));
        let mut has_seated_guest = false;
        for (&index, SeatView { state, .. }) in &mut self.views {
            state.seat = self.seats.seat(index, &self.session);
            if index != HOST && state.seat != Seat::Watcher {
                has_seated_guest = true;
            }
        }
        for SeatView { state, .. } in self.views.values_mut() {
            state.has_company = state.is_guest || has_seated_guest;
        }
    }

    /// For a change of seats that the views are to show.
    pub(super) fn rearrange(&mut self, change: impl FnOnce(&mut SeatAssignments, &mut V::Session)) {
        let before: Vec<(usize, Seat)> =
            self.views.iter().map(|(&index, shown)| (index, shown.state.seat)).collect();
        self.reseat(change);
        for (index, seat) in before {
            self.at(index, |view, play, _| {
                if play.own.seat != seat {
                    view.sit_down(play);
                }
            });
        }
        self.spread_news(None);
    }

    /// Returns whether a dialog has closed.
    fn advance_dialogs(&mut self, index: usize) -> bool {
        let has_closed = self.at(index, |_, play, _| play.advance_dialogs());
        self.follow_requests(index);
        has_closed == Some(true)
    }
}

fn show_main<V: View>(
    ui: &mut Ui<'_>,
    view: &mut V,
    play: &mut SessionAtSeat<'_, V::Session>,
    toolbar: &mut Toolbar,
) {
    let commands = Command::present(play);
    play.commands = commands.iter().map(|command| command.item_now(view, play)).collect();
    let in_menu = toolbar.follow_menu(ui, &play.commands);
    let had_page = play.own.page.is_some();
    ui.asks(had_page);
    match play.own.page.clone() {
        Some(page) => page.borrow_mut().show(ui, play),
        None => view.show(ui, play),
    }
    let chosen = toolbar.show(ui, &play.commands).or(in_menu).or(play.chosen);
    if let Some(command) = chosen.and_then(|index| commands.get(index)) {
        play.own.notice = None;
        command.run(view, play);
    }
    if play.own.page.is_some() != had_page {
        ui.focus_first();
    }
    if ui.is_close_requested() {
        play.request_of_shell(ShellRequest::Quit);
    }
    if ui.request.is_none() {
        ui.request = play.request.take();
    }
}

impl<V: View> AnyGame for RunningGame<V> {
    fn window(&self, index: usize, pane: Pane) -> Option<WindowSpec> {
        let SeatView { view, state: own, .. } = self.views.get(&index)?;
        match pane {
            Pane::Main => Some(view.window(&self.session)),
            Pane::Dialog => own.dialogs.top_title().map(WindowSpec::form),
        }
    }

    fn has_page(&self) -> bool {
        self.host_state().page.is_some()
    }

    fn show(&mut self, index: usize, pane: Pane, ui: &mut Ui<'_>) {
        let has_input = ui.event().is_some() || ui.pasted.is_some();
        self.at(index, |view, play, toolbar| match pane {
            Pane::Main => show_main(ui, view, play, toolbar),
            Pane::Dialog => play.show_top_dialog(ui),
        });
        if has_input {
            self.advance_dialogs(index);
        }
        if !ui.is_drawing {
            self.follow_requests(index);
            self.spread_news(Some(index));
        }
    }

    fn take_drop(&mut self, dropped: Result<DroppedFiles, FileError>) {
        self.keeping.stop_looking_for_offer();
        self.at(HOST, |view, play, _| dropping::take_drop(dropped, view, play));
        self.advance_dialogs(HOST);
        self.spread_news(Some(HOST));
    }

    fn take_requests(&mut self) -> Vec<(usize, SwitcherRequest)> {
        std::mem::take(&mut self.switcher_requests)
    }

    fn connect(&mut self, program: ProgramContext, speaker: Speaker) {
        self.program = program;
        self.host_state_mut().speaker = speaker;
    }

    fn set_language(&mut self, index: usize, chosen: Option<Language>, usual: Language) {
        let Some(SeatView { state, .. }) = self.views.get_mut(&index) else { return };
        let language = chosen.unwrap_or(usual);
        if state.language != language {
            state.notice = None;
        }
        state.language = language;
        state.chosen_language = chosen;
    }

    fn set_look(&mut self, index: usize, look: Look) {
        if let Some(SeatView { state, .. }) = self.views.get_mut(&index) {
            state.look = look;
        }
    }

    fn open_guests_dialog(&mut self) {
        self.at(HOST, |_, play, _| play.open(GuestsDialog::new()));
    }

    fn admit(&mut self, index: usize, identity: &Identity, is_remote: bool) {
        let view = self.views[&HOST].view.for_guest(is_remote);
        let state = SeatState::new(self.host_state().preferences, true);
        let old = self.views.insert(index, SeatView::new(view, state));
        self.at(index, |view, play, _| view.sit_down(play));
        match old {
            None => {
                self.seats.arrive(index, identity.clone());
                self.find_seat_for(index);
            }
            Some(old) if old.state.dialogs.contains(SeatQuestion::TITLE) => {
                self.find_seat_for(index)
            }
            Some(_) => self.rearrange(|_, _| {}),
        }
    }

    fn is_returning(&self, identity: &Identity) -> bool {
        self.keeps_something_for(identity.badge)
    }

    fn dismiss(&mut self, index: usize) {
        self.withdraw_proposal_of(index);
        if self.asked_of(index).is_some() {
            self.take_answer(index, false);
        }
        self.views.remove(&index);
        let name = crate::ui::person_name(self.seats.name(index));
        let mut is_awaited = false;
        self.rearrange(|seats, _| is_awaited = seats.dismiss(index));
        if is_awaited {
            self.tell(HOST, || tr!("guests-left", name));
        }
    }

    fn advance(&mut self, now: Instant) {
        self.now = now;
        let may_play = self.end_of_wait_for_offer().is_none();
        self.follow_start();
        self.follow_people();
        self.tell_of_damage();
        // Only the host's dialogs work on files.
        if self.advance_dialogs(HOST) {
            self.spread_news(Some(HOST));
            self.keep();
        }
        if may_play {
            if self.session.deadline().is_some_and(|deadline| deadline <= now) {
                self.keeping.library.wait_for_last_move();
            }
            self.session.advance(now);
        }
        if self.spread_news(None) {
            self.keep();
        }
    }

    fn deadline(&self) -> Option<Instant> {
        let views = self.views.values().filter_map(|shown| shown.view.deadline(self.now));
        let earliest = self.end_of_wait_for_offer().unwrap_or(self.now);
        let session = self.session.deadline().map(|deadline| deadline.max(earliest));
        let page =
            self.host_state().page.as_ref().and_then(|page| page.borrow().deadline(self.now));
        views.chain(session).chain(page).min()
    }

    fn set_paused(&mut self, is_paused: bool) {
        self.is_paused = is_paused;
        self.session.set_paused(is_paused);
        self.advance(self.now);
    }

    fn keep(&mut self) {
        self.keep_changes();
    }

    fn take_warning(&mut self) -> Option<Label> {
        self.keeping.warning.take().or_else(|| self.keeping.settings.take_warning())
    }

    fn library(&self) -> &Library {
        &self.keeping.library
    }

    fn file(&self) -> Option<(String, bool)> {
        self.session.file()
    }

    #[cfg(test)]
    fn commands(&self, index: usize) -> Vec<CommandItem> {
        Command::<V>::all(index != HOST).map(|command| command.item).collect()
    }

    #[cfg(test)]
    fn documents(&self) -> (Fields, Option<Fields>) {
        let game = self.present_games().into_iter().next();
        (self.present_settings(), game.map(|snapshot| snapshot.game.fields))
    }

    #[cfg(test)]
    fn resume(&mut self, fields: &Fields) -> Result<(), ResumeError> {
        let game = Game { fields: fields.clone(), summary: V::Session::summarise(fields)? };
        self.resume_game(
            &StoredGame::new(Id::fresh(), V::Session::KIND, game),
            Purpose::AsItWasLeft,
        )
    }

    #[cfg(test)]
    fn describe(&self, game: &Fields) -> Result<String, ResumeError> {
        <V::Session as crate::ui::SessionWords>::describe(game)
    }
}
