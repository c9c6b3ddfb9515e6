//! What the buttons and keys ask for.

use crate::ui::{Key, NEW_GAME, OPEN, SAVE, SETTINGS, Tool};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    Settings,
    Open,
    Save,
    Undo,
    Redo,
    /// Shows the position after so many moves.
    GoTo(usize),
    Hint,
    MoveNow,
    TopView,
    Flip,
    ResetView,
    Zoom(i8),
    Numbers,
    Analysis,
    Review,
    /// Goes to the worst move that the review found, and hints at the better one.
    ShowMistake,
}

pub const TOOLBAR: [(Tool, Command); 4] = [
    (NEW_GAME, Command::NewGame),
    (SETTINGS, Command::Settings),
    (OPEN, Command::Open),
    (SAVE, Command::Save),
];

pub fn for_key(key: Key) -> Option<Command> {
    Some(match key {
        Key::Char('u' | 'U') | Key::Control('z') => Command::Undo,
        Key::Char('y' | 'Y') | Key::Control('y') => Command::Redo,
        Key::Home => Command::GoTo(0),
        Key::End => Command::GoTo(usize::MAX),
        Key::Char('h' | 'H') => Command::Hint,
        Key::Char('m' | 'M') => Command::MoveNow,
        Key::Char('t' | 'T') => Command::TopView,
        Key::Char('f' | 'F') => Command::Flip,
        Key::Char('r' | 'R') => Command::ResetView,
        Key::Char('+' | '=') | Key::PageUp => Command::Zoom(1),
        Key::Char('-') | Key::PageDown => Command::Zoom(-1),
        Key::Char('n' | 'N') => Command::Numbers,
        Key::Char('a' | 'A') => Command::Analysis,
        Key::Char('v' | 'V') => Command::Review,
        Key::Char('b' | 'B') => Command::ShowMistake,
        _ => return None,
    })
}
