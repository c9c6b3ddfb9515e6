//! Which guest has which seat. The host plays for every person whose seat no guest has.

use super::badge::{Badge, Identity};
use crate::session::{Occupant, Seat, Session};
use crate::ui::SessionWords;
use std::collections::{BTreeMap, BTreeSet};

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
pub struct SeatAssignments {
    guests: BTreeMap<usize, Identity>,
    /// Whose each seat is in this game, whether or not they are here.
    owners: BTreeMap<usize, Badge>,
    /// The guests who have another's seat until that one comes back.
    stand_ins: BTreeSet<usize>,
    /// Only `Guest` and `Waiting`.
    holders: BTreeMap<usize, Holder>,
    /// The seats that people had at the last look, so that a new one can go to a watcher.
    human_places: Vec<usize>,
}

fn human_places(session: &impl Session) -> Vec<usize> {
    let places = session.places();
    (0..places.len()).filter(|&index| !places[index].is_computer).collect()
}

impl SeatAssignments {
    pub fn is_idle(&self) -> bool {
        self.guests.is_empty() && self.holders.is_empty()
    }

    pub fn name(&self, guest: usize) -> &str {
        self.guests.get(&guest).map_or("", |identity| &identity.name)
    }

    /// The name of the guest who has a seat, or for whom it waits.
    pub fn guest_at(&self, place: usize) -> Option<&str> {
        match self.holders.get(&place)? {
            Holder::Guest(guest) => Some(self.name(*guest)),
            Holder::Waiting(name) => Some(name),
            Holder::Host | Holder::Computer => None,
        }
    }

    pub fn identity(&self, guest: usize) -> Option<&Identity> {
        self.guests.get(&guest)
    }

    pub fn owner(&self, place: usize) -> Option<Badge> {
        self.owners.get(&place).copied()
    }

    fn place_of(&self, guest: usize) -> Option<usize> {
        let (&place, _) =
            self.holders.iter().find(|(_, holder)| **holder == Holder::Guest(guest))?;
        Some(place)
    }

    fn hosts_places(&self) -> impl Iterator<Item = usize> {
        self.human_places.iter().copied().filter(|place| !self.holders.contains_key(place))
    }

    pub fn seat(&self, window: usize, session: &impl Session) -> Seat {
        if window == HOST && self.holders.is_empty() {
            return Seat::Shared;
        }
        let place =
            if window == HOST { self.hosts_present_place(session) } else { self.place_of(window) };
        match place {
            Some(place) => Seat::Player(place),
            None => Seat::Watcher,
        }
    }

    /// Of the host's seats, the one that is to move, or else the first.
    fn hosts_present_place(&self, session: &impl Session) -> Option<usize> {
        let to_move = self.hosts_places().find(|&place| Some(place) == session.mover());
        to_move.or_else(|| self.hosts_places().next())
    }

    /// It watches until it is given a seat.
    pub fn arrive(&mut self, guest: usize, identity: Identity) {
        self.guests.insert(guest, identity);
    }

    pub fn has_other_like(&self, guest: usize) -> bool {
        let Some(own) = self.guests.get(&guest) else { return false };
        let mut others = self.guests.iter().filter(|&(&other, _)| other != guest);
        others.any(|(_, other)| other.badge.is_like(own.badge))
    }

    /// The seats that may belong to a guest with this `badge`, each with its owner.
    pub fn places_left_by_like(&self, badge: Badge) -> Vec<(usize, Badge)> {
        let has_its_owner = |place: usize| match self.holders.get(&place) {
            Some(Holder::Guest(holder)) => !self.stand_ins.contains(holder),
            _ => false,
        };
        let owners = self.owners.iter().map(|(&place, &owner)| (place, owner));
        owners.filter(|&(place, owner)| owner.is_like(badge) && !has_its_owner(place)).collect()
    }

    /// A newcomer gets a new seat, one that waits, a person's that the host can spare, or the
    /// computer's if the host would else play alone.
    fn place_for_newcomer(&self, guest: usize, session: &mut impl Session) -> Option<usize> {
        if let Some(new) = session.add_place(self.name(guest)) {
            return Some(new);
        }
        let places = session.places();
        let can_pass = |place: usize| places.get(place).is_some_and(|place| place.can_pass);
        for (&place, holder) in &self.holders {
            if matches!(holder, Holder::Waiting(_)) && can_pass(place) {
                return Some(place);
            }
        }
        if let Some(spare) = self.hosts_places().nth(1)
            && can_pass(spare)
        {
            return Some(spare);
        }
        if self.human_places.len() == 1 {
            return places.iter().position(|place| place.is_computer);
        }
        None
    }

    /// In a seat that has an owner, the newcomer only stands in.
    pub fn seat_newcomer(&mut self, guest: usize, session: &mut impl Session) {
        self.human_places = human_places(session);
        let Some(place) = self.place_for_newcomer(guest, session) else { return };
        if self.owners.contains_key(&place) {
            self.put(place, guest, session);
            self.stand_ins.insert(guest);
        } else {
            self.give(place, guest, session);
        }
    }

