//! XKB's keyboard map, which knows several layouts at once and any number of levels.

use x11rb::connection::RequestConnection;
use x11rb::cookie::Cookie;
use x11rb::errors::ConnectionError;
use x11rb::protocol::xkb::{
    ConnectionExt, EventType, GetMapReply, GetMapRequest, ID, KeySymMap, KeyType, MapPart,
    SelectEventsAux,
};
use x11rb::protocol::xproto::KeyButMask;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

/// Where an event's state tells the layout.
pub const GROUP_SHIFT: u16 = 13;

pub struct XkbMap {
    first_code: u8,
    types: Vec<KeyType>,
    keys: Vec<KeySymMap>,
}

fn parts() -> MapPart {
    MapPart::KEY_TYPES | MapPart::KEY_SYMS
}

/// From now on, key events tell their layout, and XKB tells of new maps.
pub fn subscribe(connection: &RustConnection) -> Result<(), ConnectionError> {
    connection.xkb_use_extension(1, 0)?;
    let events = EventType::NEW_KEYBOARD_NOTIFY | EventType::MAP_NOTIFY;
    connection.xkb_select_events(
        ID::USE_CORE_KBD.into(),
        EventType::default(),
        events,
        parts(),
        parts(),
        &SelectEventsAux::new(),
    )?;
    Ok(())
}

pub fn ask(
    connection: &RustConnection,
) -> Result<Cookie<'_, RustConnection, GetMapReply>, ConnectionError> {
    connection.send_trait_request_with_reply(GetMapRequest {
        device_spec: ID::USE_CORE_KBD.into(),
        full: parts(),
        ..GetMapRequest::default()
    })
}

impl XkbMap {
    pub fn new(reply: GetMapReply) -> Option<Self> {
        Some(Self {
            first_code: reply.first_key_sym,
            types: reply.map.types_rtrn?,
            keys: reply.map.syms_rtrn?,
        })
    }

    pub fn symbol(&self, code: u8, state: KeyButMask) -> Option<Keysym> {
        let key = self.keys.get(usize::from(code.checked_sub(self.first_code)?))?;
        let groups = usize::from(key.group_info & 0xf);
        // Caps Lock is applied to the letter afterwards, in one way for both kinds of map.
        let held = u16::from(state.remove(KeyButMask::LOCK));
        let group = usize::from(held >> GROUP_SHIFT & 3).checked_rem(groups)?;
        let kind = self.types.get(usize::from(*key.kt_index.get(group)?))?;
        let relevant = held & u16::from(kind.mods_mask);
        let entry =
            kind.map.iter().find(|entry| entry.active && u16::from(entry.mods_mask) == relevant);
        let level = entry.map_or(0, |entry| usize::from(entry.level));
        key.syms.get(group * usize::from(key.width) + level).copied().map(Keysym::new)
    }
}
