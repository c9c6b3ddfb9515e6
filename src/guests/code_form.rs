//! Asks a guest for the code, which no other user can see in a window as they can in a command.

use super::join_socket::{NoEntry, knock};
use crate::messages::sentence;
use crate::ui::{DialogState, Form, Style, TextField, Ui};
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

    /// It closes only if it is cancelled.
    pub fn show(&mut self, ui: &mut Ui<'_>) -> DialogState {
        let mut form = Form::begin(ui);
        form.message(&tr!("join-heading"), &tr!("join-advice"));
        form.bare_row();
        form.text_field(&mut self.code);
        form.paragraph(Style::Strong, &self.complaint);
        let cancel = tr!("dialog-cancel");
        let join = tr!("join-button");
        let [left, right] = form.end_with([&cancel, &join]);
        let is_cancelled = ui.button(left, &cancel) || ui.is_dismissed();
        if ui.default_button(right, &join, self.knocking.is_none()) {
            let code = self.code.text().to_owned();
            self.knocking = Some(Job::start(move || knock(&code)));
            self.complaint.clear();
        }
        DialogState::closed_if(is_cancelled)
    }
}
