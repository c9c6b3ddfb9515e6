//! The dialogs that the games share.

pub mod clock_fields;
mod encoding;
pub mod file_chooser;
pub mod file_dialog;
pub mod footer;
pub mod game_list;
pub mod games;
pub mod help;
pub mod picture_dialog;
pub mod question;
pub mod resume;
pub mod save_question;
