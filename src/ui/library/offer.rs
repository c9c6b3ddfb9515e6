//! Asks whether to go on with a game or a draft from the library.

use super::game_lines;
use crate::library::{Stage, StoredGame};
use crate::messages::Label;
use crate::ui::{Answer, Form, SessionWords, Style, Ui, WindowSpec};

pub const WINDOW: WindowSpec = WindowSpec::form(Label("resume-resume"));

/// `description` tells how a game stands.
pub fn show<S: SessionWords>(
    ui: &mut Ui<'_>,
    stored: &StoredGame,
    description: &str,
) -> Option<Answer<()>> {
    let summary = &stored.game.summary;
    let is_draft = summary.stage == Stage::Draft;
    let question = if is_draft {
        tr!("resume-draft-question", kind = S::KIND)
    } else {
        tr!("resume-question")
    };
    let mut form = Form::begin(ui);
    form.paragraph(Style::Heading, &question);
    let players = game_lines::players::<S>(summary);
    if !is_draft && !players.is_empty() {
        form.paragraph(Style::Strong, &players);
    }
    if !description.is_empty() {
        form.paragraph(Style::Body, description);
    }
    let notes = game_lines::start_of_notes(summary);
    if !notes.is_empty() {
        form.paragraph(Style::Body, &tr!("resume-notes", notes));
    }
    form.aside(&tr!("resume-stays"));
    let resume = tr!("resume-resume");
    let decline = if is_draft { tr!("resume-not-now") } else { tr!("command-new-game") };
    let [left, right] = form.end_with([&decline, &resume]);
    // Resume is first in the Tab order, so that a hasty Space goes on.
    if ui.primary_button(right, &resume, true) {
        return Some(Answer::Accepted(()));
    }
    let is_declined = ui.button(left, &decline) || ui.is_dismissed();
    is_declined.then_some(Answer::Cancelled)
}
