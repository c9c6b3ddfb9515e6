//! Puts bytes into a property of another program's window, whole or in INCR pieces.

use super::Display;
use anyhow::Result;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, ChangeWindowAttributesAux, ConnectionExt, EventMask, PropMode, Property,
    PropertyNotifyEvent, Window,
};
use x11rb::wrapper::ConnectionExt as _;

const MOST_PIECE_BYTES: usize = 64 << 10;
const REQUEST_HEADER_BYTES: usize = 24;
/// A program may stop asking for pieces without a word, so the oldest sending gives way.
const MOST_SENDINGS: usize = 8;

/// Bytes that go out in pieces.
struct Sending {
    window: Window,
    property: Atom,
    kind: Atom,
    bytes: Vec<u8>,
    sent: usize,
}

pub struct Sendings<'a> {
    display: &'a Display,
    unfinished: Vec<Sending>,
}

impl<'a> Sendings<'a> {
    pub fn new(display: &'a Display) -> Self {
        Self { display, unfinished: Vec::new() }
    }

    pub fn send(
        &mut self,
        window: Window,
        property: Atom,
        kind: Atom,
        bytes: Vec<u8>,
    ) -> Result<()> {
        let Display { connection, atoms, .. } = self.display;
        self.unfinished.retain(|old| (old.window, old.property) != (window, property));
        if bytes.len() <= self.piece_bytes() {
            connection.change_property8(PropMode::REPLACE, window, property, kind, &bytes)?;
            return Ok(());
        }
        // We may be listening to this window already, as to the root. It may also be gone.
        let Ok(attributes) = connection.get_window_attributes(window)?.reply() else {
            return Ok(());
        };
        let mask = attributes.your_event_mask | EventMask::PROPERTY_CHANGE;
        let listening = ChangeWindowAttributesAux::new().event_mask(mask);
        connection.change_window_attributes(window, &listening)?;
        let length = [bytes.len() as u32];
        connection.change_property32(PropMode::REPLACE, window, property, atoms.INCR, &length)?;
        if self.unfinished.len() == MOST_SENDINGS {
            self.unfinished.remove(0);
        }
        self.unfinished.push(Sending { window, property, kind, bytes, sent: 0 });
        Ok(())
    }

    /// Deleting the property asks for the next piece, and an empty piece is the last.
    pub fn hear(&mut self, news: &PropertyNotifyEvent) -> Result<()> {
        if news.state != Property::DELETE {
            return Ok(());
        }
        let is_meant =
            |sending: &Sending| sending.window == news.window && sending.property == news.atom;
        let Some(index) = self.unfinished.iter().position(is_meant) else { return Ok(()) };
        let mut sending = self.unfinished.remove(index);
        let end = sending.bytes.len().min(sending.sent + self.piece_bytes());
        let piece = &sending.bytes[sending.sent..end];
        let connection = &self.display.connection;
        connection.change_property8(
            PropMode::REPLACE,
            news.window,
            news.atom,
            sending.kind,
            piece,
        )?;
        if !piece.is_empty() {
            sending.sent = end;
            self.unfinished.push(sending);
        }
        Ok(())
    }

    fn piece_bytes(&self) -> usize {
        let longest_request =
            4 * usize::from(self.display.connection.setup().maximum_request_length);
        MOST_PIECE_BYTES.min(longest_request - REQUEST_HEADER_BYTES)
    }
}
