//! What the user is told when the library cannot be written, or was damaged.

use crate::files::printable;
use crate::library::{Library, Reading};
use crate::messages::Label;
use crate::ui::{Answer, Form, NameChooser, Style, Ui, WindowSpec};
use std::path::Path;

const UNSAVED_WINDOW: WindowSpec = WindowSpec::form(Label("unsaved-title"));
pub const DAMAGE_WINDOW: WindowSpec = WindowSpec::form(Label("damage-title"));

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
        let explanation = match library.trouble() {
            Some(cause) => tr!("unsaved-because", cause),
            None => tr!("unsaved-slow"),
        };
        let advice = tr!("unsaved-advice");
        let mut form = Form::begin(ui);
        form.message(&tr!("unsaved-heading"), &printable(&format!("{explanation} {advice}")));
        let elsewhere = tr!("unsaved-elsewhere");
        let cancel = tr!("dialog-cancel");
        let quit = tr!("unsaved-quit");
        let [left, middle, right] = form.end_with([&quit, &cancel, &elsewhere]);
        if ui.primary_button(right, &elsewhere, true) {
            let name = format!("unsaved{}", Library::ENDINGS[0]);
            let chooser = NameChooser::new(Library::ENDINGS, Path::new(&name));
            self.chooser = Some(chooser.never_replacing());
        }
        if ui.button(middle, &cancel) || ui.is_dismissed() {
            return Some(Answer::Cancelled);
        }
        ui.button(left, &quit).then_some(Answer::Accepted(()))
    }
}

/// Returns whether it is closed.
pub fn show_damage(ui: &mut Ui<'_>, set_aside: &Path) -> bool {
    let mut form = Form::begin(ui);
    form.message(&tr!("damage-title"), &tr!("damage-explanation"));
    form.paragraph(Style::Strong, &printable(&set_aside.to_string_lossy()));
    let close = tr!("dialog-close");
    let [place] = form.end_with([&close]);
    ui.default_button(place, &close, true) || ui.is_dismissed()
}
