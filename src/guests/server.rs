//! The host's window, together with its guests' connections.

use super::connection::Connection;
use super::guest::{Guest, Heard};
use super::join_socket::{Arrival, JoinSocket};
use super::visit::READING_TIME;
use super::waiting_room::{Waiting, WaitingRoom};
use super::wire::Parting;
use crate::files::FileError;
use crate::files::printable;
use crate::gfx::Color;
use crate::messages::{Label, Language, sentence};
use crate::ui::{
    ConnectionRequest, DroppedFiles, Event, GameInfo, GameSwitcher, Identity, Pane, Program, Ui,
    WaitingGuest, WindowSpec,
};
use crate::worker::Waker;
use anyhow::Result;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::os::unix::net::UnixStream;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};

const MOST_GUESTS: usize = 64;
const LONGEST_NAME: usize = 40;
/// For the windows that the host has opened to tell why they close.
const DISPLAYS_PATIENCE: Duration = READING_TIME.saturating_add(Duration::from_millis(500));

/// Shows on the display of this name what comes through the stream, until that ends. It runs on a
/// thread of its own, and the language is the host's.
pub type OpenDisplay = Arc<dyn Fn(&str, UnixStream, Language) -> Result<()> + Send + Sync>;

pub struct GuestServer {
    switcher: Rc<RefCell<GameSwitcher>>,
    guests: BTreeMap<usize, Guest>,
    waiting_room: WaitingRoom,
    last_number: usize,
    last_deadline: Option<Instant>,
    listening: Option<JoinSocket>,
    open_display: OpenDisplay,
    /// Why displays could not be used. The thread of each display has a sender until it ends.
    display_errors: Receiver<String>,
    display_error_sender: Sender<String>,
    /// Whether the host's window is to close, whatever the user is doing.
    is_stopped: Box<dyn Fn() -> bool>,
}

impl GuestServer {
    pub fn new(switcher: GameSwitcher, open_display: OpenDisplay) -> Self {
        let switcher = Rc::new(RefCell::new(switcher));
        let (display_error_sender, display_errors) = mpsc::channel();
        Self {
            switcher,
            guests: BTreeMap::new(),
            waiting_room: WaitingRoom::default(),
            last_number: 0,
            last_deadline: None,
            listening: None,
            open_display,
            display_errors,
            display_error_sender,
            is_stopped: Box::new(|| false),
        }
    }

    pub fn stopping_when(self, is_stopped: impl Fn() -> bool + 'static) -> Self {
        Self { is_stopped: Box::new(is_stopped), ..self }
    }

    /// Stops inviting, tells every guest why, and waits a moment for them to hear it.
    pub fn end(mut self, reason: Parting) {
        self.listening = None;
        self.switcher.borrow_mut().pause();
        let mut farewells = Vec::new();
        for guest in std::mem::take(&mut self.guests).into_values() {
            farewells.push(guest.part(reason));
        }
        for waiting in self.waiting_room.take_all() {
            farewells.push(waiting.connection.close(reason));
        }
        // The games are written first, and the library's locks are given up.
        drop(self.switcher);
        for farewell in farewells {
            farewell.join().ok();
        }
        drop(self.display_error_sender);
        while self.display_errors.recv_timeout(DISPLAYS_PATIENCE).is_ok() {}
    }

    /// Gives the code.
    pub fn invite(&mut self) -> Result<String> {
        let code = self.listening.insert(JoinSocket::open()?).code();
        self.switcher.borrow().invitation().code = Some(code.clone());
        Ok(code)
    }

    /// The guest has its seat at once, so that seats go in the order of the calls.
    pub fn open_display(&mut self, name: &str) -> Result<()> {
        anyhow::ensure!(self.guests.len() < MOST_GUESTS, tr!("join-full"));
        let (near, far) = UnixStream::pair()?;
        let language = self.language();
        let number = self.welcome(near, Identity::of_display(name));
        self.switcher.borrow_mut().admit(number, Identity::of_display(name), false, language);
        let name = name.to_owned();
        let show = self.open_display.clone();
        let errors = self.display_error_sender.clone();
        let waker = Waker::of_this_thread();
        std::thread::spawn(move || {
            if let Err(error) = show(&name, far, language) {
                errors.send(format!("{error:#}")).ok();
                waker.nudge();
            }
        });
        Ok(())
    }

    /// For a stream that the host has made itself. It has a window once it has said hello.
    pub(super) fn welcome(&mut self, stream: UnixStream, identity: Identity) -> usize {
        self.last_number += 1;
        let guest = Guest::new(self.last_number, Connection::new(stream), identity);
        self.guests.insert(self.last_number, guest);
        self.last_number
    }

    fn add_to_waiting(&mut self, Arrival { stream, account, hello }: Arrival) {
        let connection = Connection::new(stream);
        if self.waiting_room.is_full() || self.guests.len() >= MOST_GUESTS {
            connection.close(Parting::Full);
            return;
        }
        self.last_number += 1;
        let name = printable(&format!("{:.LONGEST_NAME$}", hello.name.trim()));
        let account_number = account.as_ref().map_or(u32::MAX, |account| account.number);
        let identity = Identity::new(account_number, &name, hello.is_name_chosen, &hello.display);
        let mut switcher = self.switcher.borrow_mut();
        let is_returning = switcher.game.is_returning(&identity);
        let account = account.map(|account| account.name);
        switcher.announce(WaitingGuest { number: self.last_number, account, name, is_returning });
        self.waiting_room.add(self.last_number, Waiting { connection, identity, hello });
    }

