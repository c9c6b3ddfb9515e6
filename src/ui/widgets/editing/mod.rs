//! The editing that every field and note shares.

mod boundaries;
mod command;
mod editor;
mod history;
mod input;
mod line;
mod motion;
mod painting;
#[cfg(test)]
mod tests;
mod wrapping;

pub(super) use editor::{Editor, Letters};
pub(super) use line::{Layout, Line, OneLine};
pub(super) use wrapping::Wrapping;
