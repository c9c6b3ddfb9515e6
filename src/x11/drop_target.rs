//! Takes the files that another program drags onto our windows, by XDND 5.

use super::Display;
use super::fetch::{Fetch, Order};
use crate::ui::MAX_DROP_BYTES;
use anyhow::Result;
use std::time::Duration;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, Timestamp, Window,
};

pub const XDND_VERSION: u32 = 5;
/// The flag of XdndEnter that says that the source's window lists its types.
const HAS_TYPE_LIST: u32 = 1;
const MOST_TYPES: u32 = 1024;
const PATIENCE: Duration = Duration::from_secs(10);

/// The two windows that exchange the messages of one drag.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Drag {
    source: Window,
    target: Window,
}

pub struct DropTarget<'a> {
    display: &'a Display,
    /// The drag that is over one of our windows, if we would take it.
    welcome: Option<Drag>,
    /// A drop whose addresses are on their way.
    arriving: Option<(Drag, Fetch)>,
}

impl<'a> DropTarget<'a> {
    pub fn new(display: &'a Display) -> Self {
        Self { display, welcome: None, arriving: None }
    }

    /// Other messages than those of XDND are ignored.
    pub fn hear_message(&mut self, message: &ClientMessageEvent, takes_files: bool) -> Result<()> {
        let atoms = self.display.exchange_atoms()?;
        let words = message.data.as_data32();
        let drag = Drag { source: words[0], target: message.window };
        let is_welcome = self.welcome == Some(drag);
        if message.type_ == atoms.XdndEnter {
            self.welcome = None;
            if takes_files && self.offers_files(words)? {
                self.welcome = Some(drag);
            }
        } else if message.type_ == atoms.XdndPosition {
            // With an empty rectangle, the source goes on telling us of each move.
            self.reply(
                drag,
                atoms.XdndStatus,
                [is_welcome.into(), 0, 0, self.action(is_welcome)?],
            )?;
        } else if message.type_ == atoms.XdndLeave && is_welcome {
            self.welcome = None;
        } else if message.type_ == atoms.XdndDrop && is_welcome {
            self.welcome = None;
            self.fetch_addresses(drag, words[2])?;
        } else if message.type_ == atoms.XdndDrop {
            self.finish(drag, false)?;
        }
        Ok(())
    }

    /// Returns the `text/uri-list` of a drop, if the `event` has brought the last of it.
    pub fn hear_selection(&mut self, event: &XEvent) -> Result<Option<String>> {
        let Some((drag, mut fetch)) = self.arriving.take() else { return Ok(None) };
        if !fetch.hear(self.display, event)? {
            self.arriving = Some((drag, fetch));
            return Ok(None);
        }
        let fetched = fetch.close(self.display)?;
        let is_taken = !fetched.is_late && !fetched.bytes.is_empty();
        self.finish(drag, is_taken)?;
        if !is_taken {
            return Ok(None);
        }
        Ok(Some(String::from_utf8_lossy(&fetched.bytes).into_owned()))
    }

    fn offers_files(&self, [source, flags, first_types @ ..]: [u32; 5]) -> Result<bool> {
        let connection = &self.display.connection;
        let atoms = self.display.exchange_atoms()?;
        let version = flags >> 24;
        if version > XDND_VERSION {
            return Ok(false);
        }
        if first_types.contains(&atoms.URI_LIST) {
            return Ok(true);
        }
        if flags & HAS_TYPE_LIST == 0 {
            return Ok(false);
        }
        let list = atoms.XdndTypeList;
        let asked = connection.get_property(false, source, list, AtomEnum::ATOM, 0, MOST_TYPES)?;
        let Ok(types) = asked.reply() else { return Ok(false) };
        Ok(types.value32().into_iter().flatten().any(|kind| kind == atoms.URI_LIST))
    }

    fn fetch_addresses(&mut self, drag: Drag, time: Timestamp) -> Result<()> {
        if let Some((unanswered, fetch)) = self.arriving.take() {
            fetch.close(self.display)?;
            self.finish(unanswered, false)?;
        }
        let atoms = self.display.exchange_atoms()?;
        let order = Order {
            selection: atoms.XdndSelection,
            target: atoms.URI_LIST,
            time,
            most_bytes: MAX_DROP_BYTES + 1,
            patience: PATIENCE,
        };
        self.arriving = Some((drag, Fetch::start(self.display, order)?));
        Ok(())
    }

    fn finish(&self, drag: Drag, is_taken: bool) -> Result<()> {
        let words = [is_taken.into(), self.action(is_taken)?, 0, 0];
        self.reply(drag, self.display.exchange_atoms()?.XdndFinished, words)
    }

    /// Never a move, after which the source would delete its files.
    fn action(&self, is_taken: bool) -> Result<Atom> {
        Ok(if is_taken { self.display.exchange_atoms()?.XdndActionCopy } else { x11rb::NONE })
    }

    fn reply(&self, drag: Drag, kind: Atom, words: [u32; 4]) -> Result<()> {
        let mut data = [drag.target; 5];
        data[1..].copy_from_slice(&words);
        let message = ClientMessageEvent::new(32, drag.source, kind, data);
        self.display.connection.send_event(false, drag.source, EventMask::NO_EVENT, message)?;
        Ok(())
    }
}
