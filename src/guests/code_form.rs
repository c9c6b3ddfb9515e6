//! Asks a guest for the code, which no other user can see in a window as they can in a command.

use super::join_socket::{NoEntry, knock};
use crate::messages::sentence;
use crate::ui::{Align, Style, TextField, Ui};
use crate::worker::Job;
use std::os::unix::net::UnixStream;

const LONGEST_CODE: usize = 40;

pub struct CodeForm {
    code: TextField,
    /// The host takes its time over a wrong code.
    knocking: Option<Job<Result<UnixStream, NoEntry>>>,
    complaint: String,
}

impl CodeForm {
    pub fn new() -> Self {
        Self { code: TextField::new("", LONGEST_CODE), knocking: None, complaint: String::new() }
    }

    /// The connection, once a host has taken the code.
    pub fn take_stream(&mut self) -> Option<UnixStream> {
        let answer = self.knocking.as_mut()?.take_answer()?;
        self.knocking = None;
        match answer {
            Ok(Ok(stream)) => return Some(stream),
            Ok(Err(refusal)) => self.complaint = sentence(refusal),
            Err(failure) => self.complaint = sentence(failure),
        }
        None
    }

    /// Returns whether it was cancelled.
    pub fn show(&mut self, ui: &mut Ui<'_>) -> bool {
        let (mut body, mut footer) = ui.dialog_areas();
        ui.message(body.cut_top(ui.px(68)), &tr!("join-heading"), &tr!("join-advice"));
        ui.text_field(body.cut_top(ui.px(34)), &mut self.code);
        body.cut_top(ui.px(10));
        ui.paragraph(body, Style::Strong, Align::Left, &self.complaint);
        let join = tr!("join-button");
        let place = ui.cut_button_right(&mut footer, std::slice::from_ref(&join));
        let is_cancelled = ui.right_button(&mut footer, &tr!("dialog-cancel"), true);
        if ui.default_button(place, &join, self.knocking.is_none()) {
            let code = self.code.text().to_owned();
            self.knocking = Some(Job::start(move || knock(&code)));
            self.complaint.clear();
        }
        is_cancelled || ui.is_dismissed()
    }
}
