//! The event loop: reads events, lets the screen act, paints the difference, and sleeps until
//! the next event or deadline.

use super::colormap::Colors;
use super::input::{Input, point};
use super::keyboard::Keyboard;
use super::pacing::Pacing;
use super::pen::Pen;
use super::presenter::Presenter;
use super::window::{Window, Workshop};
use super::{Display, Shell, paste};
use crate::gfx::{Point, Rect, Size};
use crate::ui::{Event, Key, Pane, Stage};
use anyhow::{Context, Result};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::time::Instant;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ChangeWindowAttributesAux, ClientMessageEvent, ConfigureWindowAux, ConnectionExt, EventMask,
    Mapping, StackMode,
};
use x11rb::protocol::{ErrorKind, Event as XEvent};

/// Shows `stage` until its main window closes.
pub fn run(display: &Display, shell: &Shell, stage: Stage) -> Result<()> {
    let colors = &Colors::new(display, || stage.colors()).context("cannot use the display")?;
    let run = || EventLoop::new(Workshop { display, colors, shell }, stage)?.run();
    run().context("lost the display")
}

struct EventLoop<'a> {
    workshop: Workshop<'a>,
    display: &'a Display,
    stage: Stage,
    presenter: Presenter<'a>,
    pacing: Pacing,
    keyboard: Keyboard<'a>,
    input: Input,
    main: Window,
    /// Where the main window is on the screen.
    origin: Point,
    dialog: Option<Window>,
    is_destroyed: bool,
}

impl<'a> EventLoop<'a> {
    fn new(workshop: Workshop<'a>, mut stage: Stage) -> Result<Self> {
        let Workshop { display, colors, shell } = workshop;
        let spec = stage.window(Pane::Main).context("there is nothing to show")?;
        let main = Window::main(workshop, stage.theme(), spec, stage.parlor.sign())?;
        stage.resize(Pane::Main, main.size);
        let origin = shell.geometry.position(main.size, display.screen_size()).unwrap_or_default();
        Ok(Self {
            workshop,
            display,
            stage,
            presenter: Presenter::new(Pen::new(display, &colors.format, main.id)?),
            pacing: Pacing::default(),
            keyboard: Keyboard::new(&display.connection)?,
            input: Input::default(),
            main,
            origin,
            dialog: None,
            is_destroyed: false,
        })
    }

