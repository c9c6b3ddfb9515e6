//! The dialogs that the games share.

pub mod clock_fields;
pub mod consent;
pub mod encoding;
pub mod export;
pub mod file_chooser;
pub mod file_dialog;
pub mod footer;
pub mod game_list;
pub mod games;
pub mod guests;
pub mod help;
pub mod language;
pub mod question;
pub mod reading;
pub mod waiting_guests;
