//! What a person does to a window.

use crate::gfx::Point;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Event {
    PointerMoved(Point),
    PointerLeft,
    Pressed(Point),
    /// A press of the middle or right button, which can drag but not click.
    Grabbed(Point),
    Released(Point),
    /// One notch of the wheel: 1 towards the user, -1 away.
    Wheel(Point, i32),
    Key {
        key: Key,
        shift: bool,
    },
    CloseRequested,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    /// A typed character, the space included.
    Char(char),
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
    F1,
}

impl Key {
    pub const SPACE: Self = Self::Char(' ');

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