    fn run(mut self) -> Result<()> {
        let mut next = None;
        loop {
            self.stage.advance(Instant::now());
            while let Some(event) = next {
                self.dispatch(event)?;
                self.follow_stage()?;
                next = self.display.connection.poll_for_event()?;
            }
            if self.is_destroyed || self.stage.window(Pane::Main).is_none() {
                return Ok(());
            }
            self.follow_stage()?;
            if self.pacing.allows_frame() {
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

    fn follow_stage(&mut self) -> Result<()> {
        if let Some(spec) = self.stage.window(Pane::Main) {
            self.main.bear(self.workshop, self.stage.parlor.sign())?;
            self.main.follow(self.workshop, self.stage.theme(), spec, self.origin)?;
        }
        let spec = self.stage.window(Pane::Dialog);
        if let Some(old) =
            self.dialog.take_if(|dialog| Some(dialog.spec.title) != spec.map(|spec| spec.title))
        {
            self.display.connection.destroy_window(old.id)?;
        }
        if let (Some(spec), None) = (spec, &self.dialog) {
            let theme = self.stage.theme().clone();
            let prepare = |dialog: &Window| {
                self.stage.resize(Pane::Dialog, dialog.size);
                let frame =
                    self.display.is_remote.then(|| self.stage.frame(Pane::Dialog)).flatten();
                frame.map_or(Ok(()), |frame| self.presenter.underlay(dialog.id, &frame))
            };
            self.dialog = Some(Window::dialog(
                self.workshop,
                &theme,
                spec,
                &self.main,
                self.origin,
                prepare,
            )?);
        }
        Ok(())
    }

    fn present(&mut self) -> Result<()> {
        for (pane, window) in
            [(Pane::Main, Some(&mut self.main)), (Pane::Dialog, self.dialog.as_mut())]
        {
            if let Some(window) = window.filter(|window| window.is_exposed)
                && let Some(frame) = self.stage.frame(pane)
            {
                let pieces = window.damage.repair(&frame);
                self.presenter.paint(window.id, &pieces)?;
                if pieces.is_empty() && self.display.is_remote {
                    self.presenter.send_ahead(&frame.soon)?;
                }
            }
        }
        self.pacing.note_sent(self.display, self.main.id, self.presenter.take_bytes())
    }

    fn dispatch(&mut self, event: XEvent) -> Result<()> {
        match event {
            XEvent::Expose(event) => {
                let (connection, paper) =
                    (&self.display.connection, self.stage.theme().paper.ground);
                let plain = ChangeWindowAttributesAux::new()
                    .background_pixel(self.workshop.colors.format.pixel(paper));
                if let Some((pane, window)) = self.window(event.window) {
                    if !std::mem::replace(&mut window.is_exposed, true) && pane == Pane::Dialog {
                        // Its underlay has served.
                        connection.change_window_attributes(window.id, &plain)?;
                    }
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
                self.deliver(event.event, Event::PointerMoved(point(event.event_x, event.event_y)))?
            }
            XEvent::LeaveNotify(event) => self.deliver(event.event, Event::PointerLeft)?,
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
                self.deliver(event.event, press)?;
            }
            XEvent::ButtonRelease(event) => self.deliver(event.event, Input::release(event))?,
            XEvent::KeyPress(event) => {
                self.locate(
                    event.event,
                    point(event.root_x, event.root_y) - point(event.event_x, event.event_y),
                );
                // The stage passes it on to the dialog, so a key typed as one closes is not lost.
                let typed = self.keyboard.press(event.detail, event.state)?;
                let key = self.input.press_key(event, typed);
                self.deliver(self.main.id, key)?;
            }
            XEvent::KeyRelease(event) => self.input.release_key(event),
            XEvent::MappingNotify(event) if event.request == Mapping::POINTER => {}
            XEvent::MappingNotify(_)
            | XEvent::XkbMapNotify(_)
            | XEvent::XkbNewKeyboardNotify(_) => self.keyboard.ask_for_maps()?,
            XEvent::SelectionNotify(answer) => {
                for letter in paste::receive(self.display, answer)? {
                    self.deliver(
                        answer.requestor,
                        Event::Key { key: Key::Char(letter), shift: false },
                    )?;
                }
            }
            XEvent::ClientMessage(message) => self.answer(message)?,
            XEvent::DestroyNotify(event) if event.window == self.main.id => {
                self.is_destroyed = true
            }
            XEvent::DestroyNotify(event) => self.deliver(event.window, Event::CloseRequested)?,
            XEvent::Error(error) if error.error_kind == ErrorKind::Alloc => {
                self.presenter.note_refusal(error.sequence)?;
                for window in [Some(&mut self.main), self.dialog.as_mut()].into_iter().flatten() {
                    window.damage.expose(window.size.into());
                }
            }
            XEvent::Error(error) => log::debug!("the X server refused a request: {error:?}"),
            _ => {}
        }
        Ok(())
    }

    fn answer(&mut self, mut message: ClientMessageEvent) -> Result<()> {
        let Display { connection, atoms, screen, .. } = self.display;
        let protocol = (message.type_ == atoms.WM_PROTOCOLS).then_some(message.data.as_data32()[0]);
        if message.type_ == atoms._XPARLOR_FRAME_SHOWN {
            self.pacing.note_receipt(&message);
        } else if protocol == Some(atoms._NET_WM_PING) {
            message.window = screen.root;
            connection.send_event(
                false,
                screen.root,
                EventMask::SUBSTRUCTURE_NOTIFY | EventMask::SUBSTRUCTURE_REDIRECT,
                message,
            )?;
        } else if protocol == Some(atoms.WM_DELETE_WINDOW) {
            self.deliver(message.window, Event::CloseRequested)?;
        }
        Ok(())
    }

    /// Input tells where its window is, which saves asking before a dialog is placed.
    fn locate(&mut self, id: u32, origin: Point) {
        if id == self.main.id {
            self.origin = origin;
        }
    }

    fn deliver(&mut self, id: u32, event: impl Into<Option<Event>>) -> Result<()> {
        let (Some((pane, _)), Some(event)) = (self.window(id), event.into()) else { return Ok(()) };
        self.pacing.is_urgent |=
            matches!(event, Event::Pressed(_) | Event::Released(_) | Event::Key { .. });
        if let Some(clip) = self.stage.handle(pane, event) {
            paste::ask(
                self.display,
                self.dialog.as_ref().unwrap_or(&self.main).id,
                clip,
                self.input.time,
            )?;
        }
        Ok(())
    }

    fn window(&mut self, id: u32) -> Option<(Pane, &mut Window)> {
        let dialog = self.dialog.as_mut().map(|dialog| (Pane::Dialog, dialog));
        [Some((Pane::Main, &mut self.main)), dialog]
            .into_iter()
            .flatten()
            .find(|(_, window)| window.id == id)
    }
}
