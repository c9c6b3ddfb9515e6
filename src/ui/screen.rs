//! The seam between a game and whatever shows it.

use super::Ui;
use crate::gfx::Size;
use std::time::{Duration, Instant};

/// The time from one frame of an animation to the next.
pub const ANIMATION_STEP: Duration = Duration::from_millis(16);

/// A screen has one main window and at most one dialog, which is modal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pane {
    Main,
    Dialog,
}

/// Sizes are in layout units.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct WindowSpec {
    /// A dialog with another title is another dialog.
    pub title: &'static str,
    pub size: Size,
    /// The least that the layout needs. In a smaller window everything shrinks.
    pub compact: Size,
}

pub trait Screen {
    /// The window that `pane` should be now. Without a main window, the program ends.
    fn window(&self, pane: Pane) -> Option<WindowSpec>;

    /// Lays out and draws `pane`, and acts on the event that `ui` carries, if any.
    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>);

    /// Tells the time. Called before every event, and at the deadline.
    fn advance(&mut self, now: Instant);

    /// When something next happens without the user.
    fn deadline(&self) -> Option<Instant>;
}
