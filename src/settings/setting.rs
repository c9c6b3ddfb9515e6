//! One setting: its key, its default, and the values that it takes.

use super::Row;
use super::control::Control;
use super::options::OptionText;
use crate::files::InputError;
use crate::keep::Fields;
use crate::messages::{AnyError, number_in};
use clap::Arg;
use std::fmt::Display;
use std::ops::RangeInclusive;
use std::str::FromStr;

/// Files and options have a value as it displays.
pub trait Value: Display + FromStr<Err: Into<AnyError>> + 'static {}

impl<T: Display + FromStr<Err: Into<AnyError>> + 'static> Value for T {}

pub struct Setting<T> {
    /// The name of its line in a file, and of its option.
    pub key: &'static str,
    pub(super) default: fn() -> T,
    pub(super) values: Values<T>,
    pub(super) option: Option<OptionText>,
    pub control: Control,
}

pub(super) enum Values<T> {
    Switch,
    Numbers {
        range: RangeInclusive<T>,
        widen: fn(&T) -> i64,
    },
    /// Whatever the type can parse.
    Any,
}

impl<T> Setting<T> {
    /// For a choice, and for any type that checks its own text.
    pub const fn new(key: &'static str, default: fn() -> T) -> Self {
        Self::of(key, default, Values::Any)
    }

    pub const fn number(key: &'static str, default: fn() -> T, range: RangeInclusive<T>) -> Self
    where
        T: Copy + TryInto<i64>,
    {
        let widen = |&number: &T| number.try_into().unwrap_or(i64::MAX);
        Self::of(key, default, Values::Numbers { range, widen })
    }

    const fn of(key: &'static str, default: fn() -> T, values: Values<T>) -> Self {
        Self { key, default, values, option: None, control: Control::PLAIN }
    }

    /// Only a number has one.
    pub fn range(&self) -> Option<RangeInclusive<i64>> {
        let Values::Numbers { range, widen } = &self.values else { return None };
        Some(widen(range.start())..=widen(range.end()))
    }
}

impl Setting<bool> {
    pub const fn off(key: &'static str) -> Self {
        Self::of(key, || false, Values::Switch)
    }

    pub const fn on(key: &'static str) -> Self {
        Self::of(key, || true, Values::Switch)
    }
}

impl<T: Value> Setting<T> {
    fn parse(&self, text: &str) -> Result<T, AnyError> {
        if let Some(range) = self.range() {
            number_in(text, range)?;
        }
        match self.values {
            Values::Switch => text.to_lowercase().parse().map_err(Into::into),
            Values::Numbers { .. } | Values::Any => text.parse().map_err(Into::into),
        }
    }
}

impl<T: Value> Row<T> for Setting<T> {
    fn default_value(&self) -> T {
        (self.default)()
    }

    fn write(&self, value: &T, fields: &mut Fields) {
        fields.set(self.key, value.to_string());
    }

    fn read(&self, fields: &Fields) -> Result<T, InputError> {
        if fields.text(self.key).is_none() {
            return Ok(self.default_value());
        }
        fields.read(self.key, |text| self.parse(text))
    }

    fn options(&self) -> Vec<Arg> {
        match self.option {
            Some(_) => vec![self.arg()],
            None => Vec::new(),
        }
    }
}
