//! Which guest has which seat. The host plays for every person whose seat no guest has.

use crate::session::{Occupant, Seat, Session};
use std::collections::BTreeMap;

/// Each display's window has a number, and the host's is this.
pub const HOST: usize = 0;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Holder {
    Host,
    Computer,
    Guest(usize),
    /// For the guest of this name, who has gone.
    Waiting(String),
}

/// A line of the host's list: a seat, or else a guest who watches.
pub struct Row {
    pub place: Option<usize>,
    pub label: String,
    pub holder: Holder,
    pub can_pass: bool,
}

/// What the host can do with a seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Handover {
    Here,
    Computer,
    NextGuest,
}

#[derive(Default)]
pub struct Seating {
    names: BTreeMap<usize, String>,
    /// Only `Guest` and `Waiting`.
    holders: BTreeMap<usize, Holder>,
    /// The seats that people had at the last look, so that a new one can go to a watcher.
    people: Vec<usize>,
}

fn people(session: &impl Session) -> Vec<usize> {
    (0..)
        .zip(session.places())
        .filter(|(_, place)| !place.is_computer)
        .map(|(index, _)| index)
        .collect()
}

impl Seating {
    pub fn is_idle(&self) -> bool {
        self.names.is_empty() && self.holders.is_empty()
    }

    pub fn name(&self, guest: usize) -> &str {
        self.names.get(&guest).map_or("", String::as_str)
    }

    fn place_of(&self, guest: usize) -> Option<usize> {
        self.holders
            .iter()
            .find(|(_, holder)| **holder == Holder::Guest(guest))
            .map(|(&place, _)| place)
    }

    fn hosts_places(&self) -> impl Iterator<Item = usize> {
        self.people.iter().copied().filter(|place| !self.holders.contains_key(place))
    }

    pub fn seat(&self, window: usize, session: &impl Session) -> Seat {
        let place = match window {
            HOST if self.holders.is_empty() => return Seat::SHARED,
            HOST => self.hosts_places().min_by_key(|&place| Some(place) != session.mover()),
            guest => self.place_of(guest),
        };
        place.map_or(Seat::WATCHER, |place| Seat(Some(place)))
    }

    /// A guest gets the seat that waits for its name, a new one, any that waits, a person's that the
    /// host can spare, or the computer's if the host would else play alone.
    pub fn admit(&mut self, guest: usize, name: &str, session: &mut impl Session) {
        self.people = people(session);
        let waiting = |is_meant: &dyn Fn(&str) -> bool| {
            let mut seats = self.holders.iter();
            seats
                .find(|(_, holder)| matches!(holder, Holder::Waiting(old) if is_meant(old)))
                .map(|(&place, _)| place)
        };
        let place = waiting(&|old| old == name)
            .or_else(|| session.add_place(name))
            .or_else(|| waiting(&|_| true))
            .or_else(|| self.hosts_places().nth(1))
            .or_else(|| {
                session
                    .places()
                    .iter()
                    .position(|place| place.is_computer)
                    .filter(|_| self.people.len() == 1)
            });
        self.names.insert(guest, name.to_owned());
        place.into_iter().for_each(|place| self.give(place, guest, session));
    }

    fn give(&mut self, place: usize, guest: usize, session: &mut impl Session) {
        self.holders.retain(|_, holder| *holder != Holder::Guest(guest));
        self.holders.insert(place, Holder::Guest(guest));
        session.fill(place, Occupant::Person(self.name(guest)));
        self.people = people(session);
    }

    /// Returns whether a seat now waits.
    pub fn dismiss(&mut self, guest: usize) -> bool {
        let name = self.names.remove(&guest).unwrap_or_default();
        self.place_of(guest)
            .and_then(|place| self.holders.insert(place, Holder::Waiting(name)))
            .is_some()
    }

    pub fn hand_over(&mut self, place: usize, handover: Handover, session: &mut impl Session) {
        let present =
            if let Some(&Holder::Guest(guest)) = self.holders.get(&place) { guest } else { HOST };
        let next = self.names.keys().copied().min_by_key(|&guest| (guest <= present, guest));
        match (handover, next) {
            (Handover::NextGuest, Some(guest)) => return self.give(place, guest, session),
            (Handover::NextGuest, None) => return,
            (Handover::Here, _) => session.fill(place, Occupant::Person("")),
            (Handover::Computer, _) => session.fill(place, Occupant::Computer),
        }
        self.holders.remove(&place);
        self.people = people(session);
    }

    /// After the players may have changed. A guest keeps its seat for as long as there is one.
    pub fn follow(&mut self, session: &mut impl Session) {
        let (count, now) = (session.places().len(), people(session));
        self.holders.retain(|place, holder| {
            *place < count && (now.contains(place) || matches!(holder, Holder::Guest(_)))
        });
        let before = std::mem::replace(&mut self.people, now.clone());
        for (place, holder) in self.holders.clone() {
            if let (Holder::Guest(guest), false) = (holder, now.contains(&place)) {
                self.give(place, guest, session);
            }
        }
        let new: Vec<usize> =
            self.hosts_places().skip(1).filter(|place| !before.contains(place)).collect();
        new.into_iter()
            .zip(self.watchers())
            .for_each(|(place, guest)| self.give(place, guest, session));
    }

    fn watchers(&self) -> Vec<usize> {
        self.names.keys().copied().filter(|&guest| self.place_of(guest).is_none()).collect()
    }

    pub fn rows(&self, session: &impl Session) -> Vec<Row> {
        let seats = session.places().into_iter().enumerate().map(|(index, place)| {
            let unshared = if place.is_computer { Holder::Computer } else { Holder::Host };
            let holder = self.holders.get(&index).cloned().unwrap_or(unshared);
            Row { place: Some(index), label: place.label, holder, can_pass: place.can_pass }
        });
        let watcher = |guest: usize| Row {
            place: None,
            label: tr!("guests-watching"),
            holder: Holder::Guest(guest),
            can_pass: false,
        };
        seats.chain(self.watchers().into_iter().map(watcher)).collect()
    }
}
