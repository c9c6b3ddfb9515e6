//! Screens, frames, widgets and the theme. Nothing here knows of X11 or of any one game.

mod controls;
mod damage;
mod dialog;
mod event;
mod failure;
mod file_chooser;
mod file_dialog;
mod frame;
mod game_list;
mod games_dialog;
mod help;
mod painter;
mod parlor;
mod resume_dialog;
#[cfg(test)]
pub mod robot;
mod save_question;
mod screen;
mod stage;
mod table;
mod theme;
mod widgets;
mod wording;

pub use controls::{Controls, Touch, Ui};
pub use damage::Damage;
pub use dialog::Answer;
pub use event::{Button, Clip, Event, Key, Request};
pub use failure::Failure;
pub use file_chooser::{FileChooser, Purpose};
pub use file_dialog::{FileDialog, FileOutcome};
pub use frame::{Content, Frame, Item, Sprite};
pub use help::Help;
use help::HelpDialog;
pub use painter::{Align, Panel};
pub use parlor::{Parlor, Room};
pub use screen::{ANIMATION_STEP, Pane, Screen, Sign, WindowSpec};
pub use stage::{Program, Stage};
pub use table::Table;
pub use theme::{ColorChoices, Style, Swatch, Theme};
pub use widgets::{
    Items, NEW_GAME, NumberField, OPEN, SAVE, SETTINGS, Scroll, TextField, Tool, bars_height,
};
pub use wording::{counted, sentence};
