//! The dialogs that the games share.

pub mod clock_fields;
pub mod consent;
pub mod drop_refusal;
pub mod encoding;
pub mod engine;
pub mod file_chooser;
pub mod game_list;
pub mod games;
pub mod guests;
pub mod help;
pub mod language;
pub mod question;
pub mod thumbnails;
pub mod waiting_guests;
