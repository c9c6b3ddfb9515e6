//! Makes a slow link drop frames instead of queueing them. After each frame we send ourselves a
//! message, which comes back when the server has drawn all before it.

use super::Display;
use anyhow::Result;
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, Window};

/// With less than this on its way, the link is waiting rather than full.
const LIGHT_LOAD_BYTES: usize = 32 << 10;

#[derive(Default)]
pub struct Pacing {
    bytes_in_flight: usize,
    /// A click or a key has not been answered yet.
    pub is_urgent: bool,
}

impl Pacing {
    pub fn is_idle(&self) -> bool {
        self.bytes_in_flight == 0
    }

    /// Animation waits for the last frame to be drawn. The answer to a click or a key does not.
    pub fn allows_frame(&mut self) -> bool {
        let is_allowed =
            self.is_idle() || (self.is_urgent && self.bytes_in_flight < LIGHT_LOAD_BYTES);
        self.is_urgent &= !is_allowed;
        is_allowed
    }

    pub fn note_sent(&mut self, display: &Display, window: Window, bytes: usize) -> Result<()> {
        if bytes > 0 {
            let bytes = bytes.try_into().unwrap_or(u32::MAX);
            let receipt = ClientMessageEvent::new(
                32,
                window,
                display.atoms._XPARLOR_FRAME_SHOWN,
                [bytes, 0, 0, 0, 0],
            );
            display.connection.send_event(false, window, EventMask::NO_EVENT, receipt)?;
            self.bytes_in_flight += bytes as usize;
        }
        Ok(())
    }

    pub fn note_receipt(&mut self, receipt: &ClientMessageEvent) {
        log::trace!("the server has drawn a frame");
        self.bytes_in_flight =
            self.bytes_in_flight.saturating_sub(receipt.data.as_data32()[0] as usize);
    }
}
