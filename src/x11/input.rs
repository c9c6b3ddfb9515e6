//! Turns the server's pointer and key events into a screen's.

use crate::gfx::Point;
use crate::ui::{Button, Event, Key};
use x11rb::protocol::xproto::{ButtonPressEvent, KeyPressEvent, Timestamp};

const LEFT_BUTTON: u8 = 1;
const MIDDLE_BUTTON: u8 = 2;
const RIGHT_BUTTON: u8 = 3;
const WHEEL_UP: u8 = 4;
const WHEEL_DOWN: u8 = 5;
const SHORTEST_REPEAT_MILLISECONDS: u32 = 10;
const DOUBLE_CLICK_MILLISECONDS: u32 = 400;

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
    pub fn press(&mut self, event: ButtonPressEvent) -> Option<Event> {
        self.time = event.time;
        // The second half of a double click on a dialog's button must not fall through to the table.
        let has_fallen_through = self.last_press.replace(event).is_some_and(|last| {
            let is_quick = event.time.wrapping_sub(last.time) < DOUBLE_CLICK_MILLISECONDS;
            is_quick
                && last.event != event.event
                && (last.root_x, last.root_y) == (event.root_x, event.root_y)
        });
        let at = point(event.event_x, event.event_y);
        match event.detail {
            LEFT_BUTTON if !has_fallen_through => Some(Event::Pressed(at)),
            MIDDLE_BUTTON => Some(Event::Grabbed(at, Button::Middle)),
            RIGHT_BUTTON => Some(Event::Grabbed(at, Button::Right)),
            WHEEL_UP => Some(Event::Wheel(at, -1)),
            WHEEL_DOWN => Some(Event::Wheel(at, 1)),
            _ => None,
        }
    }

    pub fn release(event: ButtonPressEvent) -> Option<Event> {
        (event.detail <= RIGHT_BUTTON)
            .then_some(Event::Released(point(event.event_x, event.event_y)))
    }

    /// A held Space or Enter acts once.
    pub fn press_key(&mut self, event: KeyPressEvent, typed: Option<Event>) -> Option<Event> {
        self.time = event.time;
        // A held key comes up and goes down at one instant, some time after it last went down.
        let was_held =
            event.time.wrapping_sub(std::mem::replace(&mut self.last_key_press, event.time))
                > SHORTEST_REPEAT_MILLISECONDS;
        let is_repeat = was_held && self.last_key_release == Some((event.detail, event.time));
        typed.filter(|typed| {
            !(is_repeat && matches!(typed, Event::Key { key: Key::SPACE | Key::Enter, .. }))
        })
    }

    pub fn release_key(&mut self, event: KeyPressEvent) {
        self.last_key_release = Some((event.detail, event.time));
    }
}
