//! Turns key presses into keys and text, and follows changes of the layout.

mod compose;
mod core_map;
mod meaning;
mod xkb_map;

use crate::ui::Key;
use anyhow::Result;
use compose::Composer;
use core_map::CoreMap;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::cookie::Cookie;
use x11rb::protocol::xkb::{self, GetMapReply};
use x11rb::protocol::xproto::{
    ConnectionExt, GetKeyboardMappingReply, GetModifierMappingReply, KeyButMask,
};
use x11rb::rust_connection::RustConnection;
use xkb_map::{GROUP_SHIFT, XkbMap};
use xkeysym::Keysym;

/// The first key code of each row of letters on a PC, and what a US keyboard has there.
const US_ROWS: [(u8, &str); 3] = [(24, "qwertyuiop[]"), (38, "asdfghjkl;'"), (52, "zxcvbnm,./")];

type Asked<'a, Reply> = Cookie<'a, RustConnection, Reply>;

/// Maps that were asked for. They are read when a key needs them, so nothing else waits.
struct AskedMaps<'a> {
    keys: Asked<'a, GetKeyboardMappingReply>,
    modifiers: Asked<'a, GetModifierMappingReply>,
    xkb: Option<Asked<'a, GetMapReply>>,
}

pub struct Keyboard<'a> {
    connection: &'a RustConnection,
    has_xkb: bool,
    asked_maps: Option<AskedMaps<'a>>,
    core: CoreMap,
    xkb: Option<XkbMap>,
    composer: Composer,
}

impl<'a> Keyboard<'a> {
    pub fn new(connection: &'a RustConnection, locale: Option<String>) -> Result<Self> {
        let has_xkb = connection.extension_information(xkb::X11_EXTENSION_NAME)?.is_some();
        if has_xkb {
            xkb_map::subscribe(connection)?;
        }
        let mut keyboard = Self {
            connection,
            has_xkb,
            asked_maps: None,
            core: CoreMap::default(),
            xkb: None,
            composer: Composer::new(locale),
        };
        keyboard.ask_for_maps()?;
        Ok(keyboard)
    }

    pub fn ask_for_maps(&mut self) -> Result<()> {
        let connection = self.connection;
        let setup = self.connection.setup();
        self.asked_maps = Some(AskedMaps {
            keys: connection.get_keyboard_mapping(
                setup.min_keycode,
                setup.max_keycode - setup.min_keycode + 1,
            )?,
            modifiers: connection.get_modifier_mapping()?,
            xkb: if self.has_xkb { Some(xkb_map::ask(connection)?) } else { None },
        });
        Ok(())
    }

    pub fn press(&mut self, code: u8, state: KeyButMask) -> Result<Vec<Key>> {
        if let Some(AskedMaps { keys, modifiers, xkb }) = self.asked_maps.take() {
            let first_code = self.connection.setup().min_keycode;
            self.core = CoreMap::new(first_code, &keys.reply()?, &modifiers.reply()?);
            self.xkb = xkb.and_then(|asked| XkbMap::new(asked.reply().ok()?));
        }
        let Some(symbol) = self.symbol(code, state).filter(|symbol| !symbol.is_modifier_key())
        else {
            return Ok(Vec::new());
        };
        let is_control = state.contains(KeyButMask::CONTROL);
        let is_alt = self.core.is_held(Keysym::Alt_L, state);
        let symbol = meaning::with_caps_lock(symbol, state);
        if !is_control
            && !is_alt
            && let Some(text) = self.composer.feed(symbol)
        {
            return Ok(text.chars().filter(|letter| !letter.is_control()).map(Key::Char).collect());
        }
        if let Some(key) = meaning::named_key(symbol) {
            return Ok(vec![if is_control { key.with_control() } else { key }]);
        }
        let Some(typed) = symbol.key_char() else { return Ok(Vec::new()) };
        if is_alt || typed.is_control() {
            return Ok(Vec::new());
        }
        let key = match self.latin_letter(code, state) {
            latin if is_control => Key::Control(latin.unwrap_or(typed).to_ascii_lowercase()),
            Some(latin) if latin != typed => Key::NonLatin { typed, latin },
            _ => Key::Char(typed),
        };
        Ok(vec![key])
    }

    fn symbol(&self, code: u8, state: KeyButMask) -> Option<Keysym> {
        match &self.xkb {
            Some(map) => map.symbol(code, state),
            None => self.core.symbol(code, state),
        }
    }

    /// While a Cyrillic or Greek layout is on: the key's letter in a Latin layout that is loaded
    /// too, or else on a US keyboard.
    fn latin_letter(&self, code: u8, state: KeyButMask) -> Option<char> {
        let is_latin = |&state: &KeyButMask| {
            (0..=u8::MAX)
                .any(|code| matches!(self.symbol(code, state), Some(Keysym::s | Keysym::S)))
        };
        if is_latin(&state) {
            return None;
        }
        let on_us_keyboard =
            |(first, row): (u8, &str)| row.chars().nth(code.checked_sub(first)?.into());
        match (0..4).map(|group: u16| KeyButMask::from(group << GROUP_SHIFT)).find(is_latin) {
            Some(layout) => self.symbol(code, layout)?.key_char(),
            None => US_ROWS.into_iter().find_map(on_us_keyboard),
        }
    }
}
