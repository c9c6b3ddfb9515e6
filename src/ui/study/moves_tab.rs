//! The panel's tab with the moves, the book, the marks and the note.

use super::panel::{GAP, ROW};
use super::presented::Presented;
use super::printing::DIAGRAM_MARK;
use super::table::StudyTable;
use crate::gfx::Rect;
use crate::session::{Edit, Match, MatchAction, Standing};
use crate::ui::{Align, SessionAtSeat, Style, Ui};

const BOOK_MOVES: usize = 4;
const MARKS: [&str; 6] = ["!!", "!", "!?", "?!", "?", "??"];
const ARROW_WIDTH: i32 = 47;
/// The book is left out if the list would be lower.
const LEAST_LIST_HEIGHT: i32 = 80;
const LEAST_NOTE_HEIGHT: i32 = 36;

impl<G: Presented> StudyTable<G> {
    pub(super) fn moves_tab(
        &mut self,
        ui: &mut Ui<'_>,
        mut body: Rect,
        play: &mut SessionAtSeat<'_, Match<G>>,
    ) {
        let note = body.cut_bottom((body.height / 5).max(ui.px(LEAST_NOTE_HEIGHT)));
        let mut marks = body.cut_bottom(ui.px(ROW + GAP)).cut_top(ui.px(ROW));
        let buttons = body.cut_bottom(ui.px(ROW + GAP)).cut_top(ui.px(ROW));
        body.cut_bottom(ui.px(GAP));
        let has_room = body.height >= ui.px(LEAST_LIST_HEIGHT + ROW + GAP);
        let book = if has_room && play.may_consult() {
            G::book_moves(play.position())
        } else {
            Vec::new()
        };
        let book_height = if book.is_empty() { 0 } else { ui.px(ROW + GAP) };
        let book_place = body.cut_bottom(book_height).cut_bottom(ui.px(ROW));
        self.move_list(ui, body, play);
        button_row(ui, buttons, play);
        let mut pen = None;
        if G::HAS_PENS {
            pen = Some(marks.cut_right(ui.px(ARROW_WIDTH)));
            marks.cut_right(ui.px(GAP));
        }
        mark_row(ui, marks, play);
        if let Some(place) = pen
            && self.pencil.button(ui, place)
        {
            play.notify(tr!("study-how-to-draw"));
        }
        self.notes.show(ui, note, play);
        // Widgets are known by their order, and the book has another number of them at each move.
        if !book.is_empty() {
            book_row(ui, book_place, book, play);
        }
    }
}

fn button_row<G: Presented>(
    ui: &mut Ui<'_>,
    mut row: Rect,
    play: &mut SessionAtSeat<'_, Match<G>>,
) {
    let Standing { ply, length, .. } = play.standing();
    let is_main = play.record().is_in_main_line();
    let arrow = ui.px(ARROW_WIDTH);
    let wide = (row.width - 2 * arrow - 3 * ui.px(GAP)) / 2;
    let mut button = |width: i32, label: &str, is_enabled: bool| {
        let place = row.cut_left(width);
        row.cut_left(ui.px(GAP));
        ui.command_button(place, Style::Body, label, is_enabled)
    };
    if button(arrow, "◀", ply > 0) {
        play.act(MatchAction::GoTo(ply.saturating_sub(1)));
    }
    if button(arrow, "▶", ply < length) {
        play.act(MatchAction::GoTo(ply + 1));
    }
    if button(wide, &tr!("study-promote"), !is_main) {
        play.act(MatchAction::Edit(Edit::Promote));
    }
    if button(wide, &tr!("study-delete"), ply > 0) {
        play.delete_moves();
    }
}

fn mark_row<G: Presented>(ui: &mut Ui<'_>, row: Rect, play: &mut SessionAtSeat<'_, Match<G>>) {
    for (index, mark) in MARKS.into_iter().enumerate() {
        let node = play.record().node();
        let is_on = node.shown_mark() == mark;
        let place = row.column(index, MARKS.len() + 1, ui.px(GAP));
        if ui.toggle_button(place, mark, is_on) && node.step.is_some() {
            let new_mark = if is_on { "" } else { mark };
            play.act(MatchAction::Edit(Edit::Mark(new_mark)));
        }
    }
    let node = play.record().node();
    let place = row.column(MARKS.len(), MARKS.len() + 1, ui.px(GAP));
    if ui.toggle_button(place, DIAGRAM_MARK, G::has_diagram_mark(node)) && node.step.is_some() {
        play.toggle_diagram_mark();
    }
}

fn book_row<G: Presented>(
    ui: &mut Ui<'_>,
    mut row: Rect,
    moves: Vec<G::Move>,
    play: &mut SessionAtSeat<'_, Match<G>>,
) {
    let title = row.cut_left(ui.px(58)).inset(ui.px(4), 0);
    ui.text(title, Style::Body, Align::Left, &tr!("study-book"));
    for (index, played) in moves.into_iter().take(BOOK_MOVES).enumerate() {
        let place = row.column(index, BOOK_MOVES, ui.px(4));
        if ui.command_button(place, Style::Small, &played.to_string(), true) {
            play.act(MatchAction::Play(played));
        }
    }
}
