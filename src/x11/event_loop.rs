//! The event loop: reads events, lets the screen act, paints the difference, and sleeps until
//! the next event or deadline.

use super::input::{Input, point};
use super::keyboard::Keyboard;
use super::presenter::Presenter;
use super::window::Window;
use super::{Display, Shell};
use crate::gfx::{Point, Rect, Size};
use crate::ui::{Event, Pane, Stage};
use anyhow::{Context, Result};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::time::Instant;
use x11rb::connection::Connection;
use x11rb::protocol::Event as XEvent;
use x11rb::protocol::xproto::{
    ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask, Mapping, StackMode,
};

/// Shows `stage` until its main window closes.
pub fn run(display: Display, shell: &Shell, stage: Stage) -> Result<()> {
    let run = || EventLoop::new(display, shell, stage)?.run();
    run().context("lost the display")
}

struct EventLoop<'a> {
    display: Display,
    shell: &'a Shell,
    stage: Stage,
    presenter: Presenter,
    input: Input,
    main: Window,
    /// Where the main window is on the screen.
    origin: Point,
    dialog: Option<Window>,
    /// Frames sent and not yet drawn. While there is one, animation waits, so that a slow link
    /// drops frames instead of queueing them.
    frames_in_flight: u32,
    /// A click or a key is answered at once, whatever is in flight.
    is_urgent: bool,
    is_destroyed: bool,
}

impl<'a> EventLoop<'a> {
    fn new(display: Display, shell: &'a Shell, mut stage: Stage) -> Result<Self> {
        let spec = stage.window(Pane::Main).context("there is nothing to show")?;
        let main = Window::main(&display, shell, stage.theme(), spec)?;
        stage.resize(Pane::Main, main.size);
        let presenter = Presenter::new(&display, main.id)?;
        let origin = shell.geometry.position(main.size, display.screen_size()).unwrap_or_default();
        Ok(Self {
            display,
            shell,
            stage,
            presenter,
            input: Input::default(),
            main,
            origin,
            dialog: None,
            frames_in_flight: 0,
            is_urgent: false,
            is_destroyed: false,
        })
    }

    fn run(mut self) -> Result<()> {
        let mut next = None;
        loop {
            self.stage.advance(Instant::now());
            while let Some(event) = next {
                self.dispatch(event)?;
                self.follow_dialog()?;
                next = self.display.connection.poll_for_event()?;
            }
            let Some(spec) = self.stage.window(Pane::Main).filter(|_| !self.is_destroyed) else {
                return Ok(());
            };
            self.main.follow(&self.display, self.shell, self.stage.theme(), spec, self.origin)?;
            self.follow_dialog()?;
            if std::mem::take(&mut self.is_urgent) || self.frames_in_flight == 0 {
                self.present()?;
            }
            next = self.wait()?;
        }
    }

    /// Returns the first event, or nothing at the deadline.
    fn wait(&self) -> Result<Option<XEvent>> {
        let connection = &self.display.connection;
        connection.flush()?;
        // Writing may have buffered events, which `poll` cannot see.
        if let Some(event) = connection.poll_for_event()? {
            return Ok(Some(event));
        }
        let timeout = self
            .stage
            .deadline()
            .map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let timeout = timeout.map(Timespec::try_from).transpose()?;
        match poll(&mut [PollFd::new(connection.stream(), PollFlags::IN)], timeout.as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => Ok(connection.poll_for_event()?),
            Err(error) => Err(error.into()),
        }
    }

    fn follow_dialog(&mut self) -> Result<()> {
        let spec = self.stage.window(Pane::Dialog);
        if let Some(old) =
            self.dialog.take_if(|dialog| Some(dialog.spec.title) != spec.map(|spec| spec.title))
        {
            self.display.connection.destroy_window(old.id)?;
        }
        if let (Some(spec), None) = (spec, &self.dialog) {
            let dialog = Window::dialog(
                &self.display,
                self.shell,
                self.stage.theme(),
                spec,
                &self.main,
                self.origin,
            )?;
            self.stage.resize(Pane::Dialog, dialog.size);
            self.dialog = Some(dialog);
        }
        Ok(())
    }

    fn present(&mut self) -> Result<()> {
        let mut has_painted = false;
        for (pane, window) in
            [(Pane::Main, Some(&mut self.main)), (Pane::Dialog, self.dialog.as_mut())]
        {
            if let Some(window) = window.filter(|window| window.is_exposed)
                && let Some(frame) = self.stage.frame(pane)
            {
                let pieces = window.damage.repair(&frame);
                has_painted |= !pieces.is_empty();
                self.presenter.paint(&self.display, window.id, &pieces)?;
            }
        }
        if has_painted {
            // A message to ourselves comes back when the server has drawn all before it.
            let receipt = ClientMessageEvent::new(
                32,
                self.main.id,
                self.display.atoms._XPARLOR_FRAME_SHOWN,
                [0u32; 5],
            );
            self.display.connection.send_event(
                false,
                self.main.id,
                EventMask::NO_EVENT,
                receipt,
            )?;
            self.frames_in_flight += 1;
        }
        Ok(())
    }

