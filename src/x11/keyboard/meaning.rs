//! What a key's symbol means, after any dead key before it.

use crate::ui::{Event, Key};
use unicode_normalization::char::compose;
use x11rb::protocol::xproto::KeyButMask;
use xkeysym::Keysym;

#[derive(Debug, Default)]
pub struct Typist {
    /// The combining accent of a dead key that waits for its letter.
    accent: Option<char>,
}

impl Typist {
    pub fn press(&mut self, symbol: Keysym, state: KeyButMask, is_alt_held: bool) -> Option<Event> {
        if symbol.is_modifier_key() {
            return None;
        }
        let accent = std::mem::replace(&mut self.accent, combining_accent(symbol));
        let key = match named_key(symbol) {
            Some(key) => key,
            None if is_alt_held => return None,
            None => {
                let letter = symbol.key_char().filter(|letter| !letter.is_control())?;
                if state.contains(KeyButMask::CONTROL) {
                    Key::Control(letter.to_ascii_lowercase())
                } else {
                    let letter = if state.contains(KeyButMask::LOCK) {
                        with_caps_lock(letter, state)
                    } else {
                        letter
                    };
                    Key::Char(accent.and_then(|accent| compose(letter, accent)).unwrap_or(letter))
                }
            }
        };
        Some(Event::Key { key, shift: state.contains(KeyButMask::SHIFT) })
    }
}

fn with_caps_lock(letter: char, state: KeyButMask) -> char {
    if state.contains(KeyButMask::SHIFT) {
        recased(letter, letter.to_lowercase())
    } else {
        recased(letter, letter.to_uppercase())
    }
}

/// A letter such as ß has no single counterpart, and stays as it is.
pub fn recased(letter: char, mut other: impl ExactSizeIterator<Item = char>) -> char {
    other.next().filter(|_| other.len() == 0).unwrap_or(letter)
}

fn named_key(symbol: Keysym) -> Option<Key> {
    Some(match symbol {
        Keysym::Left | Keysym::KP_Left => Key::Left,
        Keysym::Right | Keysym::KP_Right => Key::Right,
        Keysym::Up | Keysym::KP_Up => Key::Up,
        Keysym::Down | Keysym::KP_Down => Key::Down,
        Keysym::Home | Keysym::KP_Home => Key::Home,
        Keysym::End | Keysym::KP_End => Key::End,
        Keysym::Prior | Keysym::KP_Prior => Key::PageUp,
        Keysym::Next | Keysym::KP_Next => Key::PageDown,
        Keysym::Tab | Keysym::ISO_Left_Tab => Key::Tab,
        Keysym::Return | Keysym::KP_Enter | Keysym::Linefeed => Key::Enter,
        Keysym::Delete | Keysym::KP_Delete => Key::Delete,
        Keysym::Insert | Keysym::KP_Insert => Key::Insert,
        Keysym::Escape => Key::Escape,
        Keysym::BackSpace => Key::Backspace,
        Keysym::F1 => Key::F1,
        _ => return None,
    })
}

fn combining_accent(symbol: Keysym) -> Option<char> {
    Some(match symbol {
        Keysym::dead_grave => '\u{300}',
        Keysym::dead_acute => '\u{301}',
        Keysym::dead_circumflex => '\u{302}',
        Keysym::dead_tilde => '\u{303}',
        Keysym::dead_macron => '\u{304}',
        Keysym::dead_breve => '\u{306}',
        Keysym::dead_abovedot => '\u{307}',
        Keysym::dead_diaeresis => '\u{308}',
        Keysym::dead_abovering => '\u{30a}',
        Keysym::dead_doubleacute => '\u{30b}',
        Keysym::dead_caron => '\u{30c}',
        Keysym::dead_cedilla => '\u{327}',
        Keysym::dead_ogonek => '\u{328}',
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    const SHIFT: u16 = 1;
    const LOCK: u16 = 2;
    const CONTROL: u16 = 4;

    fn keys_for(presses: &[(Keysym, u16)]) -> Vec<Key> {
        let mut typist = Typist::default();
        let key = |event: Event| if let Event::Key { key, .. } = event { Some(key) } else { None };
        presses
            .iter()
            .filter_map(|&(symbol, state)| typist.press(symbol, state.into(), false))
            .filter_map(key)
            .collect()
    }

    #[test]
    fn caps_lock_and_control_change_a_letter() {
        assert_eq!(
            keys_for(&[(Keysym::r, LOCK), (Keysym::V, LOCK | SHIFT), (Keysym::V, CONTROL | SHIFT)]),
            [Key::Char('R'), Key::Char('v'), Key::Control('v')]
        );
    }

    #[test]
    fn a_dead_key_accents_the_next_letter() {
        let presses = [Keysym::dead_caron, Keysym::Shift_L, Keysym::R, Keysym::r];
        assert_eq!(keys_for(&presses.map(|symbol| (symbol, 0))), ['Ř', 'r'].map(Key::Char));
    }
}
