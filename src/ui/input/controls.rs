//! One pass over a pane. Widgets are calls that both draw and react; each is known by its place
//! in the order of calls, which is also the Tab order.

use crate::gfx::{Point, Rect, Size};
use crate::ui::form::FormState;
use crate::ui::{Button, Event, Frame, Key, Request, Swatch, Theme};
use std::hash::{DefaultHasher, Hash};

/// What a pane remembers between passes.
#[derive(Clone, Default)]
pub struct Controls {
    pub(in crate::ui) form: FormState,
    pointer: Option<Point>,
    held: Option<usize>,
    is_grab: bool,
    focus: usize,
    /// Focus is hidden from those who use the mouse.
    is_mouse_user: bool,
}

impl Controls {
    /// Forgets the pointer, and gives the focus to the first widget.
    pub(in crate::ui) fn start_over(&mut self) {
        *self = Self { is_mouse_user: self.is_mouse_user, ..Self::default() };
    }

    pub(in crate::ui) fn take_focus_from(&mut self, other: &Self) {
        self.focus = other.focus;
    }
}

/// What the user is doing to one widget.
#[derive(Clone, Copy, Debug)]
pub struct Touch {
    id: usize,
    /// The pointer, if it is over the widget.
    pub hover: Option<Point>,
    pub is_held: bool,
    pub has_focus: bool,
    pub shows_focus: bool,
    pub press: Option<Point>,
    /// Where the pointer has just been pressed, or moved to while held.
    pub drag: Option<Point>,
    /// Where the pointer is while the middle or right button holds the widget.
    pub grab: Option<Point>,
    /// Whether the button that held it has just come up, wherever the pointer is.
    pub is_let_go: bool,
    pub click: Option<Point>,
    pub middle_press: Option<Point>,
    pub wheel: i32,
}

impl Touch {
    /// For a widget that shows its focus to those who use the mouse too.
    pub(in crate::ui) fn showing_focus(self) -> Self {
        Self { shows_focus: self.has_focus, ..self }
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
        match event {
            Some(Event::PointerMoved(at) | Event::Released(at) | Event::Wheel(at, _)) => {
                controls.pointer = Some(at)
            }
            Some(Event::Pressed(at) | Event::Grabbed(at, _)) => {
                controls.pointer = Some(at);
                controls.is_mouse_user = true;
                controls.is_grab = event != Some(Event::Pressed(at));
            }
            Some(Event::PointerLeft) => controls.pointer = None,
            Some(Event::Key { .. }) => controls.is_mouse_user = false,
            Some(Event::CloseRequested) | None => {}
        }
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
            Some(Event::Key { key: Key::Tab, shift }) => {
                self.controls.focus += if shift { count - 1 } else { 1 }
            }
            Some(Event::Released(_)) => self.controls.held = None,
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
        let down =
            inside.filter(|_| matches!(self.event, Some(Event::Pressed(_) | Event::Grabbed(..))));
        if down.is_some() {
            controls.held = Some(id);
        }
        let is_own = controls.held == Some(id);
        let is_moved = matches!(self.event, Some(Event::PointerMoved(_)));
        let is_held = is_own && !controls.is_grab;
        let is_let_go = is_own && matches!(self.event, Some(Event::Released(_)));
        Touch {
            id,
            hover: inside.filter(|_| is_own || controls.held.is_none()),
            is_held,
            has_focus: controls.focus == id,
            shows_focus: controls.focus == id && !controls.is_mouse_user,
            press: down.filter(|_| is_held),
            drag: controls.pointer.filter(|_| is_held && (is_moved || down.is_some())),
            grab: controls.pointer.filter(|_| is_own && controls.is_grab),
            is_let_go,
            click: inside.filter(|_| is_held && is_let_go),
            middle_press: down.filter(|&at| self.event == Some(Event::Grabbed(at, Button::Middle))),
            wheel: match self.event {
                Some(Event::Wheel(_, notches)) if inside.is_some() => notches,
                _ => 0,
            },
        }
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
        let found = match self.event? {
            Event::Key { key: Key::NonLatin { typed, latin }, .. } => {
                meaning(Key::Char(typed)).or_else(|| meaning(Key::Char(latin)))
            }
            Event::Key { key, .. } => meaning(key),
            _ => None,
        };
        found.inspect(|_| self.event = None)
    }

    /// Takes the event and the pointer from every widget, as an open menu does.
    pub(in crate::ui) fn capture(&mut self) -> Option<Event> {
        self.controls.pointer = None;
        self.controls.held = None;
        self.event.take_if(|event| *event != Event::CloseRequested)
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
        mut meaning: impl FnMut(Key) -> Option<T>,
    ) -> Option<T> {
        self.take_key(|key| meaning(key).filter(|_| touch.has_focus))
    }

    pub fn pressed(&mut self, keys: &[Key]) -> bool {
        self.take_key(|key| keys.contains(&key).then_some(())).is_some()
    }

    /// That of this pass, unless a widget has used it up.
    pub fn event(&self) -> Option<Event> {
        self.event
    }

    pub fn is_shifted(&self) -> bool {
        matches!(self.event, Some(Event::Key { shift: true, .. }))
    }

    /// The clipboard's text comes in a later pass, to `take_pasted`.
    pub fn ask_for_paste(&mut self) {
        self.request = Some(Request::PasteWhole);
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
