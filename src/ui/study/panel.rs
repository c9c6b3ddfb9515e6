//! The panel beside the board in study, and the players' lines that every panel has.

use super::presented::Presented;
use super::table::{StudyTable, Tab};
use crate::collection::Detail;
use crate::files::printable;
use crate::gfx::Rect;
use crate::messages::Choice;
use crate::session::{Edit, Match, MatchAction, Playable, Seat, Standing, UNNAMED_PERSON};
use crate::side::Side;
use crate::ui::{Align, SessionAtSeat, Style, TextArea, Ui, person_name};

const ROW: i32 = 28;
const GAP: i32 = 6;
const BOOK_MOVES: usize = 4;
const MARKS: [&str; 6] = ["!!", "!", "!?", "?!", "?", "??"];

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
        match self.detail([Detail::Black, Detail::White][side as usize]) {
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

impl<G: Presented> StudyTable<G> {
    /// The game's own `tools` may cut room off the top of the moves.
    pub fn panel(
        &mut self,
        ui: &mut Ui<'_>,
        area: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
        tools: impl FnOnce(&mut Ui<'_>, &mut Rect),
    ) {
        ui.side_panel(area, |ui, mut body| {
            play.player_lines(ui, &mut body);
            if play.own.is_guest {
                let note = body.cut_bottom(body.height * 2 / 5).inset(ui.px(4), ui.px(8));
                ui.paragraph(
                    note,
                    Style::Body,
                    Align::Left,
                    &printable(&play.record().node().note.replace('\n', " ")),
                );
                return self.move_list(ui, body.inset(0, ui.px(GAP)), play);
            }
            let row = body.cut_top(ui.px(ROW + GAP)).inset(ui.px(6), ui.px(3));
            let mut is_study = play.is_study();
            ui.check_box(row, &tr!("study-switch"), &mut is_study);
            if is_study != play.is_study() {
                play.act(MatchAction::Study(is_study));
            }
            let tabs = body.cut_top(ui.px(ROW + GAP)).cut_top(ui.px(ROW));
            let shown = self.tab;
            for (index, &tab) in Tab::ALL.iter().enumerate() {
                if ui.toggle_button(
                    tabs.column(index, Tab::ALL.len(), ui.px(GAP)),
                    &tab.label(),
                    tab == shown,
                ) {
                    self.tab = tab;
                }
            }
            match shown {
                Tab::Moves => {
                    tools(ui, &mut body);
                    self.moves(ui, body, play);
                }
                Tab::Details => self.details.show(ui, body, play),
                Tab::Find if !play.may_consult() => {
                    let area = body.inset(ui.px(4), ui.px(8));
                    ui.paragraph(area, Style::Body, Align::Left, &tr!("study-not-unseen"));
                }
                Tab::Find => self.finder.show(ui, body, play),
            }
        })
    }

    fn moves(&mut self, ui: &mut Ui<'_>, mut body: Rect, play: &mut SessionAtSeat<'_, Match<G>>) {
        let note = body.cut_bottom(body.height * 3 / 10);
        let [marks, mut buttons] =
            [(); 2].map(|()| body.cut_bottom(ui.px(ROW + GAP)).cut_top(ui.px(ROW)));
        body.cut_bottom(ui.px(GAP));
        book_row(ui, &mut body, play);
        self.move_list(ui, body, play);
        let Standing { ply, length, .. } = play.standing();
        let is_main = play.record().is_in_main_line();
        for (label, width, is_enabled, action) in [
            ("◀".to_owned(), 47, ply > 0, MatchAction::GoTo(ply.saturating_sub(1))),
            ("▶".to_owned(), 47, ply < length, MatchAction::GoTo(ply + 1)),
            (tr!("study-promote"), 100, !is_main, MatchAction::Edit(Edit::Promote)),
            (tr!("study-delete"), 100, ply > 0, MatchAction::Edit(Edit::Delete)),
        ] {
            if ui.command_button(buttons.cut_left(ui.px(width)), Style::Body, &label, is_enabled) {
                match action {
                    MatchAction::Edit(Edit::Delete) => play.delete_moves(),
                    action => play.act(action),
                }
            }
            buttons.cut_left(ui.px(GAP));
        }
        for (index, mark) in MARKS.into_iter().enumerate() {
            let is_on = play.record().node().mark == mark;
            if ui.toggle_button(marks.column(index, MARKS.len(), ui.px(GAP)), mark, is_on)
                && play.record().node().step.is_some()
            {
                play.act(MatchAction::Edit(Edit::Mark(if is_on { "" } else { mark })));
            }
        }
        if self.note.text() != play.record().node().note {
            self.note = TextArea::new(&play.record().node().note);
        }
        if std::mem::take(&mut self.is_note_wanted) {
            ui.focus_next();
            self.note.move_to_end();
        }
        ui.text_area(
            note,
            &mut self.note,
            &if ply == 0 { tr!("study-game-note") } else { tr!("study-move-note") },
        );
        if self.note.text() != play.record().node().note {
            play.act(MatchAction::Edit(Edit::Note(self.note.text().to_owned())));
        }
    }
}

/// Cuts its room off the bottom of `body`, if the book knows the position.
fn book_row<G: Presented>(
    ui: &mut Ui<'_>,
    body: &mut Rect,
    play: &mut SessionAtSeat<'_, Match<G>>,
) {
    let moves = G::book_moves(play.position());
    if moves.is_empty() || !play.may_consult() {
        return;
    }
    let mut row = body.cut_bottom(ui.px(ROW + GAP)).cut_bottom(ui.px(ROW));
    ui.text(
        row.cut_left(ui.px(58)).inset(ui.px(4), 0),
        Style::Body,
        Align::Left,
        &tr!("study-book"),
    );
    for (index, played) in moves.into_iter().take(BOOK_MOVES).enumerate() {
        if ui.command_button(
            row.column(index, BOOK_MOVES, ui.px(4)),
            Style::Small,
            &played.to_string(),
            true,
        ) {
            play.act(MatchAction::Play(played));
        }
    }
}
