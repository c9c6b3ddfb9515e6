//! Follows where the main window is, keeps it on a screen that shrinks, and lets it fill the screen.

use super::Display;
use super::placement::on_screen;
use super::window::Window;
use crate::gfx::{Point, Rect};
use anyhow::Result;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask,
};

/// In `_NET_WM_STATE`: the action, and that it is an ordinary program that asks.
const TOGGLE: u32 = 2;
const FROM_PROGRAM: u32 = 1;

#[derive(Default)]
pub struct Whereabouts {
    /// On the screen.
    pub origin: Point,
    /// Whether a window manager has put a frame round it.
    pub is_framed: bool,
    /// Where it goes back to, while it fills the screen with no window manager's help.
    before_full_screen: Option<Rect>,
}

impl Whereabouts {
    pub fn at(origin: Point) -> Self {
        Self { origin, ..Self::default() }
    }

    pub fn toggle_full_screen(&mut self, display: &Display, window: &Window) -> Result<()> {
        let Display { connection, atoms, screen, .. } = display;
        if let Some(before) = self.before_full_screen.take() {
            return put(display, window, within_screen(display, before));
        }
        if manager_knows_full_screen(display)? {
            let words = [TOGGLE, atoms._NET_WM_STATE_FULLSCREEN, 0, FROM_PROGRAM, 0];
            let mask = EventMask::SUBSTRUCTURE_NOTIFY | EventMask::SUBSTRUCTURE_REDIRECT;
            connection.send_event(
                false,
                screen.root,
                mask,
                ClientMessageEvent::new(32, window.id, atoms._NET_WM_STATE, words),
            )?;
            return Ok(());
        }
        self.before_full_screen = Some(Rect::at(self.origin, window.size));
        put(display, window, display.screen_size().into())
    }

    pub fn follow_screen(&self, display: &Display, window: &Window) -> Result<()> {
        let present = Rect::at(self.origin, window.size);
        let wanted = if self.before_full_screen.is_some() {
            display.screen_size().into()
        } else {
            within_screen(display, present)
        };
        if wanted == present { Ok(()) } else { put(display, window, wanted) }
    }
}

fn manager_knows_full_screen(display: &Display) -> Result<bool> {
    let Display { connection, atoms, screen, .. } = display;
    let question = connection.get_property(
        false,
        screen.root,
        atoms._NET_SUPPORTED,
        AtomEnum::ATOM,
        0,
        1024,
    )?;
    let Ok(reply) = question.reply() else { return Ok(false) };
    let Some(mut supported) = reply.value32() else { return Ok(false) };
    Ok(supported.any(|atom| atom == atoms._NET_WM_STATE_FULLSCREEN))
}

fn within_screen(display: &Display, rect: Rect) -> Rect {
    let size = rect.size().at_most(display.screen_size());
    Rect::at(on_screen(Rect::at(rect.origin(), size), display.screen_size()), size)
}

fn put(display: &Display, window: &Window, rect: Rect) -> Result<()> {
    let place = ConfigureWindowAux::new()
        .x(rect.x)
        .y(rect.y)
        .width(rect.width as u32)
        .height(rect.height as u32);
    display.connection.configure_window(window.id, &place)?;
    Ok(())
}
