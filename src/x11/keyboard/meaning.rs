//! What a key's symbol means.

use crate::ui::Key;
use x11rb::protocol::xproto::KeyButMask;
use xkeysym::Keysym;

pub fn with_caps_lock(symbol: Keysym, state: KeyButMask) -> Keysym {
    let symbol = kbvm::Keysym(symbol.raw());
    Keysym::new(match (state.contains(KeyButMask::LOCK), state.contains(KeyButMask::SHIFT)) {
        (false, _) => symbol.0,
        (true, false) => symbol.to_uppercase().0,
        (true, true) => symbol.to_lowercase().0,
    })
}

pub fn named_key(symbol: Keysym) -> Option<Key> {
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
        Keysym::F10 => Key::F10,
        Keysym::F11 => Key::F11,
        _ => return None,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn caps_lock_changes_a_letter_and_shift_changes_it_back() {
        assert_eq!(with_caps_lock(Keysym::rcaron, KeyButMask::LOCK), Keysym::Rcaron);
        assert_eq!(with_caps_lock(Keysym::V, KeyButMask::LOCK | KeyButMask::SHIFT), Keysym::v);
    }
}
