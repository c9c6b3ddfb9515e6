//! The rows of a form that set the clocks.

use crate::clocks::TimeControl;
use crate::messages::Label;
use crate::ui::{BadField, Form, NumberField};

/// Minutes, and seconds for each move.
const USUAL: [(u32, u32); 6] = [(0, 0), (3, 2), (5, 3), (10, 5), (15, 10), (30, 30)];

pub struct ClockFields {
    before: TimeControl,
    minutes: NumberField,
    increment: NumberField,
}

impl ClockFields {
    pub fn new(before: TimeControl) -> Self {
        Self {
            before,
            minutes: NumberField::new(before.seconds.div_ceil(60), TimeControl::MINUTES),
            increment: NumberField::new(before.increment, TimeControl::INCREMENTS),
        }
    }

    /// A list of the usual clocks, and the present one.
    pub fn show_usual(&mut self, form: &mut Form<'_, '_>) {
        let present = self.value().unwrap_or(self.before);
        let mut controls = Vec::new();
        for (minutes, increment) in USUAL {
            controls.push(TimeControl { seconds: 60 * minutes, increment });
        }
        if !controls.contains(&present) {
            controls.push(present);
        }
        let options = Vec::from_iter(controls.into_iter().map(|control| (control, name(control))));
        let mut chosen = present;
        form.row(&tr!("clock-label"));
        form.drop_down(&options, &mut chosen);
        if chosen != present {
            *self = Self::new(chosen);
        }
    }

    pub fn show_numbers(&mut self, form: &mut Form<'_, '_>) {
        form.row(&tr!("clock-own"));
        form.number(&mut self.minutes);
        form.words(&tr!("clock-minutes"));
        form.row("");
        form.number(&mut self.increment);
        form.words(&tr!("clock-increment"));
    }

    pub fn value(&self) -> Result<TimeControl, BadField> {
        let minutes = self.minutes.value(Label("field-time"))?;
        let increment = self.increment.value(Label("field-increment"))?;
        // An option may have given a part of a minute.
        let is_unchanged = minutes == self.before.seconds.div_ceil(60);
        let seconds = if is_unchanged { self.before.seconds } else { 60 * minutes };
        Ok(TimeControl { seconds, increment })
    }
}

fn name(control: TimeControl) -> String {
    if control.seconds == 0 {
        return tr!("clock-none");
    }
    let minutes = (f64::from(control.seconds) / 0.6).round() / 100.0;
    tr!("clock-usual", minutes, seconds = control.increment)
}
