//! What the buttons and keys ask for.

use crate::ui::Key;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    NewGame,
    Settings,
    Open,
    Save,
    Help,
    Quit,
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
}

pub const TOOLBAR: [(Command, &str, Key); 6] = [
    (Command::NewGame, "New game", Key::Control('n')),
    (Command::Settings, "Settings", Key::Control(',')),
    (Command::Open, "Open", Key::Control('o')),
    (Command::Save, "Save", Key::Control('s')),
    (Command::Help, "Help", Key::F1),
    (Command::Quit, "Quit", Key::Control('q')),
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
        _ => return None,
    })
}
