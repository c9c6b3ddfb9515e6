//! The host's end of one guest: its connection, its window's driver, and what it has been sent.

use super::connection::Connection;
use super::pictures::Sent;
use super::wire::{Hello, Look, PaneLook, Parting, ToHost};
use crate::ui::{
    Event, GameSwitcher, Identity, Pane, Program, Request, SharedWindow, Theme, WindowDriver,
};
use crate::worker::Waker;
use std::cell::RefCell;
use std::rc::Rc;
use std::sync::mpsc::TryRecvError;
use std::thread::JoinHandle;
use std::time::{Duration, Instant};

const FRAME_TIME: Duration = Duration::from_millis(16);
const MESSAGES_IN_A_TURN: usize = 8;
const QUEUED_REQUESTS: usize = 4;

pub struct Guest {
    number: usize,
    connection: Connection,
    identity: Identity,
    /// From its hello on.
    driver: Option<WindowDriver<SharedWindow>>,
    is_remote: bool,
    sent: Sent,
    look: Look,
    requests: Vec<Request>,
    has_drawn: bool,
    pub is_stale: bool,
    /// A click or a key has not been answered yet.
    pub is_urgent: bool,
    rests_until: Instant,
}

/// What came of a guest's messages, from the least to the most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Heard {
    Nothing,
    /// The others may see something of it.
    Action,
    /// It has chosen Quit.
    Quit,
    Gone,
}

impl Guest {
    /// For a guest that the host has let in, or whose display it has opened.
    pub fn new(number: usize, connection: Connection, identity: Identity) -> Self {
        Self {
            number,
            connection,
            identity,
            driver: None,
            is_remote: false,
            sent: Sent::default(),
            look: Look::default(),
            requests: Vec::new(),
            has_drawn: true,
            is_stale: false,
            is_urgent: false,
            rests_until: Instant::now(),
        }
    }

    pub fn hear(&mut self, switcher: &Rc<RefCell<GameSwitcher>>) -> Heard {
        let mut heard = Heard::Nothing;
        for _ in 0..MESSAGES_IN_A_TURN {
            let outcome = match self.connection.receive() {
                Ok(message) => self.obey(message, switcher),
                Err(TryRecvError::Empty) => return heard,
                Err(TryRecvError::Disconnected) => Heard::Gone,
            };
            heard = heard.max(outcome);
            if heard >= Heard::Quit {
                break;
            }
        }
        Waker::of_this_thread().nudge();
        heard
    }

    pub fn part(self, reason: Parting) -> JoinHandle<()> {
        self.connection.close(reason)
    }

    /// Gives it a seat and a window.
    pub fn greet(&mut self, hello: Hello, switcher: &Rc<RefCell<GameSwitcher>>) {
        let language = hello.language.parse().unwrap_or_default();
        switcher.borrow_mut().admit(self.number, self.identity.clone(), hello.is_remote, language);
        switcher.borrow_mut().choose_look(self.number, hello.look);
        let (colors, scale, can_grow) = hello.theme;
        let mut theme = Theme::new(colors, scale, None);
        if !can_grow {
            theme = theme.never_growing();
        }
        self.driver = Some(WindowDriver::new(SharedWindow(switcher.clone(), self.number), theme));
        self.is_remote = hello.is_remote;
        self.is_stale = true;
    }

    fn obey(&mut self, message: ToHost, switcher: &Rc<RefCell<GameSwitcher>>) -> Heard {
        if !matches!(message, ToHost::Drawn) {
            self.is_stale = true;
        }
        match (message, &mut self.driver) {
            (ToHost::Hello(hello), None) => {
                self.greet(hello, switcher);
                Heard::Action
            }
            (ToHost::Resize(pane, size), Some(driver)) => {
                driver.follow_dialog();
                driver.resize(pane, size);
                Heard::Nothing
            }
            (ToHost::Input(pane, event), Some(driver)) => {
                let request = driver.handle(pane, event);
                if matches!(request, Some(Request::OfferPrimary(_))) {
                    // Only the last state of a growing selection is worth sending.
                    self.requests.retain(|old| !matches!(old, Request::OfferPrimary(_)));
                }
                self.requests.extend(request);
                self.requests.truncate(QUEUED_REQUESTS);
                if driver.window(Pane::Main).is_none() {
                    return Heard::Quit;
                }
                if matches!(event, Event::PointerMoved(_) | Event::PointerLeft) {
                    return Heard::Nothing;
                }
                self.is_urgent = true;
                Heard::Action
            }
            (ToHost::Drawn, Some(_)) if !self.has_drawn => {
                self.has_drawn = true;
                Heard::Nothing
            }
            _ => Heard::Gone,
        }
    }

    /// When it is to be sent its next picture, if it needs one and has drawn the last.
    pub fn due(&self) -> Option<Instant> {
        let wants_picture = self.is_stale && self.has_drawn && self.driver.is_some();
        if wants_picture { Some(self.rests_until) } else { None }
    }

    /// Sends what has changed in its window, if anything has.
    pub fn serve(&mut self) {
        let Some(driver) = &mut self.driver else { return };
        let start = Instant::now();
        let mut update = self.sent.begin_update();
        driver.follow_dialog();
        let panes = [Pane::Main, Pane::Dialog].map(|pane| {
            let spec = driver.window(pane)?;
            let (frame, question) = driver.frame_and_question(pane)?;
            let items = self.sent.items(pane, &frame, &mut update.rows);
            let mut soon = Vec::new();
            if self.is_remote {
                for sprite in &frame.soon {
                    soon.push(self.sent.sprite(sprite, &mut update.rows));
                }
            }
            Some(PaneLook {
                spec: (spec.title.0.to_owned(), spec.size, spec.compact),
                question,
                items,
                soon,
            })
        });
        let look = Look {
            program: driver.program.info().program.to_owned(),
            language: driver.program.language().to_string(),
            panes,
        };
        self.is_stale = false;
        self.is_urgent = false;
        if look != self.look || !update.rows.is_empty() || !self.requests.is_empty() {
            update.look = look.clone();
            update.requests = std::mem::take(&mut self.requests);
            self.look = look;
            self.has_drawn = false;
            self.connection.send(update);
            // No guest has more than half of the host's time.
            self.rests_until = start + FRAME_TIME.max(2 * start.elapsed());
        }
    }
}
