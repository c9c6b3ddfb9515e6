//! A window that tells why a program could not start, for whoever has no terminal to read.

use crate::gfx::Size;
use crate::ui::{DialogState, Form, GameInfo, Key, Pane, Program, Ui, WindowSpec};

const SIZE: Size = Size::new(560, 220);

pub struct Failure {
    info: &'static GameInfo,
    /// Until it has been read.
    cause: Option<String>,
}

impl Failure {
    pub fn new(info: &'static GameInfo, cause: String) -> Self {
        Self { info, cause: Some(cause) }
    }
}

impl Program for Failure {
    fn info(&self) -> &'static GameInfo {
        self.info
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        if pane == Pane::Dialog || self.cause.is_none() {
            return None;
        }
        Some(WindowSpec::fixed(self.info.title, SIZE))
    }

    fn show(&mut self, _: Pane, ui: &mut Ui<'_>) {
        ui.swatch = ui.theme.paper;
        ui.frame.fill(ui.bounds, ui.swatch.ground);
        let mut form = Form::begin(ui);
        let heading = tr!("failure-heading", game = self.info.title);
        form.message(&heading, self.cause.as_deref().unwrap_or_default());
        if form.end_with_close() == DialogState::Closed || ui.pressed(&[Key::Control('q')]) {
            self.cause = None;
        }
    }
}
