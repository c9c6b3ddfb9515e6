//! Turns the server's pointer and key events into a window's.

use crate::gfx::Point;
use crate::ui::{Button, Event};
use x11rb::protocol::xproto::{ButtonPressEvent, KeyPressEvent, Timestamp};

const LEFT_BUTTON: u8 = 1;
const MIDDLE_BUTTON: u8 = 2;
const RIGHT_BUTTON: u8 = 3;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;
const SHORTEST_REPEAT_MILLISECONDS: u32 = 10;
const DOUBLE_CLICK_MILLISECONDS: u32 = 500;
/// How far a hand may slip within a double click.
const DOUBLE_CLICK_PIXELS: u16 = 10;

#[derive(Default)]
pub struct Input {
    last_press: Option<ButtonPressEvent>,
    last_key_release: Option<(u8, Timestamp)>,
    last_key_press: Timestamp,
    /// That of the latest press of a key or a button.
    pub time: Timestamp,
}

pub fn point(x: i16, y: i16) -> Point {
    Point::new(x.into(), y.into())
}

impl Input {
    /// Also tells whether it is the second half of a double click.
    pub fn press(&mut self, event: ButtonPressEvent) -> Option<(Event, bool)> {
        self.time = event.time;
        let is_repeat = self.last_press.replace(event).is_some_and(|last| {
            let slip = last.root_x.abs_diff(event.root_x).max(last.root_y.abs_diff(event.root_y));
            let is_quick = event.time.wrapping_sub(last.time) < DOUBLE_CLICK_MILLISECONDS;
            is_quick && slip <= DOUBLE_CLICK_PIXELS && last.detail == event.detail
        });
        let at = point(event.event_x, event.event_y);
        Some(match event.detail {
            LEFT_BUTTON => (Event::Pressed(at), is_repeat),
            MIDDLE_BUTTON => (Event::Grabbed(at, Button::Middle), false),
            RIGHT_BUTTON => (Event::Grabbed(at, Button::Right), false),
            WHEEL_UP => (Event::Wheel(at, -1), false),
            WHEEL_DOWN => (Event::Wheel(at, 1), false),
            _ => return None,
        })
    }

    pub fn release(event: ButtonPressEvent) -> Option<Event> {
        // The wheel's notches are buttons too.
        if event.detail > RIGHT_BUTTON {
            return None;
        }
        Some(Event::Released(point(event.event_x, event.event_y)))
    }

    /// Tells whether the key is being held.
    pub fn press_key(&mut self, event: KeyPressEvent) -> bool {
        self.time = event.time;
        // Two clicks with a key between them are no double click.
        self.last_press = None;
        // A held key comes up and goes down at one instant, some time after it last went down.
        let since = event.time.wrapping_sub(self.last_key_press);
        self.last_key_press = event.time;
        since > SHORTEST_REPEAT_MILLISECONDS
            && self.last_key_release == Some((event.detail, event.time))
    }

    pub fn release_key(&mut self, event: KeyPressEvent) {
        self.last_key_release = Some((event.detail, event.time));
    }
}
