//! The host's dialog for inviting guests and seating them.

use super::waiting_guests::{WaitingGuest, WaitingList};
use crate::files::printable;
use crate::messages::Label;
use crate::session::Session;
use crate::ui::shell::requests::ShellRequest;
use crate::ui::shell::seat_assignments::{Handover, Holder, Row, SeatAssignments};
use crate::ui::{
    Align, Dialog, DialogState, Form, Items, Request, Room, Scroll, SessionAtSeat, SessionWords,
    Style, TextField, Ui,
};

const LONGEST_DISPLAY: usize = 200;
const SEATS: Room = Room::for_list(4).wide(680, 520);

/// What the host asks of whatever holds the connections.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ConnectionRequest {
    Invite,
    StopInviting,
    OpenDisplay(String),
    LetIn(usize),
    TurnAway(usize),
    SendAway(usize),
}

#[derive(Default)]
pub struct Invitation {
    /// With which a guest can ask to join now.
    pub code: Option<String>,
    pub waiting: Vec<WaitingGuest>,
    /// Why the last request failed.
    pub trouble: Option<String>,
    pub requests: Vec<ConnectionRequest>,
}

pub struct GuestsDialog {
    display: TextField,
    waiting: WaitingList,
    selected: usize,
    scroll: Scroll,
}

impl GuestsDialog {
    pub fn new() -> Self {
        Self {
            display: TextField::new("", LONGEST_DISPLAY),
            waiting: WaitingList::default(),
            selected: 1,
            scroll: Scroll::default(),
        }
    }

    fn show_display(&mut self, form: &mut Form<'_, '_>, invitation: &mut Invitation) {
        form.paragraph(Style::Body, &tr!("guests-display-advice"));
        form.bare_row();
        form.short_text_field(&mut self.display);
        let display = self.display.text().trim().to_owned();
        if form.button_if(&tr!("guests-open"), !display.is_empty()) {
            invitation.requests.push(ConnectionRequest::OpenDisplay(display));
            self.display = TextField::new("", LONGEST_DISPLAY);
        }
    }

    fn show_seats<S: Session + SessionWords>(
        &mut self,
        form: &mut Form<'_, '_>,
        invitation: &mut Invitation,
        play: &mut SessionAtSeat<'_, S>,
    ) {
        form.paragraph(Style::Strong, &tr!("guests-seats"));
        let rows = play.seats.rows(play.session);
        let label = |index: usize| describe(&rows[index], play.seats);
        let items = Items { count: rows.len(), columns: 1, label: &label };
        let list = form.stretching(SEATS);
        self.selected = self.selected.min(rows.len() - 1);
        if let Some(pick) = form.ui.list(list, &mut self.scroll, items, Some(self.selected)) {
            self.selected = pick.index;
        }

        let Row { place, holder, can_pass, .. } = &rows[self.selected];
        let has_guest = rows.iter().any(|row| matches!(row.holder, Holder::Guest(_)));
        form.bare_row();
        for (handover, label, is_other) in [
            (Handover::NextGuest, tr!("guests-to-guest"), has_guest),
            (Handover::Here, tr!("guests-to-host"), *holder != Holder::Host),
            (Handover::Computer, tr!("guests-to-computer"), *holder != Holder::Computer),
        ] {
            if form.button_if(&label, *can_pass && is_other)
                && let Some(place) = *place
            {
                play.request_of_shell(ShellRequest::HandOver { place, handover });
            }
        }
        if form.button_if(&tr!("guests-send-away"), matches!(holder, Holder::Guest(_)))
            && let Holder::Guest(guest) = *holder
        {
            invitation.requests.push(ConnectionRequest::SendAway(guest));
        }
    }
}

fn show_code(form: &mut Form<'_, '_>, program: &str, invitation: &mut Invitation) {
    form.paragraph(Style::Body, &tr!("guests-join-advice", program));
    form.bare_row();
    let Some(code) = &invitation.code else {
        if form.button(&tr!("guests-invite")) {
            invitation.requests.push(ConnectionRequest::Invite);
        }
        return;
    };
    if form.button(&tr!("guests-stop")) {
        invitation.requests.push(ConnectionRequest::StopInviting);
    }
    let words = tr!("guests-code", code);
    let place = form.place(form.ui.text_width(Style::Heading, &words));
    form.ui.text(place, Style::Heading, Align::Left, &words);
    if form.button(&tr!("guests-copy")) {
        form.ui.request = Some(Request::Copy(code.clone()));
    }
}

fn describe(row: &Row, seats: &SeatAssignments) -> String {
    let who = match &row.holder {
        Holder::Host => tr!("guests-here"),
        Holder::Computer => tr!("guests-computer"),
        Holder::Guest(guest) => seats.name(*guest).to_owned(),
        Holder::Waiting(name) => tr!("guests-waiting", name),
    };
    printable(&format!("{}: {who}", row.label))
}

impl<S: Session + SessionWords> Dialog<S> for GuestsDialog {
    fn title(&self) -> Label {
        Label("guests-title")
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        let context = play.program;
        let invitation = &mut *context.invitation.borrow_mut();
        let mut form = Form::begin(ui);
        show_code(&mut form, context.games[context.present].program, invitation);
        self.show_display(&mut form, invitation);
        let requests = self.waiting.show(&mut form, &invitation.waiting);
        invitation.requests.extend(requests);
        self.show_seats(&mut form, invitation, play);
        if let Some(trouble) = &invitation.trouble {
            form.objection(&printable(trouble));
        }
        form.end_with_close()
    }
}
