//! What the user is told when the library cannot be written, or was damaged.

use crate::files::printable;
use crate::library::{Library, Reading, Saved};
use crate::messages::Label;
use crate::session::Session;
use crate::ui::shell::requests::SwitcherRequest;
use crate::ui::{Dialog, DialogState, FileRequest, Form, IfExists, SessionAtSeat, Style, Ui};
use std::path::{Path, PathBuf};

/// Stands between Quit and the program's end for as long as any work is unwritten.
pub struct UnsavedDialog {
    _alarm: Reading<()>,
}

impl UnsavedDialog {
    pub const TITLE: Label = Label("unsaved-title");

    pub fn new(library: &Library) -> Self {
        Self { _alarm: library.wake_when_written() }
    }
}

fn quit_all_the_same<S: Session + Saved>(play: &mut SessionAtSeat<'_, S>) {
    play.own.library.give_up_unwritten_work();
    play.request_of_switcher(SwitcherRequest::CloseWindow);
}

fn save_elsewhere_and_quit<S: Session + Saved>(play: &mut SessionAtSeat<'_, S>) {
    let other_files = play.own.library.other_files();
    let name = format!("unsaved{}", Library::ENDINGS[0]);
    let save = move |path: &Path| other_files.save_unwritten_work(path);
    let request = FileRequest::save(Library::ENDINGS, Path::new(&name), IfExists::Refuse, save);
    play.request_file(request, |(), play| quit_all_the_same(play));
}

impl<S: Session + Saved> Dialog<S> for UnsavedDialog {
    fn title(&self) -> Label {
        Self::TITLE
    }

    fn show(&mut self, ui: &mut Ui<'_>, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        let explanation = match play.own.library.trouble() {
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
            save_elsewhere_and_quit(play);
        }
        let is_cancelled = ui.button(middle, &cancel) || ui.is_dismissed();
        if ui.button(left, &quit) {
            quit_all_the_same(play);
        }
        DialogState::closed_if(is_cancelled)
    }

    fn advance(&mut self, play: &mut SessionAtSeat<'_, S>) -> DialogState {
        if !play.own.library.has_unwritten_work() {
            play.request_of_switcher(SwitcherRequest::CloseWindow);
        }
        DialogState::Open
    }
}

/// Tells where a damaged library has been put.
pub struct DamageNotice {
    pub set_aside: PathBuf,
}

impl<S: Session + Saved> Dialog<S> for DamageNotice {
    fn title(&self) -> Label {
        Label("damage-title")
    }

    fn show(&mut self, ui: &mut Ui<'_>, _: &mut SessionAtSeat<'_, S>) -> DialogState {
        let mut form = Form::begin(ui);
        form.message(&tr!("damage-title"), &tr!("damage-explanation"));
        form.paragraph(Style::Strong, &printable(&self.set_aside.to_string_lossy()));
        form.end_with_close()
    }
}