    fn take_from_waiting(&mut self, number: usize) -> Option<Waiting> {
        self.switcher.borrow().invitation().waiting.retain(|guest| guest.number != number);
        self.waiting_room.take(number)
    }

    /// With no room, the guest goes on waiting.
    fn let_in(&mut self, number: usize) -> Result<()> {
        anyhow::ensure!(self.guests.len() < MOST_GUESTS, tr!("join-full"));
        if let Some(Waiting { connection, identity, hello }) = self.take_from_waiting(number) {
            let mut guest = Guest::new(number, connection, identity);
            guest.greet(hello, &self.switcher);
            self.guests.insert(number, guest);
        }
        Ok(())
    }

    fn turn_away(&mut self, number: usize) {
        if let Some(waiting) = self.take_from_waiting(number) {
            waiting.connection.close(Parting::TurnedAway);
        }
    }

    fn part_with(&mut self, number: usize, reason: Parting) {
        if let Some(guest) = self.guests.remove(&number) {
            guest.part(reason);
            self.switcher.borrow_mut().dismiss(number);
        }
    }

    fn run_requests(&mut self) {
        let requests = std::mem::take(&mut self.switcher.borrow().invitation().requests);
        for request in requests {
            let outcome = match request {
                ConnectionRequest::Invite => self.invite().map(drop),
                ConnectionRequest::OpenDisplay(name) => self.open_display(&name),
                ConnectionRequest::StopInviting => {
                    self.listening = None;
                    self.switcher.borrow().invitation().code = None;
                    Ok(())
                }
                ConnectionRequest::LetIn(number) => self.let_in(number),
                ConnectionRequest::TurnAway(number) => {
                    self.turn_away(number);
                    Ok(())
                }
                ConnectionRequest::SendAway(number) => {
                    self.part_with(number, Parting::SentAway);
                    Ok(())
                }
            };
            self.switcher.borrow().invitation().trouble = outcome.err().map(sentence);
        }
    }

    fn mark_all_stale(&mut self) {
        for guest in self.guests.values_mut() {
            guest.is_stale = true;
        }
    }

    fn take_arrivals(&mut self) {
        while let Some(socket) = &self.listening
            && let Ok(arrival) = socket.arrivals.try_recv()
        {
            self.add_to_waiting(arrival);
        }
        for number in self.waiting_room.gone() {
            self.take_from_waiting(number);
        }
        for error in self.display_errors.try_iter() {
            log::error!("{error}");
            let switcher = &mut self.switcher.borrow_mut();
            switcher.invitation().trouble = Some(sentence(error));
            switcher.warn(Label("warning-guest-display"));
        }
    }
}

impl Program for GuestServer {
    fn info(&self) -> &'static GameInfo {
        self.switcher.borrow().info()
    }

    fn language(&self) -> Language {
        self.switcher.borrow().language()
    }

    fn title(&self) -> String {
        self.switcher.borrow().title()
    }

    fn colors(&self) -> Vec<Color> {
        self.switcher.borrow().colors()
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        if (self.is_stopped)() {
            return None;
        }
        self.switcher.borrow().window(pane)
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        if !ui.is_drawing
            && !matches!(ui.event(), Some(Event::PointerMoved(_) | Event::PointerLeft))
        {
            self.mark_all_stale();
        }
        self.switcher.borrow_mut().show(pane, ui);
        self.run_requests();
    }

    fn advance(&mut self, now: Instant) {
        let is_due = self.switcher.borrow().deadline().is_some_and(|deadline| deadline <= now);
        let mut has_changed = Waker::of_this_thread().take_news() || is_due;
        self.switcher.borrow_mut().advance(now);
        self.take_arrivals();
        for number in Vec::from_iter(self.guests.keys().copied()) {
            let Some(guest) = self.guests.get_mut(&number) else { continue };
            let heard = guest.hear(&self.switcher);
            has_changed |= heard != Heard::Nothing;
            match heard {
                Heard::Quit => self.part_with(number, Parting::GuestQuit),
                Heard::Gone => self.part_with(number, Parting::ConnectionLost),
                Heard::Nothing | Heard::Action => {}
            }
        }
        // An animation's deadline is always ahead, and moves on whenever the time is told.
        let deadline = self.switcher.borrow().deadline();
        if has_changed || deadline != self.last_deadline {
            self.mark_all_stale();
        }
        self.last_deadline = deadline;
    }

    fn deadline(&self) -> Option<Instant> {
        self.guests.values().filter_map(Guest::due).chain(self.switcher.borrow().deadline()).min()
    }

    fn keep(&mut self) {
        self.switcher.borrow_mut().keep();
    }

    fn takes_drops(&self) -> bool {
        true
    }

    fn take_drop(&mut self, dropped: Result<DroppedFiles, FileError>) {
        self.mark_all_stale();
        self.switcher.borrow_mut().take_drop(dropped);
    }

    /// One guest at a time, so that no window's click waits for more than one other's picture.
    fn use_spare_time(&mut self) {
        let now = Instant::now();
        let ready =
            self.guests.values_mut().filter(|guest| guest.due().is_some_and(|due| due <= now));
        if let Some(guest) = ready.min_by_key(|guest| (!guest.is_urgent, guest.due())) {
            guest.serve();
        }
    }
}
