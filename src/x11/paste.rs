//! Fetches the text of the PRIMARY or CLIPBOARD selection, whole or in INCR pieces.

use super::Display;
use crate::ui::{Clip, MAX_PASTE_BYTES};
use anyhow::Result;
use std::time::{Duration, Instant};
use unicode_normalization::UnicodeNormalization;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, CreateWindowAux, EventMask, Property, PropertyNotifyEvent,
    SelectionNotifyEvent, Timestamp, Window, WindowClass,
};

/// More than any field takes. The rest is taken from its owner without being sent to us.
const MAX_BYTES: usize = 4096;

/// One paste. It has a window of its own, so that it can go on when its dialog has closed.
pub struct Paste {
    /// The window whose field wants the text.
    pub target: Window,
    /// Whether the text is wanted as it is, and not as keys.
    pub is_whole: bool,
    mailbox: Window,
    is_in_pieces: bool,
    bytes: Vec<u8>,
    patience: Duration,
    last_heard: Instant,
}

impl Paste {
    /// With no `clip`, it asks for the whole clipboard.
    pub fn ask(
        display: &Display,
        target: Window,
        clip: Option<Clip>,
        time: Timestamp,
        patience: Duration,
    ) -> Result<Self> {
        let Display { connection, screen, atoms, .. } = display;
        let mailbox = connection.generate_id()?;
        let listening = CreateWindowAux::new().event_mask(EventMask::PROPERTY_CHANGE);
        connection.create_window(
            0,
            mailbox,
            screen.root,
            0,
            0,
            1,
            1,
            0,
            WindowClass::INPUT_ONLY,
            0,
            &listening,
        )?;
        let selection = match clip {
            Some(Clip::Primary) => AtomEnum::PRIMARY.into(),
            Some(Clip::Clipboard) | None => atoms.CLIPBOARD,
        };
        connection.convert_selection(
            mailbox,
            selection,
            atoms.UTF8_STRING,
            atoms._XPARLOR_PASTE,
            time,
        )?;
        Ok(Self {
            target,
            is_whole: clip.is_none(),
            mailbox,
            is_in_pieces: false,
            bytes: Vec::new(),
            patience,
            last_heard: Instant::now(),
        })
    }

    pub fn is_overdue(&self) -> bool {
        self.last_heard.elapsed() > self.patience
    }

    pub fn close(self, display: &Display) -> Result<()> {
        display.connection.destroy_window(self.mailbox)?;
        Ok(())
    }

    /// Returns the text once the paste is over.
    pub fn hear_answer(
        &mut self,
        display: &Display,
        answer: &SelectionNotifyEvent,
    ) -> Result<Option<String>> {
        let atoms = &display.atoms;
        if answer.requestor != self.mailbox {
            Ok(None)
        } else if answer.property != x11rb::NONE {
            self.take(display)
        } else if answer.target == atoms.UTF8_STRING {
            // An old program knows only Latin-1.
            let latin1: Atom = AtomEnum::STRING.into();
            display.connection.convert_selection(
                self.mailbox,
                answer.selection,
                latin1,
                atoms._XPARLOR_PASTE,
                answer.time,
            )?;
            Ok(None)
        } else {
            Ok(Some(String::new()))
        }
    }

    /// Like `hear_answer`.
    pub fn hear_piece(
        &mut self,
        display: &Display,
        news: &PropertyNotifyEvent,
    ) -> Result<Option<String>> {
        let is_piece =
            self.is_in_pieces && news.window == self.mailbox && news.state == Property::NEW_VALUE;
        if is_piece { self.take(display) } else { Ok(None) }
    }

    /// Deleting the property asks for the next piece, and an empty piece is the last.
    fn take(&mut self, display: &Display) -> Result<Option<String>> {
        let Display { connection, atoms, .. } = display;
        let most = if self.is_whole { MAX_PASTE_BYTES + 4 } else { MAX_BYTES };
        let words = 1 + most.saturating_sub(self.bytes.len()) as u32 / 4;
        let asked = connection.get_property(
            false,
            self.mailbox,
            atoms._XPARLOR_PASTE,
            AtomEnum::ANY,
            0,
            words,
        )?;
        connection.delete_property(self.mailbox, atoms._XPARLOR_PASTE)?;
        // Text that comes late would land among what has been typed since.
        if self.is_overdue() {
            self.target = x11rb::NONE;
        }
        self.last_heard = Instant::now();
        let Ok(piece) = asked.reply() else { return Ok(Some(String::new())) };
        if piece.type_ == atoms.INCR {
            self.is_in_pieces = true;
            return Ok(None);
        }
        self.bytes.extend(piece.value.iter().take(most - self.bytes.len()));
        if self.is_in_pieces && !piece.value.is_empty() {
            return Ok(None);
        }
        let text: String = match piece.type_ {
            kind if kind == atoms.UTF8_STRING => {
                self.bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()
            }
            kind if kind == u32::from(AtomEnum::STRING) => {
                self.bytes.iter().copied().map(char::from).collect()
            }
            _ => String::new(),
        };
        if self.is_whole {
            return Ok(Some(text));
        }
        let words: Vec<&str> =
            text.split(char::is_control).filter(|word| !word.is_empty()).collect();
        Ok(Some(words.join(" ").nfc().collect()))
    }
}
