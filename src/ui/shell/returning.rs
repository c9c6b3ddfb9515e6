//! Gives a guest who comes back their own seat and game. Where it is not certain which that is,
//! the guest is asked.

use super::badge::Badge;
use super::keeping::Keeping;
use super::requests::ShellRequest;
use super::running_game::RunningGame;
use super::seat_assignments::SeatAssignments;
use crate::files::printable;
use crate::library::{Saved, Stage, StoredGame};
use crate::messages::Label;
use crate::session::Session;
use crate::ui::{
    Dialog, DialogState, Form, Items, Room, Scroll, SessionAtSeat, SessionWords, Style, Ui, View,
};
use std::collections::HashSet;

/// Something that a guest like this one has left.
pub(in crate::ui) enum Belonging {
    Seat(usize),
    /// A game of their own that is not on the table, since the host has been restarted.
    Game(Box<StoredGame>),
}

pub(super) struct SeatQuestion {
    badge: Badge,
    /// The guest's games in the library, as they were when it came.
    games: Vec<StoredGame>,
    selected: usize,
    scroll: Scroll,
}

/// Each with the badge of whoever left it.
fn belongings(
    badge: Badge,
    games: &[StoredGame],
    seats: &SeatAssignments,
    keeping: &Keeping,
) -> Vec<(Belonging, Option<Badge>)> {
    let mut belongings = Vec::new();
    for (place, owner) in seats.places_left_by_like(badge) {
        belongings.push((Belonging::Seat(place), Some(owner)));
    }
    for stored in games.iter().filter(|stored| !keeping.games.follows(stored.id)) {
        let owner = stored.guest.as_deref().and_then(|text| text.parse().ok());
        belongings.push((Belonging::Game(Box::new(stored.clone())), owner));
    }
    belongings
}

impl<V: View> RunningGame<V> {
    /// The latest game under each name, if it is unfinished.
    fn stored_games_of(&self, badge: Badge) -> Vec<StoredGame> {
        if !V::Session::HAS_GAME_AT_EACH_SEAT {
            return Vec::new();
        }
        let kind = V::Session::KIND;
        let mark = badge.start_of_like();
        let reading =
            self.keeping.library.read(move |database| database.games_of_guests(kind, &mark));
        let mut games = reading.answer().cloned().unwrap_or_default();
        let mut names = HashSet::new();
        games.retain(|stored| {
            let name = stored.game.summary.players.first().map(|player| player.name.clone());
            let is_latest = names.insert(name);
            is_latest && stored.game.summary.stage == Stage::Unfinished
        });
        games
    }

    pub(super) fn keeps_something_for(&self, badge: Badge) -> bool {
        !belongings(badge, &self.stored_games_of(badge), &self.seats, &self.keeping).is_empty()
    }

    pub(super) fn find_seat_for(&mut self, guest: usize) {
        let Some(identity) = self.seats.identity(guest).cloned() else { return };
        let games = self.stored_games_of(identity.badge);
        let belongings = belongings(identity.badge, &games, &self.seats, &self.keeping);
        let is_certain = identity.is_name_chosen
            || match &belongings[..] {
                [] => true,
                [(_, owner)] => *owner == Some(identity.badge) && !self.seats.has_other_like(guest),
                _ => false,
            };
        if is_certain {
            let first = belongings.into_iter().next();
            self.give_back(guest, first.map(|(belonging, _)| belonging));
        } else {
            let badge = identity.badge;
            let question = SeatQuestion { badge, games, selected: 0, scroll: Scroll::default() };
            self.at(guest, |_, play, _| play.open(question));
        }
    }

    /// With no `belonging`, the guest is seated as a newcomer.
    pub(super) fn give_back(&mut self, guest: usize, belonging: Option<Belonging>) {
        let place = match belonging {
            Some(Belonging::Seat(place)) => Some(place),
            Some(Belonging::Game(stored)) => self.resume_for_guest(&stored),
            None => None,
        };
        self.rearrange(|seats, session| match place {
            Some(place) => seats.give(place, guest, session),
            None => seats.seat_newcomer(guest, session),
        });
    }

    /// Returns the new seat at which the game now lies.
    fn resume_for_guest(&mut self, stored: &StoredGame) -> Option<usize> {
        let (place, key) = self.session.resume_at_new_seat(&stored.game)?;
        self.keeping.games.take_up(key, stored, None);
        Some(place)
    }
}

fn label_of(belonging: &Belonging, session: &(impl Session + SessionWords)) -> String {
    let label = match belonging {
        Belonging::Seat(place) if *place < session.places().len() => session.place_label(*place),
        Belonging::Seat(_) => String::new(),
        Belonging::Game(stored) => {
            let summary = &stored.game.summary;
            let name = summary.players.first().map_or("", |player| &player.name);
            tr!("returning-game", name, moves = summary.moves)
        }
    };
    printable(&label)
}

impl SeatQuestion {
    pub const TITLE: Label = Label("returning-title");
}

impl<S: Session + SessionWords> Dialog<S> for SeatQuestion {
    fn title(&self) -> Label {
        Self::TITLE
    }

    fn is_for_guests(&self) -> bool {
        true
    }

    /// The list is made afresh each time, since another guest may have claimed something meanwhile.
    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        let mut belongings = belongings(self.badge, &self.games, play.seats, play.keeping);
        let labels = Vec::from_iter(belongings.iter().map(|(one, _)| label_of(one, play.session)));
        ui.asks(&labels);
        let mut form = Form::begin(ui);
        form.paragraph(Style::Heading, &tr!("returning-question"));
        let place = form.stretching(Room::for_list(8));
        let items =
            Items { count: labels.len(), columns: 1, label: &|index| labels[index].clone() };
        if let Some(pick) = form.ui.list(place, &mut self.scroll, items, Some(self.selected)) {
            self.selected = pick.index;
        }
        let new = tr!("returning-new");
        let mine = tr!("returning-mine");
        let [left, right] = form.end_with([&new, &mine]);
        if ui.button(left, &new) || ui.is_dismissed() {
            play.request_of_shell(ShellRequest::Claim(None));
            return DialogState::Closed;
        }
        if ui.default_button(right, &mine, self.selected < labels.len()) {
            let (belonging, _) = belongings.swap_remove(self.selected);
            play.request_of_shell(ShellRequest::Claim(Some(belonging)));
            return DialogState::Closed;
        }
        DialogState::Open
    }
}