    /// Makes a seat the guest's own. Whoever had it then watches.
    pub fn give(&mut self, place: usize, guest: usize, session: &mut impl Session) {
        let was_stand_in = self.stand_ins.remove(&guest);
        if !was_stand_in && let Some(old_place) = self.place_of(guest) {
            self.owners.remove(&old_place);
        }
        if let Some(identity) = self.guests.get(&guest) {
            self.owners.insert(place, identity.badge);
        }
        self.put(place, guest, session);
    }

    fn put(&mut self, place: usize, guest: usize, session: &mut impl Session) {
        self.holders.retain(|_, holder| *holder != Holder::Guest(guest));
        self.holders.insert(place, Holder::Guest(guest));
        session.fill(place, Occupant::Person(self.name(guest)));
        self.human_places = human_places(session);
    }

    /// In a new game, each seat belongs to whoever has it or is awaited at it.
    pub fn begin_game(&mut self) {
        self.stand_ins.clear();
        self.owners.retain(|place, _| self.holders.contains_key(place));
        for (&place, holder) in &self.holders {
            if let Holder::Guest(guest) = holder
                && let Some(identity) = self.guests.get(guest)
            {
                self.owners.insert(place, identity.badge);
            }
        }
    }

    pub fn owners_as_text(&self) -> String {
        let words = self.owners.iter().map(|(place, badge)| format!("{place}:{badge}"));
        words.collect::<Vec<_>>().join(" ")
    }

    /// For a game that has been resumed. The host plays for an owner who is not here.
    pub fn restore_owners(&mut self, text: &str, session: &mut impl Session) {
        let read = |word: &str| {
            let (place, badge) = word.split_once(':')?;
            Some((place.parse().ok()?, badge.parse().ok()?))
        };
        self.holders.retain(|_, holder| matches!(holder, Holder::Guest(_)));
        self.owners = text.split_whitespace().filter_map(read).collect();
        self.follow(session);
        self.stand_ins = self.guests.keys().copied().collect();
        for guest in Vec::from_iter(self.guests.keys().copied()) {
            let badge = self.guests[&guest].badge;
            let places = self.places_left_by_like(badge);
            let on_same_display = places.iter().find(|&&(_, owner)| owner == badge);
            if let Some(&(place, _)) = on_same_display.or(places.first()) {
                self.give(place, guest, session);
            }
        }
        for guest in self.stand_ins.clone() {
            if let Some(place) = self.place_of(guest)
                && !self.owners.contains_key(&place)
            {
                self.give(place, guest, session);
            }
        }
    }

    /// Returns whether a seat now waits.
    pub fn dismiss(&mut self, guest: usize) -> bool {
        let name = self.guests.remove(&guest).map(|identity| identity.name).unwrap_or_default();
        self.stand_ins.remove(&guest);
        let Some(place) = self.place_of(guest) else { return false };
        self.holders.insert(place, Holder::Waiting(name));
        true
    }

    pub fn hand_over(&mut self, place: usize, handover: Handover, session: &mut impl Session) {
        let occupant = match handover {
            Handover::Here => Occupant::Person(""),
            Handover::Computer => Occupant::Computer,
            Handover::NextGuest => {
                if let Some(guest) = self.next_guest_for(place) {
                    self.give(place, guest, session);
                }
                return;
            }
        };
        session.fill(place, occupant);
        self.holders.remove(&place);
        self.owners.remove(&place);
        self.human_places = human_places(session);
    }

    /// The guest after the one who has the seat, and after the last the first again.
    fn next_guest_for(&self, place: usize) -> Option<usize> {
        let present = match self.holders.get(&place) {
            Some(&Holder::Guest(guest)) => guest,
            _ => HOST,
        };
        let later = self.guests.keys().find(|&&guest| guest > present);
        later.or(self.guests.keys().next()).copied()
    }

    /// After the players may have changed. A guest keeps its seat for as long as there is one.
    pub fn follow(&mut self, session: &mut impl Session) {
        let count = session.places().len();
        let now = human_places(session);
        self.holders.retain(|place, holder| {
            *place < count && (now.contains(place) || matches!(holder, Holder::Guest(_)))
        });
        self.owners.retain(|place, _| *place < count);
        let before = std::mem::replace(&mut self.human_places, now.clone());
        for (place, holder) in self.holders.clone() {
            if let Holder::Guest(guest) = holder
                && !now.contains(&place)
            {
                self.put(place, guest, session);
            }
        }
        let new: Vec<usize> =
            self.hosts_places().skip(1).filter(|place| !before.contains(place)).collect();
        for (place, guest) in new.into_iter().zip(self.watchers()) {
            self.give(place, guest, session);
        }
    }

    fn watchers(&self) -> Vec<usize> {
        self.guests.keys().copied().filter(|&guest| self.place_of(guest).is_none()).collect()
    }

    pub fn rows(&self, session: &(impl Session + SessionWords)) -> Vec<Row> {
        let mut rows = Vec::new();
        for (index, place) in session.places().into_iter().enumerate() {
            let holder = match self.holders.get(&index) {
                Some(holder) => holder.clone(),
                None if place.is_computer => Holder::Computer,
                None => Holder::Host,
            };
            rows.push(Row {
                place: Some(index),
                label: session.place_label(index),
                holder,
                can_pass: place.can_pass,
            });
        }
        for guest in self.watchers() {
            rows.push(Row {
                place: None,
                label: tr!("guests-watching"),
                holder: Holder::Guest(guest),
                can_pass: false,
            });
        }
        rows
    }
}
