//! Screens, frames, widgets and the theme. Nothing here knows of X11 or of any one game.

mod controls;
mod damage;
mod dialog;
mod event;
mod file_chooser;
mod frame;
mod help;
mod painter;
#[cfg(test)]
pub mod robot;
mod screen;
mod stage;
mod theme;
mod widgets;
mod wording;

pub use controls::{Controls, Touch, Ui};
pub use damage::Damage;
pub use dialog::Answer;
pub use event::{Event, Key};
pub use file_chooser::{FileChooser, Purpose};
pub use frame::{Content, Frame, Item, Sprite};
pub use help::{Help, HelpDialog};
pub use painter::{Align, Panel};
pub use screen::{ANIMATION_STEP, Pane, Screen, WindowSpec};
pub use stage::Stage;
pub use theme::{ColorChoices, Style, Swatch, Theme};
pub use widgets::{Items, NumberField, Scroll, TextField, bars_height};
pub use wording::{counted, sentence};
