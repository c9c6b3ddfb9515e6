//! Picture sets: the list that names them, and their files.

mod fields;
mod list;
mod names;
mod picture_set;
mod store;
#[cfg(test)]
mod tests;

pub use list::SetList;
pub use picture_set::PictureSet;
