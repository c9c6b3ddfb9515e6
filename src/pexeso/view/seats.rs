//! The row of seats in New game, each with a face, a name, and a person or a computer.

use super::words::marked_name;
use crate::gfx::{Rect, Size};
use crate::library::{Change, FACES, Library, ROBOT_FACE, Who};
use crate::messages::Choice;
use crate::pexeso::session::play::PexesoSession;
use crate::pexeso::session::players::{self, BadPlayers, GIVEN_NAMES};
use crate::pexeso::settings::{Level, Mind, Settings};
use crate::ui::{Form, Panel, PersonField, SessionAtSeat, Style, Ui};

const TILE: Size = Size::new(134, 118);
/// More players are named in Settings.
const MOST: usize = 6;
const GAP: i32 = 6;
const ROW: i32 = 28;

struct Seat {
    portrait: usize,
    /// Whether the user chose it. A face that only stands in for a taken one is not stored.
    is_portrait_chosen: bool,
    name: PersonField,
    is_star: bool,
    /// A person has none.
    mind: Option<Mind>,
}

pub struct Seats {
    seats: Vec<Seat>,
}

impl Seat {
    fn new(name: &str, portrait: usize, mind: Option<Mind>) -> Self {
        let who = Who::named(name.strip_prefix(['@', '*']).unwrap_or(name));
        Self {
            portrait,
            is_portrait_chosen: false,
            name: PersonField::new(&who),
            is_star: name.starts_with('*'),
            mind,
        }
    }

    /// The name as the settings hold it, where those that the program gave are not translated.
    fn stored_name(&self) -> String {
        let typed = self.name.text();
        let given =
            GIVEN_NAMES.into_iter().find(|name| marked_name(name).trim_start_matches('@') == typed);
        let name = given.map_or(typed, |name| name.trim_start_matches('@'));
        if self.is_star { format!("*{name}") } else { name.to_owned() }
    }

    /// Goes from a person through the levels, and round again. A name that nobody chose follows.
    fn change_kind(&mut self) {
        let next = match self.mind.and_then(Level::of) {
            Some(level) => level as usize + 1,
            None => 0,
        };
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
        faces_in_use: &[usize],
        play: &mut SessionAtSeat<'_, PexesoSession>,
    ) -> bool {
        let kind = tile.cut_bottom(ui.px(ROW + 4)).cut_bottom(ui.px(ROW));
        let name = tile.cut_bottom(ui.px(ROW + 4)).cut_bottom(ui.px(ROW));
        let face = tile.centred(Size::square(tile.height));
        let old_portrait = self.portrait;
        ui.face_button(face, &mut self.portrait);
        if self.portrait != old_portrait {
            self.is_portrait_chosen = true;
            while faces_in_use.contains(&self.portrait) {
                self.portrait = (self.portrait + 1) % FACES;
            }
        }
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
        if ui.command_button(kind, Style::Small, &kind_label(self.mind), true) {
            self.change_kind();
        }
        may_leave && ui.button(tile.cut_top(ui.px(22)).cut_right(ui.px(22)), "×")
    }
}

fn kind_label(mind: Option<Mind>) -> String {
    let Some(mind) = mind else { return tr!("seat-person") };
    let level = Level::of(mind).map_or_else(|| tr!("seat-own-mind"), |level| level.label());
    tr!("seat-computer", level)
}

/// It holds the label of any kind of player, so that no tile moves when one is changed.
fn tile_size(ui: &Ui<'_>) -> Size {
    let mut size = ui.theme.size(TILE);
    let mut labels = vec![kind_label(None), tr!("seat-computer", level = tr!("seat-own-mind"))];
    labels.extend(Level::ALL.iter().map(|level| kind_label(Some(level.mind()))));
    for label in labels {
        size.width = size.width.max(ui.text_width(Style::Small, &label) + ui.px(4 * GAP));
    }
    size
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
        Self { seats: (0..settings.players.len()).map(seat).collect() }
    }

    pub fn is_one_person(&self) -> bool {
        matches!(&self.seats[..], [seat] if seat.mind.is_none())
    }

    pub fn has_people_and_computers(&self) -> bool {
        let people = self.seats.iter().filter(|seat| seat.mind.is_none()).count();
        (1..self.seats.len()).contains(&people)
    }

    pub fn show(&mut self, form: &mut Form<'_, '_>, play: &mut SessionAtSeat<'_, PexesoSession>) {
        let count = self.seats.len();
        if count > MOST {
            return form.paragraph(Style::Body, &tr!("seats-many", count));
        }
        let size = tile_size(form.ui);
        let ground = form.ui.swatch.shaded(0.06);
        let mut leaving = None;
        form.bare_row();
        for index in 0..count {
            let faces: Vec<usize> = self.seats.iter().map(|seat| seat.portrait).collect();
            let seat = &mut self.seats[index];
            let tile = form.cell(size);
            let inside = tile.inset(form.ui.px(GAP), form.ui.px(GAP));
            form.ui.panel(tile, Panel::plain(ground, form.ui.px(8)));
            if form.ui.on(ground, |ui| seat.show(ui, inside, count > 1, &faces, play)) {
                leaving = Some(index);
            }
            // A person who sits down brings their face, so whoever had it gets the seat's old one.
            if let Some(other) = faces.iter().position(|&face| face == seat.portrait)
                && other != index
            {
                self.seats[other].portrait = faces[index];
                self.seats[other].is_portrait_chosen = false;
            }
        }
        if count < MOST {
            let label = tr!("seats-add");
            let button = Size::new(form.ui.button_width(&label), form.ui.px(34));
            let room = form.cell(Size { height: size.height, ..button });
            if form.ui.button(room.centred(button), &label) {
                self.add_friend();
            }
        }
        if let Some(index) = leaving {
            self.seats.remove(index);
        }
    }

    /// Adds a person with a name and a face that nobody has yet.
    fn add_friend(&mut self) {
        let friend = tr!("pexeso-friend");
        let mut name = friend.clone();
        let mut number = 1;
        while self.seats.iter().any(|seat| seat.name.text() == name) {
            number += 1;
            name = format!("{friend}{number}");
        }
        let is_free = |face: &usize| self.seats.iter().all(|seat| seat.portrait != *face);
        let portrait = (0..ROBOT_FACE).find(is_free).unwrap_or(0);
        self.seats.push(Seat::new(&name, portrait, None));
    }

    /// The face that a known person has been given here is theirs in every game.
    pub fn store_faces(&self, library: &Library) {
        let people = library.people();
        for seat in self.seats.iter().filter(|seat| seat.mind.is_none()) {
            let who = people.update(&seat.name.who());
            if seat.is_portrait_chosen && who.id.is_some() && who.face != Some(seat.portrait) {
                library.change(Change::SetFace(who, seat.portrait));
            }
        }
        library.refresh_people();
    }

    pub fn applied_to(&self, settings: &Settings) -> Result<Settings, BadPlayers> {
        let named: Vec<_> = self.seats.iter().map(|seat| (seat.stored_name(), seat.mind)).collect();
        let mut seated = settings.seating(&named)?;
        seated.portraits.clear();
        for (player, seat) in self.seats.iter().enumerate() {
            if seat.mind.is_none() {
                seated.players.identify(player, seat.name.who().id);
            }
        }
        let portraits: Vec<usize> = self.seats.iter().map(|seat| seat.portrait).collect();
        let usual: Vec<usize> =
            (0..portraits.len()).map(|player| seated.portrait(player)).collect();
        if portraits != usual {
            seated.portraits = portraits;
        }
        Ok(seated)
    }
}
