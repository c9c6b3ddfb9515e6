//! The row of a dialog that sets the clocks.

use crate::clocks::TimeControl;
use crate::gfx::Rect;
use crate::messages::Label;
use crate::ui::{BadField, NumberField, Ui};

pub struct ClockFields {
    before: TimeControl,
    fields: [NumberField; 2],
}

impl ClockFields {
    pub fn new(before: TimeControl) -> Self {
        Self {
            before,
            fields: [
                NumberField::new(before.seconds.div_ceil(60), TimeControl::MINUTES),
                NumberField::new(before.increment, TimeControl::INCREMENTS),
            ],
        }
    }

    pub fn show(&mut self, ui: &mut Ui<'_>, body: &mut Rect) {
        let mut row = ui.labelled_row(body, &tr!("clock-label"));
        ui.number_with_unit(&mut row, &mut self.fields[0], [96, 166], Label("clock-minutes"));
        ui.number_with_unit(&mut row, &mut self.fields[1], [96, 150], Label("clock-increment"));
    }

    pub fn value(&self) -> Result<TimeControl, BadField> {
        let minutes = self.fields[0].value(Label("field-time"))?;
        let increment = self.fields[1].value(Label("field-increment"))?;
        // An option may have given a part of a minute.
        let seconds = if minutes == self.before.seconds.div_ceil(60) {
            self.before.seconds
        } else {
            60 * minutes
        };
        Ok(TimeControl { seconds, increment })
    }
}
