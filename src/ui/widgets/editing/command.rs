//! What each key does in a field or a note.

use super::editor::Letters;
use super::motion::{Hand, Motion};
use crate::ui::{Clip, Key};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditCommand {
    Type(char),
    Move(Motion),
    /// Moves the cursor's end of the selection.
    Extend(Motion),
    SelectAll,
    /// Deletes the selection, or with none this much.
    Delete(Reach),
    Clear,
    Undo,
    Redo,
    Copy,
    Cut,
    Paste(Clip),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    LetterBefore,
    LetterAfter,
    WordBefore,
    WordAfter,
}

impl EditCommand {
    pub fn of(key: Key, shift: bool, letters: Letters) -> Option<Self> {
        if let Some(motion) = motion_of(key, letters) {
            return Some(if shift { Self::Extend(motion) } else { Self::Move(motion) });
        }
        Some(match key {
            Key::Char(letter) => Self::Type(letter),
            Key::Enter if letters == Letters::ManyLines => Self::Type('\n'),
            Key::Control('a') => Self::SelectAll,
            Key::Control('u') => Self::Clear,
            Key::Control('z') if shift => Self::Redo,
            Key::Control('z') => Self::Undo,
            Key::Control('y') => Self::Redo,
            Key::Control('c') => Self::Copy,
            Key::Control('x') => Self::Cut,
            Key::Control('v') => Self::Paste(Clip::Clipboard),
            Key::Insert if shift => Self::Paste(Clip::Primary),
            Key::Backspace => Self::Delete(Reach::LetterBefore),
            Key::Delete => Self::Delete(Reach::LetterAfter),
            Key::ControlBackspace => Self::Delete(Reach::WordBefore),
            Key::ControlDelete => Self::Delete(Reach::WordAfter),
            _ => return None,
        })
    }
}

fn motion_of(key: Key, letters: Letters) -> Option<Motion> {
    Some(match key {
        Key::Left => Motion::Letter(Hand::Left),
        Key::Right => Motion::Letter(Hand::Right),
        Key::ControlLeft => Motion::Word(Hand::Left),
        Key::ControlRight => Motion::Word(Hand::Right),
        Key::Home => Motion::LineStart,
        Key::End => Motion::LineEnd,
        Key::ControlHome => Motion::TextStart,
        Key::ControlEnd | Key::Control('e') => Motion::TextEnd,
        Key::Up if letters == Letters::ManyLines => Motion::Up,
        Key::Down if letters == Letters::ManyLines => Motion::Down,
        _ => return None,
    })
}
