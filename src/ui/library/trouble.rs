//! What the user is told when the library cannot be written, or was damaged.

use crate::files::printable;
use crate::gfx::Size;
use crate::library::{Library, Reading};
use crate::messages::Label;
use crate::ui::{Align, Answer, NameChooser, Style, Ui, WindowSpec};
use std::path::Path;

const UNSAVED_WINDOW: WindowSpec = WindowSpec::fixed(Label("unsaved-title"), Size::new(620, 220));
pub const DAMAGE_WINDOW: WindowSpec = WindowSpec::fixed(Label("damage-title"), Size::new(660, 250));

/// Stands between Quit and the program's end for as long as any work is unwritten.
pub struct UnsavedDialog {
    chooser: Option<NameChooser>,
    _alarm: Reading<()>,
}

impl UnsavedDialog {
    pub fn new(library: &Library) -> Self {
        Self { chooser: None, _alarm: library.wake_when_written() }
    }

    pub fn window(&self) -> WindowSpec {
        self.chooser.as_ref().map_or(UNSAVED_WINDOW, NameChooser::window)
    }

    /// Accepting is to quit.
    pub fn show(&mut self, ui: &mut Ui<'_>, library: &Library) -> Option<Answer<()>> {
        if let Some(chooser) = &mut self.chooser {
            let answer = chooser.show(ui, |path| library.save_elsewhere(path))?;
            self.chooser = None;
            return answer.accepted().map(|_| Answer::Accepted(()));
        }
        let (body, mut footer) = ui.dialog_areas();
        let explanation = match library.trouble() {
            Some(cause) => tr!("unsaved-because", cause),
            None => tr!("unsaved-slow"),
        };
        let advice = tr!("unsaved-advice");
        ui.message(body, &tr!("unsaved-heading"), &printable(&format!("{explanation} {advice}")));
        let elsewhere = tr!("unsaved-elsewhere");
        let place = ui.cut_button_right(&mut footer, std::slice::from_ref(&elsewhere));
        if ui.primary_button(place, &elsewhere, true) {
            let name = format!("unsaved{}", Library::ENDINGS[0]);
            let chooser = NameChooser::new(Library::ENDINGS, Path::new(&name));
            self.chooser = Some(chooser.never_replacing());
        }
        if ui.right_button(&mut footer, &tr!("dialog-cancel"), true) || ui.is_dismissed() {
            return Some(Answer::Cancelled);
        }
        ui.left_button(&mut footer, &tr!("unsaved-quit"), true).then_some(Answer::Accepted(()))
    }
}

/// Returns whether it is closed.
pub fn show_damage(ui: &mut Ui<'_>, set_aside: &Path) -> bool {
    let (mut body, mut footer) = ui.dialog_areas();
    ui.text(body.cut_top(ui.px(36)), Style::Heading, Align::Left, &tr!("damage-title"));
    ui.flow(&mut body, Style::Body, &tr!("damage-explanation"));
    ui.paragraph(body, Style::Strong, Align::Left, &printable(&set_aside.to_string_lossy()));
    ui.default_button(footer.cut_right(ui.px(110)), &tr!("dialog-close"), true) || ui.is_dismissed()
}
