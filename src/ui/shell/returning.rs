//! Gives a guest who comes back their own seat and game. Where it is not certain which that is,
//! the guest is asked.

use super::badge::Badge;
use super::running_game::RunningGame;
use super::seat_assignments::HOST;
use crate::files::printable;
use crate::gfx::Size;
use crate::library::{Saved, Stage, StoredGame};
use crate::messages::Label;
use crate::session::Session;
use crate::ui::SessionWords;
use crate::ui::{Align, Items, Scroll, Style, Ui, View, WindowSpec};
use std::collections::HashSet;

pub const WINDOW: WindowSpec = WindowSpec::fixed(Label("returning-title"), Size::new(500, 360));

/// Something that a guest like this one has left.
pub(super) enum Belonging {
    Seat(usize),
    /// A game of their own that is not on the table, since the host has been restarted.
    Game(Box<StoredGame>),
}

#[derive(Default)]
pub(super) struct SeatQuestion {
    /// The guest's games in the library, as they were when it came.
    games: Vec<StoredGame>,
    selected: usize,
    scroll: Scroll,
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

    /// Each with the badge of whoever left it.
    fn belongings(&self, badge: Badge, games: &[StoredGame]) -> Vec<(Belonging, Option<Badge>)> {
        let mut belongings = Vec::new();
        for (place, owner) in self.seats.places_left_by_like(badge) {
            belongings.push((Belonging::Seat(place), Some(owner)));
        }
        for stored in games.iter().filter(|stored| !self.keeping.games.follows(stored.id)) {
            let owner = stored.guest.as_deref().and_then(|text| text.parse().ok());
            belongings.push((Belonging::Game(Box::new(stored.clone())), owner));
        }
        belongings
    }

    pub(super) fn keeps_something_for(&self, badge: Badge) -> bool {
        !self.belongings(badge, &self.stored_games_of(badge)).is_empty()
    }

    pub(super) fn find_seat_for(&mut self, guest: usize) {
        let Some(identity) = self.seats.identity(guest).cloned() else { return };
        let games = self.stored_games_of(identity.badge);
        let belongings = self.belongings(identity.badge, &games);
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
            self.seat_questions.insert(guest, SeatQuestion { games, ..SeatQuestion::default() });
        }
    }

    /// With no `belonging`, the guest is seated as a newcomer.
    fn give_back(&mut self, guest: usize, belonging: Option<Belonging>) {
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

    fn label_of(&self, belonging: &Belonging) -> String {
        let label = match belonging {
            Belonging::Seat(place) if *place < self.session.places().len() => {
                self.session.place_label(*place)
            }
            Belonging::Seat(_) => String::new(),
            Belonging::Game(stored) => {
                let summary = &stored.game.summary;
                let name = summary.players.first().map_or("", |player| &player.name);
                tr!("returning-game", name, moves = summary.moves)
            }
        };
        printable(&label)
    }

    /// The list is made afresh each time, since another guest may have claimed something meanwhile.
    pub(super) fn ask_for_seat(&mut self, guest: usize, ui: &mut Ui<'_>) {
        debug_assert_ne!(guest, HOST);
        let Some(mut question) = self.seat_questions.remove(&guest) else { return };
        let Some(identity) = self.seats.identity(guest) else { return };
        let mut belongings = self.belongings(identity.badge, &question.games);
        let labels: Vec<String> = belongings.iter().map(|(one, _)| self.label_of(one)).collect();
        ui.asks(&labels);
        let (mut body, mut footer) = ui.dialog_areas();
        ui.text(body.cut_top(ui.px(40)), Style::Heading, Align::Left, &tr!("returning-question"));
        let items =
            Items { count: labels.len(), columns: 1, label: &|index| labels[index].clone() };
        let pick = ui.list(body, &mut question.scroll, items, Some(question.selected));
        question.selected = pick.map_or(question.selected, |pick| pick.index);
        let mine = tr!("returning-mine");
        let place = ui.cut_button_right(&mut footer, std::slice::from_ref(&mine));
        if ui.right_button(&mut footer, &tr!("returning-new"), true) || ui.is_dismissed() {
            self.give_back(guest, None);
        } else if ui.default_button(place, &mine, question.selected < labels.len()) {
            let (belonging, _) = belongings.swap_remove(question.selected);
            self.give_back(guest, Some(belonging));
        } else {
            self.seat_questions.insert(guest, question);
        }
    }
}
