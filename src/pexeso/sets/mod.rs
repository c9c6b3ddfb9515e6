//! Sets of cards: the list that names them, folders of pictures, word lists, lessons, and their files.

mod about;
mod album;
mod artwork;
mod column_languages;
mod copies;
pub mod draft;
mod draft_saving;
mod draft_text;
mod error;
mod fields;
mod lessons;
mod list;
mod list_columns;
mod list_exports;
mod list_header;
mod list_warnings;
mod loading;
mod my_sets;
#[cfg(test)]
mod my_sets_tests;
mod named_picture;
mod names;
mod opening;
mod origin;
mod originals;
mod pairs;
mod pasted;
mod picture_set;
mod picture_words;
pub mod printing;
mod source;
mod store;
#[cfg(test)]
pub mod tests;
mod word_list;
#[cfg(test)]
mod word_list_tests;

pub use column_languages::ColumnLanguages;
pub use error::SetError;
pub use lessons::{Alphabet, ClockStep, Lesson, Span};
pub use list::SetList;
pub use list_columns::Columns;
pub use my_sets::{Listing, MySets};
pub use named_picture::{Content, Flaw, NamedPicture};
pub use opening::OpenedSets;
pub use origin::{Origin, Reading};
pub use pairs::{ANSWER_BACK, LIST_ENDINGS};
pub use pasted::MAX_NAME_LETTERS;
pub use picture_set::{Kind, PictureSet};
pub use word_list::{Fate, ListRow, WordList};
