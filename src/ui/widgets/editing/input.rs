//! Hands an editor the keys and the pointer, and asks the display for what it needs of the selections.

use super::boundaries::{letter_after, letter_before, word_end_after, word_start_before};
use super::command::{EditCommand, Reach};
use super::editor::{Editor, Letters, Unit};
use super::history::Cause;
use super::line::Layout;
use crate::gfx::Point;
use crate::ui::{Clip, Request, Touch, Ui};

impl Ui<'_> {
    /// An editor uses up its keys even when they change nothing, so that Ctrl+Z never reaches the game.
    pub(in crate::ui::widgets) fn edit_by_key(
        &mut self,
        touch: Touch,
        editor: &mut Editor,
        layout: &mut dyn Layout,
    ) {
        let shift = self.is_shifted();
        let meaning = |key| EditCommand::of(key, shift, editor.letters);
        let Some(command) = self.take_focused_key(touch, meaning) else { return };
        match command {
            EditCommand::Type(letter) => editor.type_letter(letter),
            EditCommand::Move(motion) => editor.move_by(motion, layout),
            EditCommand::Extend(motion) => {
                editor.extend_by(motion, layout);
                self.offer_selection(editor);
            }
            EditCommand::SelectAll => {
                editor.select_all();
                self.offer_selection(editor);
            }
            EditCommand::Delete(reach) => delete(editor, reach),
            EditCommand::Clear => editor.set_text(""),
            EditCommand::Undo => editor.undo(),
            EditCommand::Redo => editor.redo(),
            EditCommand::Copy => self.copy_selection(editor),
            EditCommand::Cut => {
                self.copy_selection(editor);
                editor.replace(editor.selection(), "", Cause::Other);
            }
            EditCommand::Paste(clip) => self.ask_for_paste(editor, clip),
        }
    }

    /// `place_at` tells which place in the text a point of the window is nearest to.
    pub(in crate::ui::widgets) fn edit_by_pointer(
        &mut self,
        touch: Touch,
        editor: &mut Editor,
        place_at: impl FnOnce(&str, Point) -> usize,
    ) {
        if let Some(at) = touch.middle_press {
            editor.move_to(place_at(editor.text(), at));
            self.ask_for_paste(editor, Clip::Primary);
        } else if let Some(at) = touch.press {
            let unit = match self.presses_in_a_row() % 3 {
                1 => Unit::Letter,
                2 => Unit::Word,
                _ => Unit::Paragraph,
            };
            editor.begin_drag(place_at(editor.text(), at), unit);
        } else if let Some(at) = touch.drag {
            editor.drag_to(place_at(editor.text(), at));
        } else if touch.is_let_go && editor.end_drag() {
            self.offer_selection(editor);
        }
    }

    fn offer_selection(&mut self, editor: &Editor) {
        if !editor.selection().is_empty() {
            self.request = Some(Request::OfferPrimary(editor.selected_text().to_owned()));
        }
    }

    fn copy_selection(&mut self, editor: &Editor) {
        self.request = Some(Request::Copy(editor.selected_text().to_owned()));
    }

    fn ask_for_paste(&mut self, editor: &mut Editor, clip: Clip) {
        if editor.letters == Letters::ManyLines {
            self.request = Some(Request::PasteWhole(clip));
        } else {
            editor.expect_paste();
            self.request = Some(Request::Paste(clip));
        }
    }
}

fn delete(editor: &mut Editor, reach: Reach) {
    let text = editor.text();
    let cursor = editor.cursor();
    let (range, cause) = match reach {
        _ if !editor.selection().is_empty() => (editor.selection(), Cause::Other),
        Reach::LetterBefore => (letter_before(text, cursor)..cursor, Cause::Erasing),
        Reach::LetterAfter => (cursor..letter_after(text, cursor), Cause::Erasing),
        Reach::WordBefore => (word_start_before(text, cursor)..cursor, Cause::Other),
        Reach::WordAfter => (cursor..word_end_after(text, cursor), Cause::Other),
    };
    editor.replace(range, "", cause);
}
