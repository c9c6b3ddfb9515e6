//! Screens, frames, widgets and the theme. Nothing here knows of X11 or of any one game.

mod dialogs;
mod drawing;
mod input;
pub mod shell;
mod widgets;
mod wording;

pub use dialogs::file_chooser::{FileChooser, Purpose};
pub use dialogs::file_dialog::{FileDialog, FileOutcome};
pub use dialogs::footer::Answer;
pub use dialogs::help::Help;
pub use drawing::damage::Damage;
pub use drawing::frame::{Content, Frame, Item, Sprite};
pub use drawing::theme::{ColorChoices, Style, Swatch, Theme};
pub use input::controls::{Controls, Touch, Ui};
pub use input::event::{Button, Clip, Event, Key, Request};
pub use shell::failure::Failure;
pub use shell::host::Host;
pub use shell::screen::{ANIMATION_STEP, GameInfo, Pane, Screen, WindowSpec};
pub use shell::stage::{Program, Stage};
pub use shell::switcher::{GameEntry, Switcher};
pub use widgets::{
    Align, Items, NEW_GAME, NumberField, OPEN, Panel, SAVE, SETTINGS, Scroll, TextField, Tool,
    bars_height,
};
pub use wording::{counted, sentence};
