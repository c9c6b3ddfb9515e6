//! What the user is doing to one widget.

use crate::gfx::{Point, Rect};

#[derive(Clone, Copy, Debug, Default)]
pub struct Touch {
    pub(super) id: usize,
    /// The pointer, if it is over the widget.
    pub hover: Option<Point>,
    pub is_held: bool,
    pub has_focus: bool,
    pub shows_focus: bool,
    pub press: Option<Point>,
    /// Where the pointer has just been pressed, or moved to while held.
    pub drag: Option<Point>,
    /// Where the pointer is while the middle or right button holds the widget.
    pub grab: Option<Point>,
    /// Whether the button that held it has just come up, wherever the pointer is.
    pub is_let_go: bool,
    pub click: Option<Point>,
    pub middle_press: Option<Point>,
    pub right_press: Option<Point>,
    pub wheel: i32,
}

impl Touch {
    pub(super) fn idle(id: usize) -> Self {
        Self { id, ..Self::default() }
    }

    /// For a widget that shows its focus to those who use the mouse too.
    pub(in crate::ui) fn showing_focus(self) -> Self {
        Self { shows_focus: self.has_focus, ..self }
    }

    pub fn hovers_over(self, part: Rect) -> bool {
        self.hover.is_some_and(|at| part.contains(at))
    }

    pub fn presses(self, part: Rect) -> bool {
        self.press.is_some_and(|at| part.contains(at))
    }

    pub fn clicks(self, part: Rect) -> bool {
        self.click.is_some_and(|at| part.contains(at))
    }
}
