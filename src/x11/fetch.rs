//! Fetches a selection from its owner, whole or in INCR pieces.

use super::Display;
use anyhow::Result;
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, CreateWindowAux, EventMask, Property, SelectionNotifyEvent,
    Timestamp, Window, WindowClass,
};

#[derive(Clone, Copy)]
pub struct Order {
    pub selection: Atom,
    pub target: Atom,
    pub time: Timestamp,
    /// The rest is taken from the owner without being sent to us.
    pub most_bytes: usize,
    /// An owner that is silent for longer is late.
    pub patience: Duration,
}

/// It has no bytes if the owner has refused.
#[derive(Default)]
pub struct Fetched {
    pub kind: Atom,
    pub bytes: Vec<u8>,
    pub is_late: bool,
}

/// It has a window of its own, so that it can go on when the one that wanted it has closed.
pub struct Fetch {
    order: Order,
    mailbox: Window,
    is_in_pieces: bool,
    fetched: Fetched,
    last_heard: Instant,
}

impl Fetch {
    pub fn start(display: &Display, order: Order) -> Result<Self> {
        let Display { connection, screen, .. } = display;
        let mailbox = connection.generate_id()?;
        let listening = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        let class = WindowClass::INPUT_ONLY;
        connection.create_window(0, mailbox, screen.root, 0, 0, 1, 1, 0, class, 0, &listening)?;
        let fetch = Self {
            order,
            mailbox,
            is_in_pieces: false,
            fetched: Fetched::default(),
            last_heard: Instant::now(),
        };
        fetch.ask_for(display, order.target)?;
        Ok(fetch)
    }

    pub fn is_overdue(&self) -> bool {
        self.last_heard.elapsed() > self.order.patience
    }

    /// Returns whether the `event` has ended it.
    pub fn hear(&mut self, display: &Display, event: &XEvent) -> Result<bool> {
        match event {
            XEvent::SelectionNotify(answer) if answer.requestor == self.mailbox => {
                self.hear_answer(display, answer)
            }
            XEvent::PropertyNotify(news)
                if self.is_in_pieces
                    && news.window == self.mailbox
                    && news.state == Property::NEW_VALUE =>
            {
                self.take_piece(display)
            }
            _ => Ok(false),
        }
    }

    pub fn close(self, display: &Display) -> Result<Fetched> {
        display.connection.destroy_window(self.mailbox)?;
        Ok(self.fetched)
    }

    fn ask_for(&self, display: &Display, target: Atom) -> Result<()> {
        let Order { selection, time, .. } = self.order;
        let property = display.atoms._XPARLOR_PASTE;
        display.connection.convert_selection(self.mailbox, selection, target, property, time)?;
        Ok(())
    }

    fn hear_answer(&mut self, display: &Display, answer: &SelectionNotifyEvent) -> Result<bool> {
        if answer.property != x11rb::NONE {
            return self.take_piece(display);
        }
        if answer.target == display.atoms.UTF8_STRING {
            // An old program knows only Latin-1.
            self.ask_for(display, AtomEnum::STRING.into())?;
            return Ok(false);
        }
        Ok(true)
    }

    /// Deleting the property asks for the next piece, and an empty piece is the last.
    fn take_piece(&mut self, display: &Display) -> Result<bool> {
        let Display { connection, atoms, .. } = display;
        let property = atoms._XPARLOR_PASTE;
        let room = self.order.most_bytes - self.fetched.bytes.len();
        let words = 1 + room as u32 / 4;
        let asked =
            connection.get_property(false, self.mailbox, property, AtomEnum::ANY, 0, words)?;
        connection.delete_property(self.mailbox, property)?;
        if self.is_overdue() {
            self.fetched.is_late = true;
        }
        self.last_heard = Instant::now();
        let Ok(piece) = asked.reply() else {
            self.fetched.bytes.clear();
            return Ok(true);
        };
        if piece.type_ == atoms.INCR {
            self.is_in_pieces = true;
            return Ok(false);
        }
        self.fetched.kind = piece.type_;
        self.fetched.bytes.extend(piece.value.iter().take(room));
        Ok(!self.is_in_pieces || piece.value.is_empty())
    }
}
