//! Offers our text to other programs, as the CLIPBOARD and as the PRIMARY selection (ICCCM, section 2).

use super::Display;
use super::sending::Sendings;
use anyhow::Result;
use std::rc::Rc;
use x11rb::protocol::xproto::{
    Atom, AtomEnum, ConnectionExt, EventMask, PropMode, PropertyNotifyEvent,
    SELECTION_NOTIFY_EVENT, SelectionClearEvent, SelectionNotifyEvent, SelectionRequestEvent,
    Timestamp, Window,
};
use x11rb::wrapper::ConnectionExt as _;

const MOST_TARGETS_AT_ONCE: u32 = 256;

/// A selection that we own.
#[derive(Clone)]
struct Offer {
    selection: Atom,
    text: Rc<str>,
    since: Timestamp,
}

pub struct Selections<'a> {
    display: &'a Display,
    owner: Window,
    offers: Vec<Offer>,
    sendings: Sendings<'a>,
}

impl<'a> Selections<'a> {
    pub fn new(display: &'a Display, owner: Window) -> Self {
        Self { display, owner, offers: Vec::new(), sendings: Sendings::new(display) }
    }

    pub fn claim(&mut self, selection: Atom, text: &str, time: Timestamp) -> Result<()> {
        self.offers.retain(|offer| offer.selection != selection);
        self.offers.push(Offer { selection, text: text.into(), since: time });
        self.display.connection.set_selection_owner(self.owner, selection, time)?;
        Ok(())
    }

    pub fn note_loss(&mut self, loss: &SelectionClearEvent) {
        // The news may be older than our latest claim. The server's clock wraps round.
        let is_lost = |offer: &Offer| {
            offer.selection == loss.selection && loss.time.wrapping_sub(offer.since) as i32 >= 0
        };
        self.offers.retain(|offer| !is_lost(offer));
    }

    /// Asks the desktop's clipboard manager to take over the clipboard. Returns whether an answer
    /// will come, which the server itself gives if there is no manager.
    pub fn ask_manager_to_save(&self, time: Timestamp) -> Result<bool> {
        let Display { connection, atoms, .. } = self.display;
        if self.offer(atoms.CLIPBOARD).is_none() {
            return Ok(false);
        }
        let exchange = self.display.exchange_atoms()?;
        let property = exchange.SAVE_TARGETS;
        let targets = [atoms.UTF8_STRING, AtomEnum::STRING.into()];
        self.put_numbers(self.owner, property, AtomEnum::ATOM.into(), &targets)?;
        connection.convert_selection(
            self.owner,
            exchange.CLIPBOARD_MANAGER,
            exchange.SAVE_TARGETS,
            property,
            time,
        )?;
        Ok(true)
    }

    pub fn answer(&mut self, request: &SelectionRequestEvent) -> Result<()> {
        let SelectionRequestEvent { time, requestor, selection, target, .. } = *request;
        // The oldest programs name no property.
        let property = if request.property == x11rb::NONE { target } else { request.property };
        let is_converted = match self.offer(selection) {
            None => false,
            Some(offer) if target == self.display.exchange_atoms()?.MULTIPLE => {
                self.convert_each(&offer, requestor, property)?
            }
            Some(offer) => self.convert(&offer, target, requestor, property)?,
        };
        let notice = SelectionNotifyEvent {
            response_type: SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property: if is_converted { property } else { x11rb::NONE },
        };
        self.display.connection.send_event(false, requestor, EventMask::NO_EVENT, notice)?;
        Ok(())
    }

    pub fn hear_property(&mut self, news: &PropertyNotifyEvent) -> Result<()> {
        self.sendings.hear(news)
    }

    fn offer(&self, selection: Atom) -> Option<Offer> {
        self.offers.iter().find(|offer| offer.selection == selection).cloned()
    }

    /// Returns whether we have the `target`.
    fn convert(
        &mut self,
        offer: &Offer,
        target: Atom,
        requestor: Window,
        property: Atom,
    ) -> Result<bool> {
        let atoms = &self.display.atoms;
        let exchange = self.display.exchange_atoms()?;
        if target == exchange.TARGETS {
            self.put_numbers(requestor, property, AtomEnum::ATOM.into(), &self.targets(offer)?)?;
        } else if target == exchange.TIMESTAMP {
            self.put_numbers(requestor, property, AtomEnum::INTEGER.into(), &[offer.since])?;
        } else if target == atoms.UTF8_STRING {
            self.sendings.send(requestor, property, target, offer.text.as_bytes().to_vec())?;
        } else if target == Atom::from(AtomEnum::STRING) {
            let latin1 = offer.text.chars().map(|letter| letter.try_into().unwrap_or(b'?'));
            self.sendings.send(requestor, property, target, latin1.collect())?;
        } else {
            return Ok(false);
        }
        Ok(true)
    }

    /// The `list` holds pairs of a target and a property. A target that we lack is struck out.
    fn convert_each(&mut self, offer: &Offer, requestor: Window, list: Atom) -> Result<bool> {
        let connection = &self.display.connection;
        let most_words = 2 * MOST_TARGETS_AT_ONCE;
        let asked =
            connection.get_property(false, requestor, list, AtomEnum::ANY, 0, most_words)?;
        let Ok(reply) = asked.reply() else { return Ok(false) };
        let Some(words) = reply.value32() else { return Ok(false) };
        if reply.bytes_after > 0 {
            return Ok(false);
        }
        let mut pairs: Vec<Atom> = words.collect();
        for [target, property] in pairs.as_chunks_mut().0 {
            if *property == x11rb::NONE || !self.convert(offer, *target, requestor, *property)? {
                *target = x11rb::NONE;
            }
        }
        self.put_numbers(requestor, list, reply.type_, &pairs)?;
        Ok(true)
    }

    fn targets(&self, offer: &Offer) -> Result<Vec<Atom>> {
        let atoms = &self.display.atoms;
        let exchange = self.display.exchange_atoms()?;
        let mut targets = vec![
            exchange.TARGETS,
            exchange.TIMESTAMP,
            exchange.MULTIPLE,
            atoms.UTF8_STRING,
            AtomEnum::STRING.into(),
        ];
        if offer.selection == atoms.CLIPBOARD {
            // This tells a clipboard manager that it need not fetch the text before we end.
            targets.push(exchange.SAVE_TARGETS);
        }
        Ok(targets)
    }

    fn put_numbers(&self, window: Window, property: Atom, kind: Atom, words: &[u32]) -> Result<()> {
        let connection = &self.display.connection;
        connection.change_property32(PropMode::REPLACE, window, property, kind, words)?;
        Ok(())
    }
}
