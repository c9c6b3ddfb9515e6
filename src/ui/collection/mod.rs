//! The list of a file's games as a desk: copying, moving and deleting them, and taking that back.

mod destination;
mod dialog;
mod edit;

pub(in crate::ui) use dialog::CollectionDialog;
pub(in crate::ui) use edit::Edit;
