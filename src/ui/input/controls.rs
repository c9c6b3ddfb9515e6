//! One pass over a pane. Widgets are calls that both draw and react; each is known by its place
//! in the order of calls, which is also the Tab order.

use super::touch::Touch;
use crate::gfx::{Point, Rect, Size};
use crate::ui::form::FormState;
use crate::ui::{Button, Clip, Event, Frame, Key, Request, Swatch, Theme};
use std::hash::{DefaultHasher, Hash};

/// What a pane remembers between passes.
#[derive(Clone, Default)]
pub struct Controls {
    pub(in crate::ui) form: FormState,
    pointer: Option<Point>,
    hold: Option<Hold>,
    /// 2 after a double click, and 3 after a triple one.
    presses_in_a_row: u32,
    focus: usize,
    /// Focus is hidden from those who use the mouse.
    is_mouse_user: bool,
}

/// The widget over which a button has gone down, until that comes up.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Hold {
    Pressed(usize),
    /// By the middle or the right button.
    Grabbed(usize),
}

impl Controls {
    /// Forgets the pointer, and gives the focus to the first widget.
    pub(in crate::ui) fn start_over(&mut self) {
        *self = Self { is_mouse_user: self.is_mouse_user, ..Self::default() };
    }

    pub(in crate::ui) fn take_focus_from(&mut self, other: &Self) {
        self.focus = other.focus;
    }

    /// Returns the `event` as widgets get it.
    fn follow(&mut self, event: Event) -> Event {
        match event {
            Event::PointerMoved(at) | Event::Released(at) | Event::Wheel(at, _) => {
                self.pointer = Some(at);
            }
            Event::Pressed(at) | Event::Grabbed(at, _) => self.press(at, 1),
            Event::PressedAgain(at) => {
                self.press(at, self.presses_in_a_row.saturating_add(1));
                return Event::Pressed(at);
            }
            Event::PointerLeft => self.pointer = None,
            Event::Key { .. } => {
                self.is_mouse_user = false;
                self.presses_in_a_row = 0;
            }
            Event::CloseRequested => {}
        }
        event
    }

    fn press(&mut self, at: Point, presses_in_a_row: u32) {
        self.pointer = Some(at);
        self.presses_in_a_row = presses_in_a_row;
        self.is_mouse_user = true;
    }
}

pub struct Ui<'a> {
    pub theme: &'a Theme,
    pub frame: Frame,
    /// What lies beneath the next thing drawn. Sprites are opaque, so they must be told.
    pub swatch: Swatch,
    pub bounds: Rect,
    controls: &'a mut Controls,
    event: Option<Event>,
    /// Whether this pass makes the frame that is shown, so that costly painting is worth it.
    pub is_drawing: bool,
    pub(in crate::ui) request: Option<Request>,
    /// The answer to `Request::PasteWhole`, until a widget takes it.
    pub(in crate::ui) pasted: Option<String>,
    pub(in crate::ui) question: DefaultHasher,
    /// Whether forms show the rows under More options.
    pub(in crate::ui) shows_more_options: bool,
    /// A form makes room for its text, and so never shrinks it.
    pub(in crate::ui) may_shrink_text: bool,
    widget_count: usize,
}

impl<'a> Ui<'a> {
    pub(in crate::ui) fn new(
        theme: &'a Theme,
        swatch: Swatch,
        size: Size,
        controls: &'a mut Controls,
        event: Option<Event>,
    ) -> Self {
        let event = event.map(|event| controls.follow(event));
        let frame = Frame::new(size, swatch.ground);
        Self {
            theme,
            frame,
            swatch,
            bounds: size.into(),
            controls,
            event,
            is_drawing: event.is_none(),
            request: None,
            pasted: None,
            question: DefaultHasher::new(),
            shows_more_options: false,
            may_shrink_text: true,
            widget_count: 0,
        }
    }

    pub(in crate::ui) fn finish(self) -> Frame {
        let count = self.widget_count.max(1);
        match self.event {
            Some(Event::Key { key: Key::Tab, shift: false }) => self.controls.focus += 1,
            Some(Event::Key { key: Key::Tab, shift: true }) => self.controls.focus += count - 1,
            Some(Event::Released(_)) => self.controls.hold = None,
            _ => {}
        }
        self.controls.focus %= count;
        self.frame
    }

