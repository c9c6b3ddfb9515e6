//! What a window is, before anything is drawn in it.

use crate::files::FileError;
use crate::gfx::{Color, Size};
use crate::messages::Label;
use serde::{Deserialize, Serialize};
use std::path::Path;
use std::time::Duration;

/// The time from one frame of an animation to the next.
pub const ANIMATION_STEP: Duration = Duration::from_millis(16);

/// There is one main window, and one for the dialog on top of the stack, which is modal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Pane {
    Main,
    Dialog,
}

/// Sizes are in layout units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSpec {
    /// A dialog with another title is another dialog.
    pub title: Label,
    pub size: Size,
    /// The least that the layout needs. In a smaller window everything shrinks.
    pub compact: Size,
}

impl WindowSpec {
    pub const fn new(title: Label, size: Size, compact: Size) -> Self {
        Self { title, size, compact }
    }

    /// For a dialog, whose `Form` the driver measures.
    pub(in crate::ui) const fn form(title: Label) -> Self {
        Self::fixed(title, Size::new(0, 0))
    }

    pub(in crate::ui) fn is_form(self) -> bool {
        self == Self::form(self.title)
    }

    /// One whose layout needs all of its size.
    pub const fn fixed(title: Label, size: Size) -> Self {
        Self::new(title, size, size)
    }
}

/// What is known of a game before it is opened.
pub struct GameInfo {
    pub program: &'static str,
    pub class: &'static str,
    pub title: Label,
    pub motto: Label,
    /// An SVG.
    pub icon: &'static str,
    /// The colours that matter most to it on a screen that has few.
    pub colors: fn() -> Vec<Color>,
    pub files: Option<GameFiles>,
}

/// The files that open in a game, whichever game they are dropped on.
pub struct GameFiles {
    pub endings: &'static [&'static str],
    /// Whether a file will open. One that will not is no reason to leave the game that is shown.
    pub check: fn(&Path) -> Result<(), FileError>,
}
