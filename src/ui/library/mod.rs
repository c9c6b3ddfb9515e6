//! The library's dialogs, which are the same in all four games.

mod game_lines;
pub mod my_games;
pub mod offer;
pub mod people_dialog;
pub mod person_chooser;
pub mod person_field;
pub mod pupil_table;
pub mod result_titles;
pub mod trouble;
