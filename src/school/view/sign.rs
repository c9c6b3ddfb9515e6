//! The sign over the board: a step of a demonstration, the task, or what came of the last move.

use super::classroom::Classroom;
use crate::files::printable;
use crate::gfx::{Color, Rect, Size};
use crate::messages::sentence;
use crate::school::{Heading, School, Stage};
use crate::ui::{Align, Panel, Style, Swatch, Ui};

const MARGIN: i32 = 4;
const SIDE_MARGIN: i32 = 12;
const SYMBOL_WIDTH: i32 = 36;
const BUTTON_HEIGHT: i32 = 34;

/// The reason why a problem cannot be used may be long, and leaves the board's place empty.
pub fn height(stage: &Stage) -> i32 {
    if matches!(stage, Stage::Unusable(_)) { 130 } else { 72 }
}

/// Each has a colour and a symbol of its own, so that a failure never looks like a question.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tone {
    Telling,
    Question,
    Refusal,
    Success,
    Failure,
}

/// Where a sign's button is, seen from its words.
#[derive(Clone, Copy)]
pub enum ButtonPlace {
    Beside,
    Below,
}

pub struct Sign {
    tone: Tone,
    words: String,
    /// The label of the button that goes on.
    button: Option<String>,
}

impl Sign {
    pub fn of<R: Classroom>(school: &School<R::Course>) -> Self {
        let next = Some(tr!("lesson-next"));
        let (tone, words, button) = match school.stage() {
            &Stage::Showing(step) => {
                let chapter = school.chapter();
                let words = match chapter.heading {
                    Heading::Lesson(topic) | Heading::Exercises(topic) => {
                        R::step_words(topic, step, &chapter.demonstration[step])
                    }
                    Heading::Practice | Heading::Own | Heading::Mistakes | Heading::File(_) => {
                        String::new()
                    }
                };
                let is_last = step + 1 == chapter.demonstration.len();
                (Tone::Telling, words, if is_last { Some(tr!("school-your-turn")) } else { next })
            }
            Stage::Examining if let Heading::Exercises(topic) = school.chapter().heading => {
                (Tone::Telling, R::waiting_words(topic), None)
            }
            Stage::Examining => (Tone::Telling, tr!("school-examining"), None),
            Stage::Unusable(cause) if school.chapter().entries.is_empty() => {
                (Tone::Telling, sentence(cause), None)
            }
            Stage::Unusable(cause) => {
                let number = school.place().problem + 1;
                (Tone::Refusal, printable(&tr!("school-unusable", number, cause)), next)
            }
            Stage::Asking => {
                (Tone::Question, school.problem().map(R::task).unwrap_or_default(), None)
            }
            Stage::Answering => (Tone::Telling, "…".to_owned(), None),
            Stage::Solved if school.has_had_hint() => {
                (Tone::Success, tr!("school-solved-with-hint"), next)
            }
            Stage::Solved => {
                (Tone::Success, school.problem().map(R::praise).unwrap_or_default(), next)
            }
            Stage::Inviting => (Tone::Success, R::invitation(school), Some(tr!("school-play"))),
            Stage::Failed(reason) => {
                (Tone::Failure, reason.to_string(), Some(tr!("school-try-again")))
            }
        };
        Self { tone, words, button }
    }

    /// Why a move cannot be played. It stands apart, so that the task stays on its own sign.
    pub fn of_refusal(words: String) -> Self {
        Self { tone: Tone::Refusal, words, button: None }
    }

    /// What it needs in a column of this `width`, where its button is under its words.
    pub fn height_in_column(&self, ui: &Ui<'_>, width: i32) -> i32 {
        let symbol = if self.tone == Tone::Telling { 0 } else { SYMBOL_WIDTH };
        let room = width - ui.px(2 * SIDE_MARGIN + symbol);
        let button = if self.button.is_some() { BUTTON_HEIGHT + MARGIN } else { 0 };
        ui.paragraph_height(Style::Strong, &self.words, room) + ui.px(4 * MARGIN + button)
    }

    /// Returns whether its button was used.
    pub fn show(&self, ui: &mut Ui<'_>, area: Rect, button_place: ButtonPlace) -> bool {
        let (swatch, symbol) = match self.tone {
            Tone::Telling => (ui.theme.control, ""),
            Tone::Question => (ui.theme.accent, "?"),
            Tone::Refusal => (ui.theme.control, "!"),
            Tone::Success => (ui.theme.primary, "✓"),
            Tone::Failure => (Swatch { ground: ui.theme.alarm, ink: Color::WHITE }, "✗"),
        };
        // The edge sets a green sign off from the felt, and a white one from the paper.
        let edge =
            if self.tone == Tone::Refusal { ui.theme.alarm } else { ui.theme.control.ground };
        ui.panel(area, Panel { swatch, edge, edge_width: ui.px(2), radius: ui.px(8) });
        let mut inside = area.inset(ui.px(SIDE_MARGIN), ui.px(MARGIN));
        ui.on(swatch, |ui| {
            let mut is_used = false;
            if let Some(label) = &self.button {
                let size = Size::new(ui.button_width(label) + ui.px(8), ui.px(BUTTON_HEIGHT));
                let room = match button_place {
                    ButtonPlace::Beside => {
                        inside.cut_right(size.width + ui.px(10)).cut_right(size.width)
                    }
                    ButtonPlace::Below => {
                        inside.cut_bottom(size.height + ui.px(2 * MARGIN)).cut_right(size.width)
                    }
                };
                is_used = ui.button(room.centred(size), label);
            }
            if !symbol.is_empty() {
                ui.text(inside.cut_left(ui.px(SYMBOL_WIDTH)), Style::Banner, Align::Left, symbol);
            }
            let height = ui.paragraph_height(Style::Strong, &self.words, inside.width);
            let place = inside.centred(Size::new(inside.width, height.min(inside.height)));
            ui.paragraph(place, Style::Strong, Align::Left, &self.words);
            is_used
        })
    }
}
