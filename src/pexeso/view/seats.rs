//! The row of seats in New game, each with a face, a name, and a person or a computer.

use super::words::marked_name;
use crate::gfx::{Rect, Size};
use crate::library::{Change, Library, ROBOT_FACE, Who};
use crate::messages::Choice;
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::session::players::{self, BadPlayers, GIVEN_NAMES};
use crate::pexeso::session::settings::{Level, Mind, Settings};
use crate::ui::{Align, Panel, PersonField, SessionAtSeat, Style, Ui};

pub const HEIGHT: i32 = 134;
/// More players are named in Settings.
const MOST: usize = 6;
const GAP: i32 = 6;
const ROW: i32 = 28;

struct Seat {
    portrait: usize,
    name: PersonField,
    is_star: bool,
    /// Nothing for a person.
    mind: Option<Mind>,
}

pub struct Seats(Vec<Seat>);

impl Seat {
    fn new(name: &str, portrait: usize, mind: Option<Mind>) -> Self {
        let who = Who::named(name.strip_prefix(['@', '*']).unwrap_or(name));
        Self { portrait, name: PersonField::new(&who), is_star: name.starts_with('*'), mind }
    }

    /// From a person through the levels, and round again. A name that nobody chose follows.
    fn change_kind(&mut self) {
        let next =
            self.mind.map_or(0, |mind| Level::of(mind).map_or(0, |level| level as usize + 1));
        let robot = marked_name(players::ROBOT);
        let friend = tr!("pexeso-friend");
        let is_unnamed = self.name.text().starts_with(&friend) || robot.ends_with(self.name.text());
        let was_person = self.mind.is_none();
        self.mind = Level::ALL.get(next).map(|level| level.mind());
        if is_unnamed && was_person != self.mind.is_none() {
            *self = Self::new(if was_person { &robot } else { &friend }, self.portrait, self.mind);
        }
    }

    /// Returns whether it is to be taken away.
    fn show(
        &mut self,
        ui: &mut Ui<'_>,
        mut tile: Rect,
        may_leave: bool,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> bool {
        let [kind, name] = [(); 2].map(|()| tile.cut_bottom(ui.px(ROW + 4)).cut_bottom(ui.px(ROW)));
        let face = tile.centred(Size::square(tile.height));
        ui.face_button(face, &mut self.portrait);
        let old_name = self.name.text().to_owned();
        let is_picked = self.name.show(ui, name, play);
        if is_picked {
            self.mind = None;
        }
        if is_picked && self.name.who().is_nameless() {
            self.name = PersonField::new(&Who::named(&marked_name(players::YOU)));
        }
        if is_picked || self.name.text() != old_name {
            let who = play.own.library.people().update(&self.name.who());
            self.portrait = who.face.unwrap_or(self.portrait);
        }
        let level = |mind: Mind| {
            Level::of(mind).map_or_else(|| tr!("seat-own-mind"), |level| level.label())
        };
        let label = self
            .mind
            .map_or_else(|| tr!("seat-person"), |mind| tr!("seat-computer", level = level(mind)));
        if ui.command_button(kind, Style::Small, &label, true) {
            self.change_kind();
        }
        may_leave && ui.button(tile.cut_top(ui.px(22)).cut_right(ui.px(22)), "×")
    }
}

impl Seats {
    pub fn new(settings: &Settings) -> Self {
        let seat = |player: usize| {
            let name = marked_name(settings.players[player].name());
            let mut seat = Seat::new(&name, settings.portrait(player), settings.mind(player));
            if let Some(who) = settings.who(player).filter(|who| who.id.is_some()) {
                seat.name = PersonField::new(&who);
            }
            seat
        };
        Self((0..settings.players.len()).map(seat).collect())
    }

    pub fn is_one_person(&self) -> bool {
        matches!(&self.0[..], [seat] if seat.mind.is_none())
    }

    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        row: Rect,
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) {
        let count = self.0.len();
        let mut leaving = None;
        if count > MOST {
            return ui.text(row, Style::Body, Align::Centre, &tr!("seats-many", count));
        }
        let ground = ui.swatch.shaded(0.06);
        let columns = (count + 1).clamp(MOST - 1, MOST);
        for (index, seat) in self.0.iter_mut().enumerate() {
            let tile = row.column(index, columns, ui.px(GAP));
            ui.panel(tile, Panel::plain(ground, ui.px(8)));
            if ui
                .on(ground, |ui| seat.show(ui, tile.inset(ui.px(GAP), ui.px(GAP)), count > 1, play))
            {
                leaving = Some(index);
            }
        }
        let room = row.column(count, columns, ui.px(GAP));
        if count < MOST
            && ui.button(room.centred(Size::new(room.width, ui.px(34))), &tr!("seats-add"))
        {
            let is_free = |name: &String| self.0.iter().all(|seat| seat.name.text() != name);
            let numbered = (2..).map(|number: usize| format!("{}{number}", tr!("pexeso-friend")));
            let name = std::iter::once(tr!("pexeso-friend"))
                .chain(numbered)
                .find(is_free)
                .unwrap_or_default();
            let portrait =
                (0..ROBOT_FACE).find(|&number| self.0.iter().all(|seat| seat.portrait != number));
            self.0.push(Seat::new(&name, portrait.unwrap_or(0), None));
        }
        leaving.map(|index| self.0.remove(index));
    }

    /// The face that a known person has been given here is theirs in every game.
    pub fn store_faces(&self, library: &Library) {
        let people = library.people();
        for seat in self.0.iter().filter(|seat| seat.mind.is_none()) {
            let who = people.update(&seat.name.who());
            if who.id.is_some() && who.face != Some(seat.portrait) {
                library.change(Change::SetFace(who, seat.portrait));
            }
        }
        library.refresh_people();
    }

    pub fn applied_to(&self, settings: &Settings) -> Result<Settings, BadPlayers> {
        let named = |seat: &Seat| {
            let typed = seat.name.text();
            let given = GIVEN_NAMES
                .into_iter()
                .find(|name| marked_name(name).trim_start_matches('@') == typed);
            (
                format!(
                    "{}{}",
                    if seat.is_star { "*" } else { "" },
                    given.map_or(typed, |name| name.trim_start_matches('@'))
                ),
                seat.mind,
            )
        };
        let mut seated = Settings {
            portraits: Vec::new(),
            ..settings.seating(&self.0.iter().map(named).collect::<Vec<_>>())?
        };
        for (player, seat) in self.0.iter().enumerate().filter(|(_, seat)| seat.mind.is_none()) {
            seated.players.identify(player, seat.name.who().id);
        }
        let is_usual = self
            .0
            .iter()
            .enumerate()
            .all(|(player, seat)| seat.portrait == seated.portrait(player));
        Ok(Settings {
            portraits: self.0.iter().map(|seat| seat.portrait).filter(|_| !is_usual).collect(),
            ..seated
        })
    }
}
