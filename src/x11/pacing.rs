//! Makes a slow link drop frames instead of queueing them. After each frame we send ourselves a
//! message, which comes back when the server has drawn all before it.

use super::Display;
use anyhow::Result;
use std::time::{Duration, Instant};
use x11rb::protocol::xproto::{ClientMessageEvent, ConnectionExt, EventMask, Window};

/// With less than this on its way, the link is waiting rather than full.
const LIGHT_LOAD_BYTES: usize = 32 << 10;

/// A sixtieth of a second, rounded up.
const FRAME_TIME: Duration = Duration::from_micros(16_667);

#[derive(Default)]
pub struct Pacing {
    bytes_in_flight: usize,
    /// A click or a key has not been answered yet.
    pub is_urgent: bool,
    last_frame: Option<Instant>,
    /// Whether a frame was refused only because it came too soon.
    is_owed: bool,
}

impl Pacing {
    /// Animation waits for its turn, and for the last frame to be drawn. The answer to a click or
    /// a key does not.
    pub fn allows_frame(&mut self, now: Instant) -> bool {
        let is_idle = self.bytes_in_flight == 0;
        let is_due = self.last_frame.is_none_or(|last| now >= last + FRAME_TIME);
        let is_allowed =
            (is_idle && is_due) || (self.is_urgent && self.bytes_in_flight < LIGHT_LOAD_BYTES);
        if is_allowed {
            self.is_urgent = false;
        }
        self.is_owed = is_idle && !is_allowed;
        is_allowed
    }

    pub fn deadline(&self) -> Option<Instant> {
        if !self.is_owed {
            return None;
        }
        Some(self.last_frame? + FRAME_TIME)
    }

    /// For a frame that was begun at `start`.
    pub fn note_sent(
        &mut self,
        display: &Display,
        window: Window,
        bytes: usize,
        start: Instant,
    ) -> Result<()> {
        if bytes > 0 {
            self.last_frame = Some(start);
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn animation_waits_a_sixtieth_of_a_second_and_a_click_does_not() {
        let start = Instant::now();
        let mut pacing = Pacing { last_frame: Some(start), ..Pacing::default() };
        assert!(!pacing.allows_frame(start + Duration::from_millis(16)));
        assert!(pacing.allows_frame(pacing.deadline().unwrap()) && pacing.deadline().is_none());
        pacing.is_urgent = true;
        assert!(pacing.allows_frame(start));
    }
}
