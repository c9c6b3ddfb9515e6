//! A setting as an option, and the settings that a command line gives.

use super::setting::{Value, Values};
use super::{Row, Setting, SettingsTable};
use crate::keep::Fields;
use crate::messages::AnyError;
use clap::builder::{BoolValueParser, Resettable, Str, TypedValueParser};
use clap::error::ErrorKind;
use clap::parser::ValueSource;
use clap::{Arg, ArgAction, ArgMatches, Args, Command, FromArgMatches, Id, value_parser};

#[derive(Clone, Copy)]
pub(super) struct OptionText {
    value_name: &'static str,
    help: &'static str,
    tells_default: bool,
}

impl<T> Setting<T> {
    /// `-help` adds the default to the `help`.
    pub const fn option(mut self, value_name: &'static str, help: &'static str) -> Self {
        self.option = Some(OptionText { value_name, help, tells_default: true });
        self
    }

    /// For a default that goes without saying, or that the `help` tells in its own words.
    pub const fn option_hiding_default(
        mut self,
        value_name: &'static str,
        help: &'static str,
    ) -> Self {
        self.option = Some(OptionText { value_name, help, tells_default: false });
        self
    }
}

impl Setting<bool> {
    /// An option that takes no value, and turns the setting on.
    pub const fn flag(self, help: &'static str) -> Self {
        self.option_hiding_default("", help)
    }
}

impl<T: Value> Setting<T> {
    /// Its option, whose value is a `String` as a settings file would have it.
    pub fn arg(&self) -> Arg {
        let text = self.option.expect("the row declares an option");
        let mut arg = Arg::new(self.key).long(self.key).help(text.help);
        if let Values::Switch = self.values {
            let parser = BoolValueParser::new().map(|is_on| is_on.to_string());
            return arg.action(ArgAction::SetTrue).value_parser(parser);
        }
        arg = arg.value_name(text.value_name);
        if text.tells_default {
            arg = arg.default_value(self.default_value().to_string());
        }
        match self.range() {
            Some(range) => {
                arg.value_parser(value_parser!(i64).range(range).map(|number| number.to_string()))
            }
            None => arg.value_parser(as_written::<T>),
        }
    }
}

fn as_written<T: Value>(text: &str) -> Result<String, String> {
    match text.parse::<T>() {
        Ok(value) => Ok(value.to_string()),
        Err(cause) => Err(Into::<AnyError>::into(cause).to_string()),
    }
}

/// For the `command` attribute of a program's options.
pub trait SettingOptions {
    /// Adds those of the `options` that the command lacks, in front of the option `next_id`.
    fn settings_before(self, next_id: &str, options: impl IntoIterator<Item = Arg>) -> Self;
}

impl SettingOptions for Command {
    fn settings_before(mut self, next_id: &str, options: impl IntoIterator<Item = Arg>) -> Self {
        let ids: Vec<Id> = self.get_arguments().map(|arg| arg.get_id().clone()).collect();
        let place = ids.iter().position(|id| id == next_id).expect("the next option exists");
        let previous = self.get_arguments().take(place).last();
        let heading = previous.and_then(Arg::get_help_heading).map(str::to_owned).map(Str::from);
        for option in options {
            if !ids.contains(option.get_id()) {
                self = self.arg(option.help_heading(Resettable::from(heading.clone())));
            }
        }
        // Clap cannot insert an option, but moves one that is changed to the end.
        for id in &ids[place..] {
            self = self.mut_arg(id, |arg| arg);
        }
        let mut order = 0..;
        self.mut_args(|arg| arg.display_order(Resettable::from(order.next())))
    }
}

/// Among a program's options, the settings of the table `S` that its command line gives. It adds
/// no options, since `settings_before` puts each in its place.
#[derive(Debug)]
pub struct Given<S> {
    /// Only those that were given.
    pub fields: Fields,
    /// With the defaults of the others.
    pub settings: S,
}

impl<S: SettingsTable> FromArgMatches for Given<S> {
    fn from_arg_matches(matches: &ArgMatches) -> Result<Self, clap::Error> {
        let mut fields = Fields::default();
        for option in S::options() {
            let key = option.get_id().as_str();
            if is_given(matches, key)
                && let Some(text) = matches.get_one::<String>(key)
            {
                fields.set(key, text.clone());
            }
        }
        let settings = S::read(&fields)
            .map_err(|error| clap::Error::raw(ErrorKind::ValueValidation, error))?;
        Ok(Self { fields, settings })
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        *self = Self::from_arg_matches(matches)?;
        Ok(())
    }
}

impl<S: SettingsTable> Args for Given<S> {
    fn augment_args(command: Command) -> Command {
        command
    }

    fn augment_args_for_update(command: Command) -> Command {
        command
    }
}

/// Whether the command line has this option, which the program need not know.
pub fn is_given(matches: &ArgMatches, id: &str) -> bool {
    let is_known = matches.ids().any(|known| known == id);
    is_known && matches.value_source(id) == Some(ValueSource::CommandLine)
}
