//! The control that a setting's row asks for.

use super::Form;
use crate::messages::{Choice, Label};
use crate::settings::{ChoiceControl, Setting};
use crate::ui::{BadField, NumberField};

/// A value whose control holds nothing else between passes: a switch or a choice.
pub trait Pickable: Sized {
    fn show(&mut self, form: &mut Form<'_, '_>, setting: &Setting<Self>);
}

impl Pickable for bool {
    fn show(&mut self, form: &mut Form<'_, '_>, setting: &Setting<Self>) {
        let label = setting.control.label.expect("a switch in a form has a label");
        form.row("");
        form.check_box(&label.to_string(), self);
    }
}

impl<T: Choice> Pickable for T {
    fn show(&mut self, form: &mut Form<'_, '_>, setting: &Setting<Self>) {
        form.begin_row_of(setting);
        match setting.control.choice {
            ChoiceControl::DropDown => form.drop_down_of(self),
            ChoiceControl::Radios => form.radios_of(self),
            ChoiceControl::Slider { ends: [first, last] } => {
                form.slider(self, [&first.to_string(), &last.to_string()]);
            }
        }
    }
}

/// What has been typed into a dialog's number fields, which may be no number yet.
#[derive(Default)]
pub struct TypedNumbers(Vec<TypedNumber>);

struct TypedNumber {
    key: &'static str,
    name: Label,
    field: NumberField,
}

impl TypedNumbers {
    /// Objects to the first field that holds no number within its range.
    pub fn check(&self) -> Result<(), BadField> {
        for number in &self.0 {
            number.field.value(number.name)?;
        }
        Ok(())
    }

    /// Another control has changed the setting, so its field must show the new value.
    pub fn forget<T>(&mut self, setting: &Setting<T>) {
        self.0.retain(|number| number.key != setting.key);
    }

    fn of<T>(&mut self, setting: &Setting<T>, value: u32) -> &mut TypedNumber {
        if let Some(index) = self.0.iter().position(|number| number.key == setting.key) {
            return &mut self.0[index];
        }
        let control = setting.control;
        let range = setting.range().expect("the setting is a number");
        let range = *range.start() as u32..=*range.end() as u32;
        self.0.push_mut(TypedNumber {
            key: setting.key,
            name: control.name.or(control.label).expect("a number in a form has a label"),
            field: NumberField::new(value, range).in_steps_of(control.step),
        })
    }
}

impl Form<'_, '_> {
    pub fn setting<T: Pickable>(&mut self, setting: &Setting<T>, value: &mut T) {
        value.show(self, setting);
    }

    /// The `value` follows what is typed while that is within the range. The dialog's outcome
    /// must `check` the `typed` numbers.
    pub fn number_setting<T: Copy + TryFrom<u32> + TryInto<u32>>(
        &mut self,
        setting: &Setting<T>,
        value: &mut T,
        typed: &mut TypedNumbers,
    ) {
        let number = typed.of(setting, (*value).try_into().unwrap_or_default());
        self.begin_row_of(setting);
        self.number(&mut number.field);
        if let Some(unit) = setting.control.unit {
            self.words(&unit.to_string());
        }
        if let Ok(typed_value) = number.field.value(number.name)
            && let Ok(typed_value) = T::try_from(typed_value)
        {
            *value = typed_value;
        }
    }

    fn begin_row_of<T>(&mut self, setting: &Setting<T>) {
        if let Some(label) = setting.control.label {
            self.row(&label.to_string());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Size;
    use crate::ui::shell::robot::{Robot, TEST_INFO};
    use crate::ui::{GameInfo, Key, Pane, Program, Ui, WindowSpec};
    use std::time::Instant;

    const ROWS: Setting<usize> = Setting::number("rows", || 9, 4..=19).label(Label("field-rows"));

    struct Sample {
        rows: usize,
        typed: TypedNumbers,
    }

    impl Program for Sample {
        fn info(&self) -> &'static GameInfo {
            &TEST_INFO
        }

        fn window(&self, pane: Pane) -> Option<WindowSpec> {
            Some(match pane {
                Pane::Main => WindowSpec::fixed(Label("command-games"), Size::new(300, 200)),
                Pane::Dialog => WindowSpec::form(Label("command-settings")),
            })
        }

        fn show(&mut self, _: Pane, ui: &mut Ui<'_>) {
            let mut form = Form::begin(ui);
            form.number_setting(&ROWS, &mut self.rows, &mut self.typed);
            if form.button("Smallest") {
                self.rows = 4;
                self.typed.forget(&ROWS);
            }
            form.end("Go", self.typed.check().map_err(Into::into));
        }
    }

    #[test]
    fn a_number_follows_what_is_typed_and_is_objected_to_outside_its_range() {
        let sample = Sample { rows: 9, typed: TypedNumbers::default() };
        let mut robot = Robot::running(sample, Instant::now());
        robot.tick(0);
        robot.press(&[Key::Control('a')]);
        robot.write("13");
        assert_eq!(robot.driver.program.rows, 13);

        robot.press(&[Key::Control('a')]);
        robot.write("20");
        robot.expect("from 4 to 19");
        assert_eq!(robot.driver.program.rows, 13);

        robot.click("Smallest");
        assert!(!robot.text().contains("from 4 to 19"));
        assert_eq!(robot.driver.program.rows, 4);
    }
}
