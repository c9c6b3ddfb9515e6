//! Screens, frames, widgets and the theme. Nothing here knows of X11 or of any one game.

mod collection;
mod dialogs;
mod drawing;
mod form;
mod input;
mod library;
pub mod shell;
mod study;
mod view;
mod widgets;

pub use dialogs::clock_fields::ClockFields;
pub use dialogs::engine::{EngineDialog, EngineProtocol};
pub use dialogs::guests::ConnectionRequest;
pub use dialogs::help::Help;
pub use dialogs::question::Question;
pub use dialogs::thumbnails::{Thumbnail, Thumbnails};
pub use dialogs::waiting_guests::WaitingGuest;
pub use drawing::damage::Damage;
pub use drawing::frame::{Content, Frame, Item, Sprite};
pub use drawing::theme::{ColorChoices, Style, Swatch, Theme};
pub use drawing::window::{ANIMATION_STEP, GameFiles, GameInfo, Pane, WindowSpec};
pub use form::{Form, Room, TypedNumbers};
pub use input::controls::{Controls, Ui};
pub use input::event::{Button, Clip, Event, Key, MAX_PASTE_BYTES, Request};
pub use input::touch::Touch;
pub use library::person_field::PersonField;
pub use library::pupil_table::PupilTable;
pub use library::result_titles;
pub use shell::any_game::AnyGame;
pub use shell::badge::Identity;
pub use shell::dialog::{Answer, Dialog, DialogState, DraftFate, Prompt, Reply};
pub use shell::dropped_files::{DropError, DroppedFiles, MAX_DROP_BYTES};
pub use shell::failure::Failure;
pub use shell::file_request::{FileRequest, IfExists};
pub use shell::file_work::FileWork;
pub use shell::keeping::Keeping;
pub use shell::page::Page;
pub use shell::running_game::RunningGame;
pub use shell::seat_assignments::HOST;
pub use shell::switcher::{GameEntry, GameSwitcher, SharedWindow};
pub use shell::window_driver::{Program, WindowDriver};
pub use study::{
    Areas, Pencil, Presented, StudyTable, StudyView, advice_arrows, advice_ring, shapes_of,
};
#[cfg(test)]
pub use view::command::CommandItem;
pub use view::command::{FILE_MENU, MORE_MENU, PLAY_MENU, Placing, STUDY_MENU, VIEW_MENU};
pub use view::contract::{Command, SPEAKER_ICON, View};
pub use view::session_at_seat::SessionAtSeat;
pub use view::words::{SessionWords, person_name};
pub use widgets::{
    Align, BadField, Items, NumberField, Panel, Scroll, TextArea, TextField, bars_height,
};
