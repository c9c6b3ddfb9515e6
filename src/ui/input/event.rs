//! What a person does to a window, and what that asks for.

use crate::gfx::Point;
use serde::{Deserialize, Serialize};

/// A longer paste arrives cut to just over this, and is refused.
pub const MAX_PASTE_BYTES: usize = 8 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Event {
    PointerMoved(Point),
    PointerLeft,
    Pressed(Point),
    /// A further press of a double or triple click. Widgets get it as `Pressed`, and can ask for
    /// `Ui::presses_in_a_row`.
    PressedAgain(Point),
    /// A press of the middle or right button, which can drag but not click.
    Grabbed(Point, Button),
    Released(Point),
    /// One notch of the wheel: 1 towards the user, -1 away.
    Wheel(Point, i32),
    Key {
        key: Key,
        shift: bool,
    },
    CloseRequested,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Button {
    Middle,
    Right,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Key {
    /// A typed character, the space included.
    Char(char),
    /// A character of a layout without Latin letters. Where only commands are taken, it is the
    /// `latin` one that its key also has.
    NonLatin {
        typed: char,
        latin: char,
    },
    /// A key with Control held, in lower case.
    Control(char),
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Tab,
    Enter,
    Escape,
    Backspace,
    Delete,
    Insert,
    /// These six edit by words, or go to the ends of a text. Elsewhere they are their plain keys.
    ControlLeft,
    ControlRight,
    ControlHome,
    ControlEnd,
    ControlBackspace,
    ControlDelete,
    F1,
    F10,
    F11,
    /// In study, where the plain arrows go through the moves, these move the board's cursor.
    ControlUp,
    ControlDown,
}

/// What a command or a widget asks of whatever shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Request {
    FullScreen,
    /// The text arrives later, as typed keys.
    Paste(Clip),
    /// The text arrives later, through `WindowDriver::paste`.
    PasteWhole(Clip),
    /// Offers the text as the clipboard and as PRIMARY.
    Copy(String),
    /// Offers selected text as PRIMARY, and leaves the clipboard as it is.
    OfferPrimary(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Clip {
    /// Whatever text is selected on the screen.
    Primary,
    Clipboard,
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');

    /// A named key as it is with Control held.
    pub fn with_control(self) -> Self {
        match self {
            Self::Left => Self::ControlLeft,
            Self::Right => Self::ControlRight,
            Self::Up => Self::ControlUp,
            Self::Down => Self::ControlDown,
            Self::Home => Self::ControlHome,
            Self::End => Self::ControlEnd,
            Self::Backspace => Self::ControlBackspace,
            Self::Delete => Self::ControlDelete,
            other => other,
        }
    }

    /// The reverse of `with_control`.
    pub fn without_control(self) -> Self {
        match self {
            Self::ControlLeft => Self::Left,
            Self::ControlRight => Self::Right,
            Self::ControlUp => Self::Up,
            Self::ControlDown => Self::Down,
            Self::ControlHome => Self::Home,
            Self::ControlEnd => Self::End,
            Self::ControlBackspace => Self::Backspace,
            Self::ControlDelete => Self::Delete,
            other => other,
        }
    }

    /// The step that an arrow key asks for.
    pub fn direction(self) -> Option<Point> {
        match self {
            Self::Left => Some(Point::new(-1, 0)),
            Self::Right => Some(Point::new(1, 0)),
            Self::Up => Some(Point::new(0, -1)),
            Self::Down => Some(Point::new(0, 1)),
            _ => None,
        }
    }
}
