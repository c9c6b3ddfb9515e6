//! The host's window, together with its guests' connections.

use super::door::Door;
use super::guest::{Guest, Heard};
use super::wire::{self, Answer};
use crate::gfx::Color;
use crate::messages::{Label, Language, sentence};
use crate::ui::{Errand, Event, GameInfo, Identity, Pane, Program, Switcher, Ui, WindowSpec};
use crate::worker::Waker;
use anyhow::Result;
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::os::unix::net::UnixStream;
use std::rc::Rc;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

const MOST_GUESTS: usize = 64;

/// Shows on the display of this name what comes through the stream, until that ends. It runs on a
/// thread of its own, and the language is the host's.
pub type OpenDisplay = Arc<dyn Fn(&str, UnixStream, Language) -> Result<()> + Send + Sync>;

pub struct Party {
    switcher: Rc<RefCell<Switcher>>,
    guests: BTreeMap<usize, Guest>,
    last_number: usize,
    last_deadline: Option<Instant>,
    door: Option<Door>,
    open_display: OpenDisplay,
    /// Why displays could not be used.
    troubles: (Sender<String>, Receiver<String>),
}

impl Party {
    pub fn new(switcher: Switcher, open_display: OpenDisplay) -> Self {
        let switcher = Rc::new(RefCell::new(switcher));
        Self {
            switcher,
            guests: BTreeMap::new(),
            last_number: 0,
            last_deadline: None,
            door: None,
            open_display,
            troubles: mpsc::channel(),
        }
    }

    /// Gives the code.
    pub fn invite(&mut self) -> Result<String> {
        let code = self.door.insert(Door::open()?).code();
        self.switcher.borrow_mut().invitation.code = Some(code.clone());
        Ok(code)
    }

    /// The guest has its seat at once, so that seats go in the order of the calls.
    pub fn open_display(&mut self, name: &str) -> Result<()> {
        anyhow::ensure!(self.guests.len() < MOST_GUESTS, tr!("join-full"));
        let ((near, far), language) = (UnixStream::pair()?, self.language());
        let number = self.welcome(near);
        self.switcher.borrow_mut().admit(number, Identity::of_display(name), false, language);
        let (name, show, troubles, waker) = (
            name.to_owned(),
            self.open_display.clone(),
            self.troubles.0.clone(),
            Waker::of_this_thread(),
        );
        std::thread::spawn(move || {
            if let Err(error) = show(&name, far, language) {
                troubles.send(format!("{error:#}")).ok();
                waker.nudge();
            }
        });
        Ok(())
    }

    /// It has its seat once it has said hello.
    pub(super) fn welcome(&mut self, stream: UnixStream) -> usize {
        self.last_number += 1;
        self.guests.insert(self.last_number, Guest::new(self.last_number, stream));
        self.last_number
    }

    fn send_away(&mut self, number: usize) {
        if self.guests.remove(&number).is_some() {
            self.switcher.borrow_mut().dismiss(number);
        }
    }

    fn run_errands(&mut self) {
        let errands = std::mem::take(&mut self.switcher.borrow_mut().invitation.errands);
        for errand in errands {
            let outcome = match errand {
                Errand::Invite => self.invite().map(drop),
                Errand::OpenDisplay(name) => self.open_display(&name),
                Errand::StopInviting => {
                    (self.door, self.switcher.borrow_mut().invitation.code) = (None, None);
                    Ok(())
                }
                Errand::SendAway(number) => {
                    self.send_away(number);
                    Ok(())
                }
            };
            self.switcher.borrow_mut().invitation.trouble = outcome.err().map(sentence);
        }
    }

    fn mark_all_stale(&mut self) {
        self.guests.values_mut().for_each(|guest| guest.is_stale = true);
    }

    fn answer_door(&mut self) {
        while let Some(stream) = self.door.as_ref().and_then(|door| door.arrivals.try_recv().ok()) {
            let answer =
                if self.guests.len() < MOST_GUESTS { Answer::Welcome } else { Answer::Full };
            if wire::send(&stream, &answer).is_ok() && answer == Answer::Welcome {
                self.welcome(stream);
            }
        }
        for trouble in self.troubles.1.try_iter() {
            log::error!("{trouble}");
            let switcher = &mut self.switcher.borrow_mut();
            switcher.invitation.trouble = Some(sentence(trouble));
            switcher.warn(Label("warning-guest-display"));
        }
    }
}

impl Program for Party {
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
        self.switcher.borrow().window(pane)
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        if !ui.is_drawing
            && !matches!(ui.event(), Some(Event::PointerMoved(_) | Event::PointerLeft))
        {
            self.mark_all_stale();
        }
        self.switcher.borrow_mut().show(pane, ui);
        self.run_errands();
    }

    fn advance(&mut self, now: Instant) {
        let is_due = self.switcher.borrow().deadline().is_some_and(|deadline| deadline <= now);
        let mut has_changed = Waker::of_this_thread().take_news() || is_due;
        self.switcher.borrow_mut().advance(now);
        self.answer_door();
        for number in Vec::from_iter(self.guests.keys().copied()) {
            let heard = self
                .guests
                .get_mut(&number)
                .map_or(Heard::Nothing, |guest| guest.hear(&self.switcher));
            has_changed |= heard > Heard::Nothing;
            if heard == Heard::Gone {
                self.send_away(number);
            }
        }
        // An animation's deadline is always ahead, and moves on whenever the time is told.
        let deadline = self.switcher.borrow().deadline();
        if std::mem::replace(&mut self.last_deadline, deadline) != deadline || has_changed {
            self.mark_all_stale();
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.guests.values().filter_map(Guest::due).chain(self.switcher.borrow().deadline()).min()
    }

    fn keep(&mut self) {
        self.switcher.borrow_mut().keep();
    }

    /// One guest at a time, so that no window's click waits for more than one other's picture.
    fn use_spare_time(&mut self) {
        let now = Instant::now();
        let ready =
            self.guests.values_mut().filter(|guest| guest.due().is_some_and(|due| due <= now));
        ready
            .min_by_key(|guest| (!guest.is_urgent, guest.due()))
            .into_iter()
            .for_each(Guest::serve);
    }
}
