//! The players' lines, which every panel beside a board has.

use super::presented::Presented;
use crate::collection::Detail;
use crate::files::printable;
use crate::gfx::Rect;
use crate::messages::Choice;
use crate::session::{Match, Playable, Seat, UNNAMED_PERSON};
use crate::side::Side;
use crate::ui::{Align, SessionAtSeat, Style, Ui, person_name};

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
            let mut tally = G::tally(self.position(), side);
            if let Some(clocks) = self.clocks() {
                if !G::TALLY_DECIDES {
                    tally.clear();
                }
                tally = format!("{tally}  {}", clocks.face(side));
            }
            let is_marked = match self.ending() {
                Some(ending) => ending.winner == Some(side),
                None => self.position().mover() == side,
            };
            ui.player_line(body.cut_top(ui.px(32)), G::color(side), &name, tally.trim(), is_marked);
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
