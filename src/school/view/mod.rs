//! The school as a page of the main window.

mod chapter_list;
mod class_dialog;
mod classroom;
mod layout;
mod mistakes_dialog;
mod page;
mod rating_plot;
mod sign;

pub use classroom::{BoardInput, Classroom};
pub use mistakes_dialog::MistakesDialog;
pub use page::SchoolPage;
