//! Offers copied text to other programs, as the CLIPBOARD and as the PRIMARY selection.

use super::Display;
use anyhow::Result;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, EventMask, PropMode, SELECTION_NOTIFY_EVENT,
    SelectionNotifyEvent, SelectionRequestEvent, Timestamp, Window,
};
use x11rb::wrapper::ConnectionExt as _;

/// Every server takes a request of this size.
const PIECE_BYTES: usize = 16_000;

pub fn claim(display: &Display, owner: Window, time: Timestamp) -> Result<()> {
    for selection in [display.atoms.CLIPBOARD, AtomEnum::PRIMARY.into()] {
        display.connection.set_selection_owner(owner, selection, time)?;
    }
    Ok(())
}

pub fn claim_primary(display: &Display, owner: Window, time: Timestamp) -> Result<()> {
    display.connection.set_selection_owner(owner, AtomEnum::PRIMARY.into(), time)?;
    Ok(())
}

pub fn answer(display: &Display, request: SelectionRequestEvent, text: &str) -> Result<()> {
    let Display { connection, atoms, .. } = display;
    let latin1 = Atom::from(AtomEnum::STRING);
    let SelectionRequestEvent { time, requestor, selection, target, mut property, .. } = request;
    if target == atoms.TARGETS {
        connection.change_property32(
            PropMode::REPLACE,
            requestor,
            property,
            AtomEnum::ATOM,
            &[target, atoms.UTF8_STRING, latin1],
        )?;
    } else if target == atoms.UTF8_STRING || target == latin1 {
        let bytes: Vec<u8> = if target == latin1 {
            text.chars().map(|letter| letter.try_into().unwrap_or(b'?')).collect()
        } else {
            text.into()
        };
        connection.change_property8(PropMode::REPLACE, requestor, property, target, &[])?;
        for piece in bytes.chunks(PIECE_BYTES) {
            connection.change_property8(PropMode::APPEND, requestor, property, target, piece)?;
        }
    } else {
        property = x11rb::NONE;
    }
    let notice = SelectionNotifyEvent {
        response_type: SELECTION_NOTIFY_EVENT,
        sequence: 0,
        time,
        requestor,
        selection,
        target,
        property,
    };
    connection.send_event(false, requestor, EventMask::NO_EVENT, notice)?;
    Ok(())
}
