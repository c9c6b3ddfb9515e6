//! What the generators of picture sets share.

pub mod set_folder;
pub mod xpm;
