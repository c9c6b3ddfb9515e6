//! The seam between a game and whatever shows it.

use crate::gfx::{Color, Size};
use crate::keep::{Fields, ResumeError};
use crate::ui::Ui;
use std::time::{Duration, Instant};

/// The time from one frame of an animation to the next.
pub const ANIMATION_STEP: Duration = Duration::from_millis(16);

/// There is one main window and at most one dialog, which is modal.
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

/// What is known of a game before it is opened.
pub struct GameInfo {
    pub program: &'static str,
    pub class: &'static str,
    pub title: &'static str,
    pub motto: &'static str,
    /// An SVG.
    pub icon: &'static str,
    pub help: &'static str,
    /// The colours that matter most to it on a screen that has few.
    pub colors: fn() -> Vec<Color>,
}

pub trait Screen {
    fn window(&self) -> WindowSpec;

    fn dialog(&self) -> Option<WindowSpec>;

    /// Lays out and draws the main window, and acts on the event that `ui` carries, if any.
    fn show(&mut self, ui: &mut Ui<'_>);

    /// Like `show`, for the dialog.
    fn show_dialog(&mut self, ui: &mut Ui<'_>);

    /// Computer players stand still behind a dialog, and while another game is shown.
    fn set_paused(&mut self, is_paused: bool);

    /// Tells the time. Called before every event, and at the deadline.
    fn advance(&mut self, now: Instant);

    /// When something next happens without the user.
    fn deadline(&self) -> Option<Instant>;

    /// What the next start should begin with.
    fn settings(&self) -> Fields;

    /// All that `resume` needs, from a person's first move in a game until its end.
    fn game_in_progress(&self) -> Option<Fields>;

    /// Whether a game has been played to its end here, and not merely opened.
    fn is_played_out(&self) -> bool;

    /// Checks a kept game, and tells of it in a sentence.
    fn describe(&self, game: &Fields) -> Result<String, ResumeError>;

    fn resume(&mut self, game: &Fields) -> Result<(), ResumeError>;
}