    /// Declares the next widget.
    pub fn touch(&mut self, rect: Rect) -> Touch {
        let id = self.widget_count;
        self.widget_count += 1;
        let visible = rect.intersect(self.frame.clip);
        let controls = &mut *self.controls;
        let inside = controls.pointer.filter(|&at| visible.contains(at));
        let mut touch = Touch::idle(id);
        touch.has_focus = controls.focus == id;
        touch.shows_focus = touch.has_focus && !controls.is_mouse_user;
        match self.event {
            _ if inside.is_none() => {}
            Some(Event::Pressed(at)) => {
                controls.hold = Some(Hold::Pressed(id));
                touch.press = Some(at);
                touch.drag = Some(at);
            }
            Some(Event::Grabbed(at, button)) => {
                controls.hold = Some(Hold::Grabbed(id));
                match button {
                    Button::Middle => touch.middle_press = Some(at),
                    Button::Right => touch.right_press = Some(at),
                }
            }
            Some(Event::Wheel(_, notches)) => touch.wheel = notches,
            _ => {}
        }

        touch.is_held = controls.hold == Some(Hold::Pressed(id));
        let is_grabbed = controls.hold == Some(Hold::Grabbed(id));
        if touch.is_held || is_grabbed || controls.hold.is_none() {
            touch.hover = inside;
        }
        if is_grabbed {
            touch.grab = controls.pointer;
        }
        match self.event {
            Some(Event::PointerMoved(at)) if touch.is_held => touch.drag = Some(at),
            Some(Event::Released(_)) if touch.is_held => {
                touch.is_let_go = true;
                touch.click = inside;
            }
            Some(Event::Released(_)) if is_grabbed => touch.is_let_go = true,
            _ => {}
        }
        touch
    }

    /// At a press, 2 if it is that of a double click, and 3 for a triple one.
    pub fn presses_in_a_row(&self) -> u32 {
        self.controls.presses_in_a_row
    }

    /// Like `touch`, for a widget that takes the keyboard when it is pressed.
    pub fn touch_and_focus(&mut self, rect: Rect) -> Touch {
        let mut touch = self.touch(rect);
        if touch.press.or(touch.middle_press).is_some() {
            self.focus(&mut touch);
        }
        touch
    }

    /// Whether the widget that is declared next has the keyboard.
    pub fn has_focus_next(&self) -> bool {
        self.controls.focus == self.widget_count
    }

    /// The number of the widget that is declared next.
    pub(in crate::ui) fn next_widget(&self) -> usize {
        self.widget_count
    }

    pub(in crate::ui) fn focused_widget(&self) -> usize {
        self.controls.focus
    }

    pub(in crate::ui) fn form_state(&mut self) -> &mut FormState {
        &mut self.controls.form
    }

    /// Uses up a turn of the wheel over `area`, and returns its notches.
    pub(in crate::ui) fn take_wheel(&mut self, area: Rect) -> i32 {
        let Some(Event::Wheel(at, notches)) = self.event else { return 0 };
        if !area.contains(at) {
            return 0;
        }
        self.event = None;
        notches
    }

    /// Gives the keyboard to the widget that is declared next.
    pub(in crate::ui) fn focus_next(&mut self) {
        self.controls.focus = self.widget_count;
    }

    pub fn focus_first(&mut self) {
        self.controls.focus = 0;
    }

    pub fn focus(&mut self, touch: &mut Touch) {
        self.controls.focus = touch.id;
        touch.has_focus = true;
    }

    /// Uses up the key of this pass if `meaning` finds one in it.
    pub fn take_key<T>(&mut self, mut meaning: impl FnMut(Key) -> Option<T>) -> Option<T> {
        let Event::Key { key, .. } = self.event? else { return None };
        let (own, stand_in) = match key {
            Key::NonLatin { typed, latin } => (Key::Char(typed), Key::Char(latin)),
            _ => (key, key.without_control()),
        };
        let mut found = meaning(own);
        if found.is_none() && stand_in != own {
            found = meaning(stand_in);
        }
        if found.is_some() {
            self.event = None;
        }
        found
    }

    /// Takes the event and the pointer from every widget, as an open menu does.
    pub(in crate::ui) fn capture(&mut self) -> Option<Event> {
        self.controls.pointer = None;
        self.controls.hold = None;
        match self.event.take_if(|event| *event != Event::CloseRequested)? {
            Event::Key { key, shift } => Some(Event::Key { key: key.without_control(), shift }),
            event => Some(event),
        }
    }

    /// Says what the pane is asking now. Once that has changed, the second half of a double click
    /// and a held key do nothing, since they were meant for something else.
    pub fn asks(&mut self, question: impl Hash) {
        question.hash(&mut self.question);
    }

    /// Like `take_key`, but only for the widget that has the focus.
    pub fn take_focused_key<T>(
        &mut self,
        touch: Touch,
        meaning: impl FnMut(Key) -> Option<T>,
    ) -> Option<T> {
        if touch.has_focus { self.take_key(meaning) } else { None }
    }

    pub fn pressed(&mut self, keys: &[Key]) -> bool {
        self.take_key(|key| keys.iter().find(|&&wanted| wanted == key)).is_some()
    }

    /// That of this pass, unless a widget has used it up.
    pub fn event(&self) -> Option<Event> {
        self.event
    }

    pub fn is_shifted(&self) -> bool {
        matches!(self.event, Some(Event::Key { shift: true, .. }))
    }

    /// The clipboard's text comes in a later pass, to `take_pasted`.
    pub fn ask_for_whole_paste(&mut self) {
        self.request = Some(Request::PasteWhole(Clip::Clipboard));
    }

    pub fn take_pasted(&mut self) -> Option<String> {
        self.pasted.take()
    }

    pub fn is_close_requested(&self) -> bool {
        self.event == Some(Event::CloseRequested)
    }

    /// Whether a dialog is to close, as by Escape.
    pub fn is_dismissed(&mut self) -> bool {
        self.is_close_requested() || self.pressed(&[Key::Escape])
    }
}
