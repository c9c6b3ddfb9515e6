//! Sets of cards: the list that names them, folders of pictures, word lists, lessons, and their files.

mod album;
mod artwork;
mod copies;
pub mod draft;
mod draft_saving;
mod draft_text;
mod error;
mod fields;
mod lessons;
mod list;
mod loading;
mod named_picture;
mod names;
mod opening;
mod origin;
mod pairs;
mod picture_set;
pub mod printing;
mod source;
mod store;
#[cfg(test)]
pub mod tests;
mod word_list;

pub use error::SetError;
pub use lessons::{Lesson, Span};
pub use list::SetList;
pub use named_picture::{Content, Flaw, NamedPicture};
pub use opening::OpenedSets;
pub use origin::{Origin, Reading};
pub use pairs::{ANSWER_BACK, LIST_ENDINGS};
pub use picture_set::{Kind, PictureSet};
