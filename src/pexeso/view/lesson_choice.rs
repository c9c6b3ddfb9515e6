//! What New game asks about a teaching set: its numbers, its step of the clock or its alphabet.

use crate::messages::Language;
use crate::pexeso::sets::{Alphabet, ClockStep, Lesson, Reading, SetError, Span};
use crate::ui::{Form, TextField};

const LONGEST_NUMBERS: usize = 400;

pub struct LessonChoice {
    lesson: Lesson,
    numbers: TextField,
}

impl LessonChoice {
    pub fn new(lesson: Lesson, reading: Reading) -> Self {
        let span = reading.span.unwrap_or(lesson.usual_span());
        Self { lesson, numbers: TextField::new(&span.to_string(), LONGEST_NUMBERS) }
    }

    pub fn span(&self) -> Result<Span, SetError> {
        self.numbers.text().parse()
    }

    /// Goes on in the form's row, and gives the `reading` as the user now wants it.
    pub fn show(&mut self, form: &mut Form<'_, '_>, mut reading: Reading) -> Reading {
        match self.lesson {
            Lesson::Clocks => {
                let old = reading.step.unwrap_or(ClockStep::USUAL);
                let mut step = old;
                form.drop_down_of(&mut step);
                if step != old {
                    reading.step = Some(step);
                }
            }
            Lesson::Letters => {
                let of_window = Language::present().to_string().parse().ok();
                let mut alphabet = reading.alphabet.or(of_window).unwrap_or(Alphabet::English);
                form.drop_down_of(&mut alphabet);
                if alphabet != reading.alphabet.unwrap_or(Alphabet::English) {
                    reading.alphabet = Some(alphabet);
                }
            }
            Lesson::Times | Lesson::Division => {
                self.show_numbers(form, &tr!("lesson-tables"), &mut reading)
            }
            Lesson::Numbers | Lesson::Sums | Lesson::Subtraction => {
                self.show_numbers(form, &tr!("lesson-numbers"), &mut reading)
            }
        }
        reading
    }

    fn show_numbers(&mut self, form: &mut Form<'_, '_>, label: &str, reading: &mut Reading) {
        let before = self.span();
        form.words(label);
        let place = form.place(form.ui.px(130));
        form.ui.text_field(place, &mut self.numbers);
        form.quiet_remark(&tr!("lesson-example"));
        if let Ok(span) = self.span()
            && before != Ok(span)
        {
            reading.span = Some(span);
        }
    }
}
