//! The players' lines and clocks, which every panel beside a board has.

use super::panel::GAP;
use super::presented::Presented;
use crate::clocks::Clocks;
use crate::collection::Detail;
use crate::files::printable;
use crate::gfx::{Color, Rect, Size};
use crate::messages::Choice;
use crate::session::{Match, Playable, Seat, UNNAMED_PERSON};
use crate::side::Side;
use crate::ui::{Align, Panel, SessionAtSeat, Style, Swatch, Ui, person_name};

const CLOCK_HEIGHT: i32 = 44;

impl<G: Presented> SessionAtSeat<'_, Match<G>> {
    /// Cuts their room off `body`.
    pub fn player_lines(&self, ui: &mut Ui<'_>, body: &mut Rect) {
        if let Some(rules) = G::rules_line(self.position()) {
            let row = body.cut_top(ui.px(18)).inset(ui.px(6), 0);
            ui.note(row, Style::Small, Align::Left, &rules);
        }
        let opener = self.position().opener();
        for side in [opener, opener.other()] {
            let name = self.player_name(side);
            let tally = G::tally(self.position(), side);
            let is_marked = match self.ending() {
                Some(ending) => ending.winner == Some(side),
                None => self.position().mover() == side && !self.is_counting(),
            };
            ui.player_line(body.cut_top(ui.px(32)), G::color(side), &name, &tally, is_marked);
        }
        if let Some(clocks) = self.clocks()
            && !self.is_study()
        {
            let row = body.cut_top(ui.px(CLOCK_HEIGHT + GAP)).cut_bottom(ui.px(CLOCK_HEIGHT));
            for (column, side) in [opener, opener.other()].into_iter().enumerate() {
                let is_running =
                    self.is_live() && !self.is_counting() && self.position().mover() == side;
                draw_clock::<G>(ui, row.column(column, 2, ui.px(GAP)), clocks, side, is_running);
            }
        }
    }

    fn player_name(&self, side: Side) -> String {
        let detail = match side {
            Side::Black => Detail::Black,
            Side::White => Detail::White,
        };
        match self.detail(detail) {
            None => self.name_of_seat(side),
            Some(name) if name == self.game().name(side) => self.name_of_seat(side),
            // The computer sits where the record had a person.
            Some(UNNAMED_PERSON) => side.label(),
            Some(name) => printable(&format!("{name:.80}")),
        }
    }

    /// For a player whom the record does not name.
    fn name_of_seat(&self, side: Side) -> String {
        let own_side =
            if self.own.seat == Seat::Shared { self.lone_person() } else { self.own.seat.side() };
        if self.game().is_computer(side) {
            self.game().seat_label(side)
        } else if own_side == Some(side) {
            tr!("match-you")
        } else if let Some(name) = self.seats.guest_at(side as usize)
            && !name.is_empty()
        {
            person_name(name)
        } else {
            side.label()
        }
    }
}

/// The clock that runs has a thick edge. One that is running out turns dark, and gets a `!`.
fn draw_clock<G: Presented>(
    ui: &mut Ui<'_>,
    place: Rect,
    clocks: Clocks,
    side: Side,
    is_running: bool,
) {
    let mut face = clocks.face(side);
    let mut swatch = ui.theme.control;
    if clocks.is_running_out(side) {
        face += " !";
        let alarm = ui.theme.alarm;
        swatch = Swatch {
            ground: alarm,
            ink: if alarm.is_dark() { Color::WHITE } else { Color::BLACK },
        };
    }
    let edge = if is_running { ui.swatch.ink } else { ui.theme.edge };
    let edge_width = ui.px(if is_running { 3 } else { 1 });
    ui.panel(place, Panel { swatch, edge, edge_width, radius: ui.px(6) });
    ui.on(swatch, |ui| {
        let mut inside = place.inset(ui.px(7), ui.px(3));
        let disc = inside.cut_left(ui.px(12)).centred(Size::square(ui.px(12)));
        ui.piece_disc(disc, G::color(side));
        inside.cut_left(ui.px(3));
        ui.text(inside, Style::Banner, Align::Centre, &face);
    });
}
