//! The core protocol's keyboard map, which is all there is without XKB.

use super::meaning::with_caps_lock;
use x11rb::protocol::xproto::{GetKeyboardMappingReply, GetModifierMappingReply, KeyButMask};
use xkeysym::Keysym;

/// Where XKB servers put a key's AltGr symbols in the core map.
const ALT_GR_COLUMN: usize = 4;
const MODE_SWITCH_COLUMN: usize = 2;

#[derive(Debug, Default)]
pub struct CoreMap {
    first_code: u8,
    /// The symbols of each key, from `first_code` on.
    keys: Vec<Vec<Keysym>>,
    /// The key codes of each of the eight modifiers.
    modifiers: Vec<Vec<u8>>,
}

impl CoreMap {
    pub fn new(
        first_code: u8,
        keys: &GetKeyboardMappingReply,
        modifiers: &GetModifierMappingReply,
    ) -> Self {
        let symbols = |key: &[u32]| key.iter().copied().map(Keysym::new).collect();
        Self {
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
        }
    }

    fn symbols(&self, code: u8) -> &[Keysym] {
        code.checked_sub(self.first_code)
            .and_then(|index| self.keys.get(usize::from(index)))
            .map_or(&[], Vec::as_slice)
    }

    /// Whether the modifier that `symbol`'s key sets is part of `state`.
    pub fn is_held(&self, symbol: Keysym, state: KeyButMask) -> bool {
        let active =
            self.modifiers.iter().enumerate().filter(|(bit, _)| u16::from(state) >> bit & 1 == 1);
        active.flat_map(|(_, codes)| codes).any(|&code| self.symbols(code).contains(&symbol))
    }

    pub fn symbol(&self, code: u8, state: KeyButMask) -> Option<Keysym> {
        let at = |column: usize| {
            self.symbols(code).get(column).copied().filter(|&symbol| symbol != Keysym::NoSymbol)
        };
        let chooses = |modifier, column| self.is_held(modifier, state) && at(column).is_some();
        let column = if chooses(Keysym::ISO_Level3_Shift, ALT_GR_COLUMN) {
            ALT_GR_COLUMN
        } else if chooses(Keysym::Mode_switch, MODE_SWITCH_COLUMN) {
            MODE_SWITCH_COLUMN
        } else {
            0
        };
        let plain = at(column)?;
        let capital = || with_caps_lock(plain, KeyButMask::LOCK);
        let shifted = at(column + 1).unwrap_or_else(capital);
        let is_num_locked = shifted.is_keypad_key() && self.is_held(Keysym::Num_Lock, state);
        Some(if state.contains(KeyButMask::SHIFT) != is_num_locked { shifted } else { plain })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const NONE: Keysym = Keysym::NoSymbol;
    const SHIFT: u16 = 1;
    const NUM_LOCK: u16 = 8;
    const ALT_GR: u16 = 16;

    #[test]
    fn modifiers_choose_the_symbol() {
        let keys = vec![
            vec![Keysym::r, NONE],
            vec![Keysym::v, Keysym::V, NONE, NONE, Keysym::at],
            vec![Keysym::KP_Left, Keysym::KP_4],
            vec![Keysym::Num_Lock],
            vec![Keysym::ISO_Level3_Shift],
        ];
        let map = CoreMap {
            first_code: 0,
            keys,
            modifiers: vec![vec![], vec![], vec![], vec![3], vec![4]],
        };
        for (code, state, symbol) in [
            (0, 0, Keysym::r),
            (0, SHIFT, Keysym::R),
            (1, ALT_GR, Keysym::at),
            (0, ALT_GR, Keysym::r),
            (2, 0, Keysym::KP_Left),
            (2, NUM_LOCK, Keysym::KP_4),
        ] {
            assert_eq!(map.symbol(code, state.into()), Some(symbol));
        }
        assert_eq!(map.symbol(200, KeyButMask::SHIFT), None);
    }
}
