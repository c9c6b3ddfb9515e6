//! Asks whether to go on with a game or a draft from the library.

use super::game_lines;
use crate::library::{Stage, Summary};
use crate::messages::Label;
use crate::ui::{Answer, Form, Prompt, SessionWords, Style, Ui};

pub struct OfferQuestion {
    paragraphs: Vec<(Style, String)>,
    /// The label of the button that says no.
    decline: String,
}

impl OfferQuestion {
    /// `description` tells how a game stands.
    pub fn new<S: SessionWords>(summary: &Summary, description: String) -> Self {
        let mut paragraphs = Vec::new();
        let is_draft = summary.stage == Stage::Draft;
        if is_draft {
            paragraphs.push((Style::Heading, tr!("resume-draft-question", kind = S::KIND)));
        } else {
            paragraphs.push((Style::Heading, tr!("resume-question")));
            paragraphs.push((Style::Strong, game_lines::players::<S>(summary)));
        }
        paragraphs.push((Style::Body, description));
        let notes = game_lines::start_of_notes(summary);
        if !notes.is_empty() {
            paragraphs.push((Style::Body, tr!("resume-notes", notes)));
        }
        paragraphs.retain(|(_, text)| !text.is_empty());
        let decline = if is_draft { tr!("resume-not-now") } else { tr!("command-new-game") };
        Self { paragraphs, decline }
    }
}

impl Prompt for OfferQuestion {
    /// Whether to go on with it. Closing the dialog says no.
    type Value = bool;

    const TITLE: Label = Label("resume-resume");

    fn show(&mut self, ui: &mut Ui<'_>) -> Option<Answer<bool>> {
        let mut form = Form::begin(ui);
        for (style, text) in &self.paragraphs {
            form.paragraph(*style, text);
        }
        form.aside(&tr!("resume-stays"));
        let resume = tr!("resume-resume");
        let [left, right] = form.end_with([&self.decline, &resume]);
        // Resume is first in the Tab order, so that a hasty Space goes on.
        if ui.primary_button(right, &resume, true) {
            return Some(Answer::Accepted(true));
        }
        if ui.button(left, &self.decline) || ui.is_dismissed() {
            return Some(Answer::Accepted(false));
        }
        None
    }
}
