//! The host's dialog for inviting guests and seating them.

use super::waiting_guests::{WaitingGuest, WaitingList};
use crate::files::printable;
use crate::gfx::{Rect, Size};
use crate::messages::Label;
use crate::ui::shell::seat_assignments::{Handover, Holder, Row};
use crate::ui::{Align, AnyGame, Items, Request, Scroll, Style, TextField, Ui, WindowSpec};

const LONGEST_DISPLAY: usize = 200;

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
    pub const WINDOW: WindowSpec = WindowSpec::fixed(Label("guests-title"), Size::new(720, 600));

    pub fn new() -> Self {
        Self {
            display: TextField::new("", LONGEST_DISPLAY),
            waiting: WaitingList::default(),
            selected: 1,
            scroll: Scroll::default(),
        }
    }

    /// Returns whether it is closed. `name` gives a guest's name.
    pub fn show(
        &mut self,
        ui: &mut Ui<'_>,
        program: &str,
        invitation: &mut Invitation,
        host: &mut dyn AnyGame,
        name: &dyn Fn(usize) -> String,
    ) -> bool {
        let (mut body, mut footer) = ui.dialog_areas();
        let requests = &mut invitation.requests;
        let mut row = |ui: &mut Ui<'_>, advice: &str| {
            ui.flow(&mut body, Style::Body, advice);
            let mut row = body.cut_top(ui.px(46)).cut_top(ui.px(32));
            (row.cut_right(ui.px(180)).cut_right(ui.px(170)), row)
        };
        let (button, mut line) = row(ui, &tr!("guests-join-advice", program));
        let is_inviting = invitation.code.is_some();
        let label = if is_inviting { tr!("guests-stop") } else { tr!("guests-invite") };
        if ui.button(button, &label) {
            requests.push(if is_inviting {
                ConnectionRequest::StopInviting
            } else {
                ConnectionRequest::Invite
            });
        }
        if let Some(code) = &invitation.code {
            if ui.button(line.cut_right(ui.px(100)), &tr!("guests-copy")) {
                ui.request = Some(Request::Copy(code.clone()));
            }
            ui.text(line, Style::Heading, Align::Left, &tr!("guests-code", code));
        }
        let (button, line) = row(ui, &tr!("guests-display-advice"));
        ui.text_field(line, &mut self.display);
        let display = self.display.text().trim().to_owned();
        if ui.command_button(button, Style::Body, &tr!("guests-open"), !display.is_empty())
            && !display.is_empty()
        {
            requests.push(ConnectionRequest::OpenDisplay(display));
            self.display = TextField::new("", LONGEST_DISPLAY);
        }
        let waiting = body.cut_top(ui.px(148));
        requests.extend(self.waiting.show(ui, waiting, &invitation.waiting));
        body.cut_top(ui.px(8));
        ui.text(body.cut_top(ui.px(26)), Style::Strong, Align::Left, &tr!("guests-seats"));
        self.show_seats(ui, body, host, requests, name);
        let close = footer.cut_right(ui.px(120)).cut_right(ui.px(110));
        if let Some(trouble) = &invitation.trouble {
            ui.paragraph(footer, Style::Small, Align::Left, &printable(trouble))
        }
        ui.default_button(close, &tr!("dialog-close"), true) || ui.is_dismissed()
    }

    fn show_seats(
        &mut self,
        ui: &mut Ui<'_>,
        mut body: Rect,
        host: &mut dyn AnyGame,
        requests: &mut Vec<ConnectionRequest>,
        name: &dyn Fn(usize) -> String,
    ) {
        let rows = host.rows();
        let mut buttons = body.cut_right(ui.px(180)).cut_right(ui.px(170));
        let label = |index: usize| {
            let who = match &rows[index].holder {
                Holder::Host => tr!("guests-here"),
                Holder::Computer => tr!("guests-computer"),
                Holder::Guest(guest) => name(*guest),
                Holder::Waiting(name) => tr!("guests-waiting", name),
            };
            printable(&format!("{}: {who}", rows[index].label))
        };
        self.selected = self.selected.min(rows.len() - 1);
        let pick = ui.list(
            body,
            &mut self.scroll,
            Items { count: rows.len(), columns: 1, label: &label },
            Some(self.selected),
        );
        self.selected = pick.map_or(self.selected, |pick| pick.index);
        let Row { place, holder, can_pass, .. } = &rows[self.selected];
        let mut button = |label: String, is_enabled: bool| {
            let rect = buttons.cut_top(ui.px(40)).cut_top(ui.px(32));
            ui.command_button(rect, Style::Body, &label, is_enabled) && is_enabled
        };
        let has_guest = rows.iter().any(|row| matches!(row.holder, Holder::Guest(_)));
        for (handover, label, is_other) in [
            (Handover::NextGuest, tr!("guests-to-guest"), has_guest),
            (Handover::Here, tr!("guests-to-host"), *holder != Holder::Host),
            (Handover::Computer, tr!("guests-to-computer"), *holder != Holder::Computer),
        ] {
            if let (true, &Some(place)) = (button(label, *can_pass && is_other), place) {
                host.hand_over(place, handover);
            }
        }
        if let (true, &Holder::Guest(guest)) =
            (button(tr!("guests-send-away"), matches!(holder, Holder::Guest(_))), holder)
        {
            requests.push(ConnectionRequest::SendAway(guest));
        }
    }
}
