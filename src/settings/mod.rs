//! Settings that are declared once. A row gives a setting its default, its line in a settings file
//! or a kept game, its option and its control in a form.

#[macro_use]
mod macros;

mod control;
pub mod engine;
mod look;
mod options;
mod row;
mod setting;
pub mod shared;
#[cfg(test)]
mod tests;

pub use control::ChoiceControl;
pub use look::Look;
pub use options::{Given, SettingOptions, is_given};
pub use row::{Nested, Row, SettingsTable};
pub use setting::Setting;
