//! A window that tells why a program could not start, for whoever has no terminal to read.

use crate::gfx::{Color, Size};
use crate::ui::{Align, GameInfo, Key, Pane, Program, Style, Ui, WindowSpec};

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

    fn colors(&self) -> Vec<Color> {
        Vec::new()
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        let spec = WindowSpec { title: self.info.title, size: SIZE, compact: SIZE };
        (pane == Pane::Main && self.cause.is_some()).then_some(spec)
    }

    fn show(&mut self, _: Pane, ui: &mut Ui<'_>) {
        ui.swatch = ui.theme.paper;
        ui.frame.fill(ui.bounds, ui.swatch.ground);
        let (mut body, mut footer) = ui.dialog_areas();
        let heading = format!("{} cannot start", self.info.title);
        ui.text(body.cut_top(ui.px(32)), Style::Heading, Align::Left, &heading);
        ui.paragraph(
            body.shifted(0, ui.px(4)),
            Style::Body,
            Align::Left,
            self.cause.as_deref().unwrap_or_default(),
        );
        let is_closed = ui.default_button(footer.cut_right(ui.px(97)), "Close", true);
        if is_closed || ui.is_dismissed() || ui.pressed(&[Key::Control('q')]) {
            self.cause = None;
        }
    }
}
