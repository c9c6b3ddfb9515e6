//! Turns key presses into keys and text, using the core protocol's keyboard map.

use crate::ui::{Event, Key};
use anyhow::Result;
use unicode_normalization::char::compose;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{ConnectionExt, KeyButMask};
use xkeysym::Keysym;

/// Where XKB servers put a key's AltGr symbols in the core map.
const ALT_GR_COLUMN: usize = 4;
const MODE_SWITCH_COLUMN: usize = 2;

#[derive(Debug, Default)]
pub struct Keyboard {
    first_code: u8,
    /// The symbols of each key, from `first_code` on.
    keys: Vec<Vec<Keysym>>,
    /// The key codes of each of the eight modifiers.
    modifiers: Vec<Vec<u8>>,
    /// The combining accent of a dead key that waits for its letter.
    accent: Option<char>,
}

impl Keyboard {
    pub fn fetch(connection: &impl Connection) -> Result<Self> {
        let (first_code, last_code) =
            (connection.setup().min_keycode, connection.setup().max_keycode);
        let keys = connection.get_keyboard_mapping(first_code, last_code - first_code + 1)?;
        let modifiers = connection.get_modifier_mapping()?.reply()?;
        let keys = keys.reply()?;
        let symbols = |key: &[u32]| key.iter().copied().map(Keysym::new).collect();
        Ok(Self {
            first_code,
            keys: keys
                .keysyms
                .chunks(usize::from(keys.keysyms_per_keycode).max(1))
                .map(symbols)
                .collect(),
            modifiers: modifiers
                .keycodes
                .chunks(usize::from(modifiers.keycodes_per_modifier()).max(1))
                .map(Vec::from)
                .collect(),
            accent: None,
        })
    }

    pub fn press(&mut self, code: u8, state: KeyButMask) -> Option<Event> {
        let symbol = self.symbol(code, state).filter(|symbol| !symbol.is_modifier_key())?;
        let accent = std::mem::replace(&mut self.accent, combining_accent(symbol));
        let key = match named_key(symbol) {
            Some(key) => key,
            None if self.is_held(Keysym::Alt_L, state) => return None,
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

    fn symbols(&self, code: u8) -> &[Keysym] {
        code.checked_sub(self.first_code)
            .and_then(|index| self.keys.get(usize::from(index)))
            .map_or(&[], Vec::as_slice)
    }

    /// Whether the modifier that `symbol`'s key sets is part of `state`.
    fn is_held(&self, symbol: Keysym, state: KeyButMask) -> bool {
        let active =
            self.modifiers.iter().enumerate().filter(|(bit, _)| u16::from(state) >> bit & 1 == 1);
        active.flat_map(|(_, codes)| codes).any(|&code| self.symbols(code).contains(&symbol))
    }

    fn symbol(&self, code: u8, state: KeyButMask) -> Option<Keysym> {
        let at = |column: usize| {
            self.symbols(code).get(column).copied().filter(|&symbol| symbol != Keysym::NoSymbol)
        };
        let column =
            [(Keysym::ISO_Level3_Shift, ALT_GR_COLUMN), (Keysym::Mode_switch, MODE_SWITCH_COLUMN)]
                .into_iter()
                .find(|&(modifier, column)| self.is_held(modifier, state) && at(column).is_some())
                .map_or(0, |(_, column)| column);
        let plain = at(column)?;
        let capital = || {
            plain
                .key_char()
                .map_or(plain, |letter| Keysym::from_char(recased(letter, letter.to_uppercase())))
        };
        let shifted = at(column + 1).unwrap_or_else(capital);
        let is_num_locked = shifted.is_keypad_key() && self.is_held(Keysym::Num_Lock, state);
        Some(if state.contains(KeyButMask::SHIFT) != is_num_locked { shifted } else { plain })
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
fn recased(letter: char, mut other: impl ExactSizeIterator<Item = char>) -> char {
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

    const NONE: Keysym = Keysym::NoSymbol;
    const SHIFT: u16 = 1;
    const LOCK: u16 = 2;
    const CONTROL: u16 = 4;
    const NUM_LOCK: u16 = 8;
    const ALT_GR: u16 = 16;

    fn keys_for(presses: &[(u8, u16)]) -> Vec<Key> {
        let keys = vec![
            vec![Keysym::r, NONE],
            vec![Keysym::v, Keysym::V, NONE, NONE, Keysym::at],
            vec![Keysym::dead_acute, Keysym::dead_caron],
            vec![Keysym::KP_Left, Keysym::KP_4],
            vec![Keysym::Num_Lock],
            vec![Keysym::ISO_Level3_Shift],
        ];
        let mut keyboard = Keyboard {
            keys,
            modifiers: vec![vec![], vec![], vec![], vec![4], vec![5]],
            ..Keyboard::default()
        };
        let key = |event: Event| if let Event::Key { key, .. } = event { Some(key) } else { None };
        presses
            .iter()
            .filter_map(|&(code, state)| keyboard.press(code, state.into()))
            .filter_map(key)
            .collect()
    }

    #[test]
    fn modifiers_choose_the_symbol() {
        let presses = [
            (0, 0),
            (0, SHIFT),
            (0, LOCK),
            (1, LOCK | SHIFT),
            (1, ALT_GR),
            (0, ALT_GR),
            (3, NUM_LOCK),
        ];
        assert_eq!(keys_for(&presses), ['r', 'R', 'R', 'v', '@', 'r', '4'].map(Key::Char));
        assert_eq!(
            keys_for(&[(3, 0), (1, CONTROL | SHIFT), (200, 0)]),
            [Key::Left, Key::Control('v')]
        );
    }

    #[test]
    fn a_dead_key_accents_the_next_letter() {
        assert_eq!(keys_for(&[(2, SHIFT), (5, 0), (0, SHIFT), (0, 0)]), ['Ř', 'r'].map(Key::Char));
    }
}
