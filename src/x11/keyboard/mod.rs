//! Turns key presses into keys and text, and follows changes of the layout.

mod core_map;
mod meaning;
mod xkb_map;

use crate::ui::Event;
use anyhow::Result;
use core_map::CoreMap;
use meaning::Typist;
use x11rb::connection::{Connection, RequestConnection};
use x11rb::cookie::Cookie;
use x11rb::protocol::xkb::{self, GetMapReply};
use x11rb::protocol::xproto::{
    ConnectionExt, GetKeyboardMappingReply, GetModifierMappingReply, KeyButMask,
};
use x11rb::rust_connection::RustConnection;
use xkb_map::XkbMap;
use xkeysym::Keysym;

type Asked<'a, Reply> = Cookie<'a, RustConnection, Reply>;

/// Maps that were asked for. They are read when a key needs them, so nothing else waits.
struct Order<'a> {
    keys: Asked<'a, GetKeyboardMappingReply>,
    modifiers: Asked<'a, GetModifierMappingReply>,
    xkb: Option<Asked<'a, GetMapReply>>,
}

pub struct Keyboard<'a> {
    connection: &'a RustConnection,
    has_xkb: bool,
    order: Option<Order<'a>>,
    core: CoreMap,
    xkb: Option<XkbMap>,
    typist: Typist,
}

impl<'a> Keyboard<'a> {
    pub fn new(connection: &'a RustConnection) -> Result<Self> {
        let has_xkb = connection.extension_information(xkb::X11_EXTENSION_NAME)?.is_some();
        if has_xkb {
            xkb_map::subscribe(connection)?;
        }
        let mut keyboard = Self {
            connection,
            has_xkb,
            order: None,
            core: CoreMap::default(),
            xkb: None,
            typist: Typist::default(),
        };
        keyboard.ask_for_maps()?;
        Ok(keyboard)
    }

    pub fn ask_for_maps(&mut self) -> Result<()> {
        let (connection, setup) = (self.connection, self.connection.setup());
        self.order = Some(Order {
            keys: connection.get_keyboard_mapping(
                setup.min_keycode,
                setup.max_keycode - setup.min_keycode + 1,
            )?,
            modifiers: connection.get_modifier_mapping()?,
            xkb: self.has_xkb.then(|| xkb_map::ask(connection)).transpose()?,
        });
        Ok(())
    }

    pub fn press(&mut self, code: u8, state: KeyButMask) -> Result<Option<Event>> {
        if let Some(Order { keys, modifiers, xkb }) = self.order.take() {
            let first_code = self.connection.setup().min_keycode;
            self.core = CoreMap::new(first_code, &keys.reply()?, &modifiers.reply()?);
            self.xkb = xkb.and_then(|asked| XkbMap::new(asked.reply().ok()?));
        }
        let symbol = self
            .xkb
            .as_ref()
            .map_or_else(|| self.core.symbol(code, state), |map| map.symbol(code, state));
        let is_alt_held = self.core.is_held(Keysym::Alt_L, state);
        Ok(symbol.and_then(|symbol| self.typist.press(symbol, state, is_alt_held)))
    }
}