    fn dispatch(&mut self, event: XEvent) -> Result<()> {
        match event {
            XEvent::Expose(event) => {
                if let Some((_, window)) = self.window(event.window) {
                    window.is_exposed = true;
                    window.damage.expose(Rect::new(
                        event.x.into(),
                        event.y.into(),
                        event.width.into(),
                        event.height.into(),
                    ));
                }
            }
            XEvent::ConfigureNotify(event) => {
                let size = Size::new(event.width.into(), event.height.into());
                if let Some((pane, window)) = self.window(event.window) {
                    window.size = size;
                    self.stage.resize(pane, size);
                }
            }
            XEvent::MotionNotify(event) => {
                self.deliver(event.event, Event::PointerMoved(point(event.event_x, event.event_y)))
            }
            XEvent::LeaveNotify(event) => self.deliver(event.event, Event::PointerLeft),
            XEvent::ButtonPress(event) => {
                self.locate(
                    event.event,
                    point(event.root_x, event.root_y) - point(event.event_x, event.event_y),
                );
                if let Some(dialog) = self.dialog.as_ref().filter(|_| event.event == self.main.id) {
                    self.display.connection.configure_window(
                        dialog.id,
                        &ConfigureWindowAux::new().stack_mode(StackMode::ABOVE),
                    )?;
                }
                let press = self.input.press(event);
                self.deliver(event.event, press);
            }
            XEvent::ButtonRelease(event) => self.deliver(event.event, Input::release(event)),
            XEvent::KeyPress(event) => {
                self.locate(
                    event.event,
                    point(event.root_x, event.root_y) - point(event.event_x, event.event_y),
                );
                // The stage passes it on to the dialog, so a key typed as one closes is not lost.
                let key = self.input.press_key(event, &mut self.display.keyboard);
                self.deliver(self.main.id, key);
            }
            XEvent::KeyRelease(event) => self.input.release_key(event),
            XEvent::MappingNotify(event) if event.request != Mapping::POINTER => {
                self.display.keyboard = Keyboard::fetch(&self.display.connection)?;
            }
            XEvent::ClientMessage(message) => self.answer(message)?,
            XEvent::DestroyNotify(event) if event.window == self.main.id => {
                self.is_destroyed = true
            }
            XEvent::DestroyNotify(event) => self.deliver(event.window, Event::CloseRequested),
            XEvent::Error(error) => log::debug!("the X server refused a request: {error:?}"),
            _ => {}
        }
        Ok(())
    }

    fn answer(&mut self, mut message: ClientMessageEvent) -> Result<()> {
        let Display { connection, atoms, screen, .. } = &self.display;
        let protocol = (message.type_ == atoms.WM_PROTOCOLS).then_some(message.data.as_data32()[0]);
        if message.type_ == atoms._XPARLOR_FRAME_SHOWN {
            self.frames_in_flight = self.frames_in_flight.saturating_sub(1);
        } else if protocol == Some(atoms._NET_WM_PING) {
            message.window = screen.root;
            connection.send_event(
                false,
                screen.root,
                EventMask::SUBSTRUCTURE_NOTIFY | EventMask::SUBSTRUCTURE_REDIRECT,
                message,
            )?;
        } else if protocol == Some(atoms.WM_DELETE_WINDOW) {
            self.deliver(message.window, Event::CloseRequested);
        }
        Ok(())
    }

    /// Input tells where its window is, which saves asking before a dialog is placed.
    fn locate(&mut self, id: u32, origin: Point) {
        if id == self.main.id {
            self.origin = origin;
        }
    }

    fn deliver(&mut self, id: u32, event: impl Into<Option<Event>>) {
        if let (Some((pane, _)), Some(event)) = (self.window(id), event.into()) {
            self.is_urgent |=
                matches!(event, Event::Pressed(_) | Event::Released(_) | Event::Key { .. });
            self.stage.handle(pane, event);
        }
    }

    fn window(&mut self, id: u32) -> Option<(Pane, &mut Window)> {
        let dialog = self.dialog.as_mut().map(|dialog| (Pane::Dialog, dialog));
        [Some((Pane::Main, &mut self.main)), dialog]
            .into_iter()
            .flatten()
            .find(|(_, window)| window.id == id)
    }
}
