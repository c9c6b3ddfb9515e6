//! Asks whether to go on with a game or a draft from the library.

use super::game_lines;
use crate::gfx::Size;
use crate::library::{Saved, Stage, StoredGame};
use crate::messages::Label;
use crate::ui::{Align, Answer, Style, Ui, WindowSpec};

pub const WINDOW: WindowSpec = WindowSpec::fixed(Label("resume-resume"), Size::new(540, 240));

/// `description` tells how a game stands.
pub fn show<S: Saved>(
    ui: &mut Ui<'_>,
    stored: &StoredGame,
    description: &str,
) -> Option<Answer<()>> {
    let summary = &stored.game.summary;
    let is_draft = summary.stage == Stage::Draft;
    let (mut body, mut footer) = ui.dialog_areas();
    let question = if is_draft {
        tr!("resume-draft-question", kind = S::KIND)
    } else {
        tr!("resume-question")
    };
    ui.text(body.cut_top(ui.px(36)).cut_top(ui.px(32)), Style::Heading, Align::Left, &question);
    ui.note(body.cut_bottom(ui.px(20)), Style::Small, Align::Left, &tr!("resume-stays"));
    let players = game_lines::players::<S>(summary);
    if !is_draft && !players.is_empty() {
        ui.text(body.cut_top(ui.px(26)), Style::Strong, Align::Left, &players);
    }
    if !description.is_empty() {
        ui.flow(&mut body, Style::Body, description);
    }
    let notes = game_lines::start_of_notes(summary);
    if !notes.is_empty() {
        ui.paragraph(body, Style::Body, Align::Left, &tr!("resume-notes", notes));
    }
    let resume = tr!("resume-resume");
    let decline = if is_draft { tr!("resume-not-now") } else { tr!("command-new-game") };
    // Resume is first in the Tab order, so that a hasty Space goes on.
    let place = ui.cut_button_right(&mut footer, std::slice::from_ref(&resume));
    if ui.primary_button(place, &resume, true) {
        return Some(Answer::Accepted(()));
    }
    let is_declined = ui.right_button(&mut footer, &decline, true) || ui.is_dismissed();
    is_declined.then_some(Answer::Cancelled)
}
