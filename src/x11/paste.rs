//! Fetches the text of the PRIMARY or CLIPBOARD selection.

use super::Display;
use crate::ui::Clip;
use anyhow::Result;
use unicode_normalization::UnicodeNormalization;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, SelectionNotifyEvent, Timestamp, Window,
};

/// More than any field takes.
const MAX_BYTES: u32 = 4096;

/// The answer comes to `window`, so it is dropped if that has closed by then.
pub fn ask(display: &Display, window: Window, clip: Clip, time: Timestamp) -> Result<()> {
    let selection = match clip {
        Clip::Primary => AtomEnum::PRIMARY.into(),
        Clip::Clipboard => display.atoms.CLIPBOARD,
    };
    convert(display, window, selection, display.atoms.UTF8_STRING, time)
}

/// The letters to type, on one line.
pub fn receive(display: &Display, answer: SelectionNotifyEvent) -> Result<Vec<char>> {
    let (utf8, latin1) = (display.atoms.UTF8_STRING, AtomEnum::STRING.into());
    if answer.property == x11rb::NONE {
        // An old program knows only Latin-1.
        if answer.target == utf8 {
            convert(display, answer.requestor, answer.selection, latin1, answer.time)?;
        }
        return Ok(Vec::new());
    }
    let asked = display.connection.get_property(
        true,
        answer.requestor,
        answer.property,
        AtomEnum::ANY,
        0,
        MAX_BYTES / 4,
    )?;
    let text = match asked.reply() {
        Ok(reply) if reply.type_ == utf8 => String::from_utf8_lossy(&reply.value).into_owned(),
        Ok(reply) if reply.type_ == latin1 => reply.value.into_iter().map(char::from).collect(),
        _ => String::new(),
    };
    let words: Vec<&str> = text.split(char::is_control).filter(|word| !word.is_empty()).collect();
    Ok(words.join(" ").nfc().collect())
}

fn convert(
    display: &Display,
    window: Window,
    selection: Atom,
    target: Atom,
    time: Timestamp,
) -> Result<()> {
    display.connection.convert_selection(
        window,
        selection,
        target,
        display.atoms._XPARLOR_PASTE,
        time,
    )?;
    Ok(())
}
