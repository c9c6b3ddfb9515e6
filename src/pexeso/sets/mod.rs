//! Picture sets: the list that names them, folders of one's own pictures, and their files.

mod album;
mod copies;
mod error;
mod fields;
mod list;
mod named_picture;
mod names;
mod origin;
mod picture_set;
mod source;
mod store;
#[cfg(test)]
mod tests;

pub use error::SetError;
pub use list::SetList;
pub use named_picture::{Flaw, NamedPicture};
pub use origin::Origin;
pub use picture_set::PictureSet;
