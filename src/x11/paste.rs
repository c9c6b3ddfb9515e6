//! Fetches the text of the PRIMARY or CLIPBOARD selection.

use super::Display;
use super::fetch::{Fetch, Order};
use crate::ui::{Clip, MAX_PASTE_BYTES};
use anyhow::Result;
use std::time::Duration;
use unicode_normalization::UnicodeNormalization;
use x11rb::protocol::xproto::{Atom, AtomEnum, Timestamp, Window};

/// More than any field takes.
const MAX_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Delivery {
    /// On one line, for a field.
    AsKeys,
    Whole,
}

pub struct Paste {
    /// The window whose field wants the text.
    pub target: Window,
    pub delivery: Delivery,
    pub fetch: Fetch,
}

impl Paste {
    pub fn ask(
        display: &Display,
        target: Window,
        clip: Clip,
        delivery: Delivery,
        time: Timestamp,
        patience: Duration,
    ) -> Result<Self> {
        let selection = match clip {
            Clip::Primary => AtomEnum::PRIMARY.into(),
            Clip::Clipboard => display.atoms.CLIPBOARD,
        };
        let most_bytes = if delivery == Delivery::Whole { MAX_PASTE_BYTES + 4 } else { MAX_BYTES };
        let order =
            Order { selection, target: display.atoms.UTF8_STRING, time, most_bytes, patience };
        Ok(Self { target, delivery, fetch: Fetch::start(display, order)? })
    }

    /// Gives no text that has come late, since that would land among what has been typed since.
    pub fn finish(self, display: &Display) -> Result<Option<String>> {
        let fetched = self.fetch.close(display)?;
        if fetched.is_late {
            return Ok(None);
        }
        let text: String = if fetched.kind == display.atoms.UTF8_STRING {
            fetched.bytes.utf8_chunks().map(|chunk| chunk.valid()).collect()
        } else if fetched.kind == Atom::from(AtomEnum::STRING) {
            fetched.bytes.into_iter().map(char::from).collect()
        } else {
            String::new()
        };
        if self.delivery == Delivery::Whole {
            return Ok(Some(text));
        }
        let words: Vec<&str> =
            text.split(char::is_control).filter(|word| !word.is_empty()).collect();
        Ok(Some(words.join(" ").nfc().collect()))
    }
}
