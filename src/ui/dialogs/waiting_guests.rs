//! The guests who wait to be let in, as the host sees them: a button in the status line, and a list
//! in the guests' dialog.

use super::guests::ConnectionRequest;
use crate::gfx::Rect;
use crate::ui::{Align, Form, Room, Scroll, Style, Ui};

const SHARES: [i32; 3] = [42, 35, 23];

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct WaitingGuest {
    pub number: usize,
    /// As the socket gives it. The name is only what the guest says.
    pub account: Option<String>,
    pub name: String,
    /// Whether a seat or a game of theirs is kept.
    pub is_returning: bool,
}

/// It lies over the end of the status line, so that the board neither moves nor is covered. It must
/// be the last widget, so that the others keep the pointer and the focus. Returns whether it was used.
pub fn show_button(ui: &mut Ui<'_>, count: usize) -> bool {
    let words = tr!("guests-knock", count);
    let [.., status] = ui.table_areas(1);
    let width = ui.text_width(Style::Strong, &words) + ui.px(24);
    let place = status.inset(ui.px(6), ui.px(3)).shifted(0, ui.px(1)).cut_right(width);
    let accent = ui.theme.accent;
    ui.on(ui.theme.wood, |ui| {
        ui.custom_button(place, accent, accent.ground, |ui, face| {
            ui.text(face, Style::Strong, Align::Centre, &words)
        })
    })
}

#[derive(Default)]
pub struct WaitingList {
    /// As they were last drawn, so that a click lets in nobody whom the host has not seen.
    shown: Vec<WaitingGuest>,
    /// A guest's number. When that guest leaves, no other slips under the host's finger.
    selected: Option<usize>,
    has_been_drawn: bool,
    scroll: Scroll,
}

impl WaitingList {
    /// Returns what the host asks for.
    pub fn show(
        &mut self,
        form: &mut Form<'_, '_>,
        now: &[WaitingGuest],
    ) -> Vec<ConnectionRequest> {
        let mut takes_focus = false;
        if form.ui.is_drawing {
            takes_focus = !self.has_been_drawn && !now.is_empty();
            if self.shown.is_empty() {
                self.selected = now.first().map(|guest| guest.number);
            }
            self.shown = now.to_vec();
            self.has_been_drawn = true;
        }
        form.paragraph(Style::Strong, &tr!("guests-at-door"));
        let area = form.fixed(Room::for_list(3));
        let row = self.show_rows(form.ui, area);
        form.ui.asks(self.selected);
        if takes_focus {
            form.ui.focus_next();
        }
        form.bare_row();
        let lets_in = form.button_if(&tr!("guests-let-in"), row.is_some());
        let lets_all_in = form.button_if(&tr!("guests-let-all-in"), !self.shown.is_empty());
        let turns_away = form.button_if(&tr!("guests-turn-away"), row.is_some());
        if lets_all_in {
            return self
                .shown
                .drain(..)
                .map(|guest| ConnectionRequest::LetIn(guest.number))
                .collect();
        }
        if !lets_in && !turns_away {
            return Vec::new();
        }
        let Some(row) = row else { return Vec::new() };
        let number = self.shown.remove(row).number;
        self.selected = self.shown.get(row).or(self.shown.last()).map(|guest| guest.number);
        vec![if lets_in {
            ConnectionRequest::LetIn(number)
        } else {
            ConnectionRequest::TurnAway(number)
        }]
    }

    /// Returns the selected row.
    fn show_rows(&mut self, ui: &mut Ui<'_>, area: Rect) -> Option<usize> {
        let shown = &self.shown;
        let row = shown.iter().position(|guest| Some(guest.number) == self.selected);
        let pick = ui.drawn_list(area, &mut self.scroll, [shown.len(), 1], row, |ui, row, face| {
            ui.cut_cells(face, &SHARES, &cells(&shown[row]))
        });
        let Some(pick) = pick.filter(|pick| pick.index < shown.len()) else { return row };
        self.selected = Some(shown[pick.index].number);
        Some(pick.index)
    }
}

/// The account has a column of its own, so that no name can pass for one.
fn cells(guest: &WaitingGuest) -> [String; 3] {
    let account = match &guest.account {
        Some(account) => tr!("guests-account", account),
        None => tr!("guests-no-account"),
    };
    let history = if guest.is_returning { tr!("guests-returning") } else { tr!("guests-new") };
    [account, guest.name.clone(), history]
}
