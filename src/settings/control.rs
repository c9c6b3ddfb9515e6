//! How a form shows a setting.

use super::Setting;
use crate::messages::{Choice, Label};

#[derive(Clone, Copy)]
pub struct Control {
    /// Without one, the control goes on in the form's present row.
    pub label: Option<Label>,
    pub choice: ChoiceControl,
    /// What an objection calls a number, if not by its label.
    pub name: Option<Label>,
    /// The words after a number.
    pub unit: Option<Label>,
    pub step: i32,
}

#[derive(Clone, Copy)]
pub enum ChoiceControl {
    DropDown,
    Radios,
    Slider { ends: [Label; 2] },
}

impl Control {
    pub(super) const PLAIN: Self =
        Self { label: None, choice: ChoiceControl::DropDown, name: None, unit: None, step: 1 };
}

impl<T> Setting<T> {
    pub const fn label(mut self, label: Label) -> Self {
        self.control.label = Some(label);
        self
    }

    pub const fn named_in_objections(mut self, name: Label) -> Self {
        self.control.name = Some(name);
        self
    }

    pub const fn unit(mut self, unit: Label) -> Self {
        self.control.unit = Some(unit);
        self
    }

    pub const fn in_steps_of(mut self, step: i32) -> Self {
        self.control.step = step;
        self
    }
}

impl<T: Choice> Setting<T> {
    pub const fn radios(mut self) -> Self {
        self.control.choice = ChoiceControl::Radios;
        self
    }

    pub const fn slider(mut self, first: Label, last: Label) -> Self {
        self.control.choice = ChoiceControl::Slider { ends: [first, last] };
        self
    }
}
