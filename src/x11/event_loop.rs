//! The event loop: reads events, lets the program act, paints the difference, and sleeps until
//! the next event, deadline or worker's news.

use super::colormap::Colors;
use super::drop_target::DropTarget;
use super::input::{Input, point};
use super::keyboard::Keyboard;
use super::pacing::Pacing;
use super::paste::{Delivery, Paste};
use super::pen::Pen;
use super::presenter::Presenter;
use super::selections::Selections;
use super::whereabouts::Whereabouts;
use super::window::{Window, WindowContext};
use super::{Display, Shell};
use crate::gfx::{Point, Rect, Size};
use crate::ui::{Clip, Event, Key, Pane, Request, WindowDriver};
use crate::worker::Waker;
use anyhow::{Context, Result};
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use std::time::{Duration, Instant};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    AtomEnum, ButtonPressEvent, ChangeWindowAttributesAux, ClientMessageEvent,
    ConfigureNotifyEvent, ConfigureWindowAux, ConnectionExt, EventMask, ExposeEvent, KeyButMask,
    KeyPressEvent, Mapping, StackMode,
};
use x11rb::protocol::{ErrorKind, Event as XEvent};

const SENT_BY_CLIENT: u8 = 0x80;
const LONGEST_WAIT_FOR_CLIPBOARD_MANAGER: Duration = Duration::from_secs(2);

/// Shows `driver` until its main window closes.
pub fn run(display: &Display, shell: &Shell, driver: &mut WindowDriver) -> Result<()> {
    let colors = &Colors::new(display, || driver.colors()).context("cannot use the display")?;
    let context = WindowContext { display, colors, shell };
    EventLoop::new(context, driver).and_then(EventLoop::run).context("lost the display")
}

struct EventLoop<'a> {
    context: WindowContext<'a>,
    display: &'a Display,
    driver: &'a mut WindowDriver,
    presenter: Presenter<'a>,
    pacing: Pacing,
    keyboard: Keyboard<'a>,
    input: Input,
    main: Window,
    place: Whereabouts,
    pastes: Vec<Paste>,
    selections: Selections<'a>,
    drop_target: DropTarget<'a>,
    dialog: Option<Window>,
    is_destroyed: bool,
}

impl<'a> EventLoop<'a> {
    fn new(context: WindowContext<'a>, driver: &'a mut WindowDriver) -> Result<Self> {
        let WindowContext { display, colors, shell } = context;
        let spec = driver.window(Pane::Main).context("there is nothing to show")?;
        let main = driver
            .program
            .language()
            .speaking(|| Window::main(context, driver.theme(), spec, &driver.program))?;
        driver.resize(Pane::Main, main.size);
        let origin = shell.geometry.position(main.size, display.screen_size()).unwrap_or_default();
        Ok(Self {
            context,
            display,
            driver,
            presenter: Presenter::new(Pen::new(display, &colors.format, main.id)?),
            pacing: Pacing::default(),
            keyboard: Keyboard::new(&display.connection, shell.locale.clone())?,
            input: Input::default(),
            selections: Selections::new(display, main.id),
            drop_target: DropTarget::new(display),
            main,
            place: Whereabouts::at(origin),
            pastes: Vec::new(),
            dialog: None,
            is_destroyed: false,
        })
    }

    fn run(mut self) -> Result<()> {
        let mut next = None;
        let waker = Waker::of_this_thread();
        loop {
            waker.reset();
            self.driver.advance(Instant::now());
            while let Some(request) = self.driver.program.take_request() {
                self.fulfil(request)?;
            }
            while let Some(event) = next {
                self.dispatch(event)?;
                self.follow_driver()?;
                next = self.display.connection.poll_for_event()?;
            }
            if self.is_destroyed {
                return Ok(());
            }
            if self.driver.window(Pane::Main).is_none() {
                if let Err(error) = self.hand_over_clipboard(&waker) {
                    log::debug!("the clipboard was not handed over: {error}");
                }
                return Ok(());
            }
            self.follow_driver()?;
            let now = Instant::now();
            if self.pacing.allows_frame(now) {
                self.present(now)?;
            }
            self.display.connection.flush()?;
            self.driver.program.use_spare_time();
            let deadlines = [self.driver.deadline(), self.pacing.deadline()];
            next = self.wait(&waker, deadlines.into_iter().flatten().min())?;
        }
    }

    /// What was copied would end with the program, unless a clipboard manager fetches it now.
    fn hand_over_clipboard(&mut self, waker: &Waker) -> Result<()> {
        if !self.selections.ask_manager_to_save(self.input.time)? {
            return Ok(());
        }
        let connection = &self.display.connection;
        let manager = self.display.exchange_atoms()?.CLIPBOARD_MANAGER;
        for window in self.dialog.iter().chain([&self.main]) {
            connection.unmap_window(window.id)?;
        }
        let deadline = Instant::now() + LONGEST_WAIT_FOR_CLIPBOARD_MANAGER;
        while Instant::now() < deadline {
            waker.reset();
            connection.flush()?;
            match self.wait(waker, Some(deadline))? {
                Some(XEvent::SelectionRequest(request)) => self.selections.answer(&request)?,
                Some(XEvent::PropertyNotify(news)) => self.selections.hear_property(&news)?,
                Some(XEvent::SelectionNotify(answer)) if answer.selection == manager => {
                    break;
                }
                _ => {}
            }
        }
        Ok(())
    }

    /// Returns the first event, or nothing at the deadline or at a worker's news.
    fn wait(&self, waker: &Waker, deadline: Option<Instant>) -> Result<Option<XEvent>> {
        let connection = &self.display.connection;
        // Writing may have buffered events, which `poll` cannot see.
        if let Some(event) = connection.poll_for_event()? {
            return Ok(Some(event));
        }
        let timeout: Option<Timespec> = match deadline {
            Some(deadline) => Some(deadline.saturating_duration_since(Instant::now()).try_into()?),
            None => None,
        };
        let mut sources =
            [PollFd::new(connection.stream(), PollFlags::IN), PollFd::new(waker, PollFlags::IN)];
        match poll(&mut sources, timeout.as_ref()) {
            Ok(_) | Err(rustix::io::Errno::INTR) => Ok(connection.poll_for_event()?),
            Err(error) => Err(error.into()),
        }
    }

    /// Opens, closes, names and resizes the windows as the driver now wants them.
    fn follow_driver(&mut self) -> Result<()> {
        self.driver.program.language().speaking(|| self.follow_windows())
    }

    fn follow_windows(&mut self) -> Result<()> {
        if let Some(spec) = self.driver.window(Pane::Main) {
            self.main.set_title_and_icon(self.context, &self.driver.program)?;
            self.main.follow(self.context, self.driver.theme(), spec, self.place.origin)?;
        }
        let spec = self.driver.window(Pane::Dialog);
        if let Some(old) =
            self.dialog.take_if(|dialog| Some(dialog.spec.title) != spec.map(|spec| spec.title))
        {
            self.display.connection.destroy_window(old.id)?;
        }
        if let (Some(spec), Some(dialog)) = (spec, &mut self.dialog)
            && dialog.spec != spec
        {
            dialog.fit_dialog(self.display, &self.driver.grown_theme(), spec)?;
            self.driver.resize(Pane::Dialog, dialog.size);
        }
        if let (Some(spec), None) = (spec, &self.dialog) {
            let theme = self.driver.grown_theme();
            let prepare = |dialog: &Window| {
                self.driver.resize(Pane::Dialog, dialog.size);
                if self.display.is_remote
                    && let Some(frame) = self.driver.frame(Pane::Dialog)
                {
                    self.presenter.underlay(dialog.id, &frame)?;
                }
                Ok(())
            };
            self.dialog = Some(Window::dialog(
                self.context,
                &theme,
                spec,
                &self.main,
                self.place.origin,
                prepare,
            )?);
        }
        Ok(())
    }

    fn present(&mut self, now: Instant) -> Result<()> {
        for (pane, window) in
            [(Pane::Main, Some(&mut self.main)), (Pane::Dialog, self.dialog.as_mut())]
        {
            if let Some(window) = window
                && window.is_exposed
                && let Some(frame) = self.driver.frame(pane)
            {
                let pieces = window.damage.repair(&frame);
                self.presenter.paint(window.id, &pieces)?;
                if pieces.is_empty() && self.display.is_remote {
                    self.presenter.send_ahead(&frame.soon)?;
                }
            }
        }
        if self.context.shell.is_synchronous {
            self.display.connection.get_input_focus()?.reply()?;
        }
        self.pacing.note_sent(self.display, self.main.id, self.presenter.take_bytes(), now)
    }

    fn dispatch(&mut self, event: XEvent) -> Result<()> {
        match event {
            XEvent::Expose(event) => self.expose(event)?,
            XEvent::ConfigureNotify(event) => self.note_configuration(event)?,
            XEvent::ReparentNotify(event) if event.window == self.main.id => {
                self.place.is_framed = event.parent != self.display.screen.root
            }
            XEvent::MotionNotify(event) => {
                self.deliver(event.event, Event::PointerMoved(point(event.event_x, event.event_y)))?
            }
            XEvent::LeaveNotify(event) => self.deliver(event.event, Event::PointerLeft)?,
            XEvent::ButtonPress(event) => self.press_button(event)?,
            XEvent::ButtonRelease(event) => {
                if let Some(release) = Input::release(event) {
                    self.deliver(event.event, release)?;
                }
            }
            XEvent::KeyPress(event) => self.press_key(event)?,
            XEvent::KeyRelease(event) => self.input.release_key(event),
            XEvent::MappingNotify(event) if event.request == Mapping::POINTER => {}
            XEvent::MappingNotify(_)
            | XEvent::XkbMapNotify(_)
            | XEvent::XkbNewKeyboardNotify(_) => self.keyboard.ask_for_maps()?,
            XEvent::SelectionNotify(_) => self.follow_fetches(&event)?,
            XEvent::SelectionRequest(request) => self.selections.answer(&request)?,
            XEvent::SelectionClear(loss) => self.selections.note_loss(&loss),
            XEvent::PropertyNotify(news) => {
                self.selections.hear_property(&news)?;
                self.follow_fetches(&event)?;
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
            XEvent::Error(error) => {
                let level = if self.context.shell.is_synchronous {
                    log::Level::Warn
                } else {
                    log::Level::Debug
                };
                log::log!(level, "the X server refused a request: {error:?}")
            }
            _ => {}
        }
        Ok(())
    }

    fn expose(&mut self, event: ExposeEvent) -> Result<()> {
        let Some((pane, window)) = self.window(event.window) else { return Ok(()) };
        let size = Size::new(event.width.into(), event.height.into());
        window.damage.expose(Rect::at(Point::new(event.x.into(), event.y.into()), size));
        let is_first = !window.is_exposed;
        window.is_exposed = true;
        if is_first && pane == Pane::Dialog {
            // Its underlay has served.
            let paper = self.context.colors.format.pixel(self.driver.theme().paper.ground);
            let plain = ChangeWindowAttributesAux::new().background_pixel(paper);
            self.display.connection.change_window_attributes(event.window, &plain)?;
        }
        Ok(())
    }

    fn note_configuration(&mut self, event: ConfigureNotifyEvent) -> Result<()> {
        let size = Size::new(event.width.into(), event.height.into());
        // Within a frame, only the window manager's own message gives the place on the screen.
        if !self.place.is_framed || event.response_type & SENT_BY_CLIENT != 0 {
            self.locate(event.window, point(event.x, event.y));
        }
        if let Some((pane, window)) = self.window(event.window) {
            window.size = size;
            self.driver.resize(pane, size);
        } else if event.window == self.display.screen.root && size != self.display.screen_size() {
            self.display.screen_size.set(size);
            self.place.follow_screen(self.display, &self.main)?;
        }
        Ok(())
    }

    fn press_button(&mut self, event: ButtonPressEvent) -> Result<()> {
        let origin = point(event.root_x, event.root_y) - point(event.event_x, event.event_y);
        self.locate(event.event, origin);
        if event.event == self.main.id
            && let Some(dialog) = &self.dialog
        {
            let on_top = ConfigureWindowAux::new().stack_mode(StackMode::ABOVE);
            self.display.connection.configure_window(dialog.id, &on_top)?;
        }
        if let Some((press, is_repeat)) = self.input.press(event) {
            self.deliver_press(event.event, press, is_repeat)?;
        }
        Ok(())
    }

    fn press_key(&mut self, event: KeyPressEvent) -> Result<()> {
        let origin = point(event.root_x, event.root_y) - point(event.event_x, event.event_y);
        self.locate(event.event, origin);
        let is_held = self.input.press_key(event);
        let shift = event.state.contains(KeyButMask::SHIFT);
        for key in self.keyboard.press(event.detail, event.state)? {
            match key {
                Key::SPACE | Key::Enter | Key::F11 if is_held => {}
                Key::F11 => self.place.toggle_full_screen(self.display, &self.main)?,
                // The driver passes it on to the dialog, so a key typed as one closes is not lost.
                _ => self.deliver_press(self.main.id, Event::Key { key, shift }, is_held)?,
            }
        }
        Ok(())
    }

    fn answer(&mut self, mut message: ClientMessageEvent) -> Result<()> {
        let Display { connection, atoms, screen, .. } = self.display;
        if message.type_ == atoms._XPARLOR_FRAME_SHOWN {
            self.pacing.note_receipt(&message);
        } else if message.type_ == atoms.WM_PROTOCOLS {
            let protocol = message.data.as_data32()[0];
            if protocol == atoms._NET_WM_PING {
                message.window = screen.root;
                let mask = EventMask::SUBSTRUCTURE_NOTIFY | EventMask::SUBSTRUCTURE_REDIRECT;
                connection.send_event(false, screen.root, mask, message)?;
            } else if protocol == atoms.WM_DELETE_WINDOW {
                self.deliver(message.window, Event::CloseRequested)?;
            }
        } else {
            self.drop_target.hear_message(&message, self.driver.program.takes_drops())?;
        }
        Ok(())
    }

    /// Input tells where its window is, which saves asking before a dialog is placed.
    fn locate(&mut self, id: u32, origin: Point) {
        if id == self.main.id {
            self.place.origin = origin;
        }
    }

    fn follow_fetches(&mut self, event: &XEvent) -> Result<()> {
        for mut paste in std::mem::take(&mut self.pastes) {
            if paste.fetch.hear(self.display, event)? {
                self.finish_paste(paste)?;
            } else {
                self.pastes.push(paste);
            }
        }
        if let Some(addresses) = self.drop_target.hear_selection(event)? {
            self.driver.take_drop(&addresses);
        }
        Ok(())
    }

    fn finish_paste(&mut self, paste: Paste) -> Result<()> {
        let Paste { target, delivery, .. } = paste;
        let Some(text) = paste.finish(self.display)? else { return Ok(()) };
        if delivery == Delivery::AsKeys {
            for letter in text.chars() {
                self.deliver(target, Event::Key { key: Key::Char(letter), shift: false })?;
            }
        } else if self.is_in_front(target) {
            self.driver.paste(text);
        }
        Ok(())
    }

    fn is_in_front(&self, id: u32) -> bool {
        self.dialog.as_ref().unwrap_or(&self.main).id == id
    }

    fn deliver(&mut self, id: u32, event: Event) -> Result<()> {
        self.deliver_press(id, event, false)
    }

    fn deliver_press(&mut self, id: u32, event: Event, is_repeat: bool) -> Result<()> {
        let Some((pane, _)) = self.window(id) else { return Ok(()) };
        let request = if is_repeat {
            self.driver.handle_repeat(pane, event)
        } else {
            if matches!(event, Event::Pressed(_) | Event::Released(_) | Event::Key { .. }) {
                self.pacing.is_urgent = true;
            }
            self.driver.handle(pane, event)
        };
        match request {
            Some(request) => self.fulfil(request),
            None => Ok(()),
        }
    }

    fn fulfil(&mut self, request: Request) -> Result<()> {
        match request {
            Request::FullScreen => self.place.toggle_full_screen(self.display, &self.main),
            Request::Paste(clip) => self.begin_paste(clip, Delivery::AsKeys),
            Request::PasteWhole(clip) => self.begin_paste(clip, Delivery::Whole),
            Request::Copy(text) if !text.is_empty() => {
                self.selections.claim(self.display.atoms.CLIPBOARD, &text, self.input.time)?;
                self.selections.claim(AtomEnum::PRIMARY.into(), &text, self.input.time)
            }
            Request::OfferPrimary(text) if !text.is_empty() => {
                self.selections.claim(AtomEnum::PRIMARY.into(), &text, self.input.time)
            }
            _ => Ok(()),
        }
    }

    fn begin_paste(&mut self, clip: Clip, delivery: Delivery) -> Result<()> {
        for paste in self.pastes.extract_if(.., |paste| paste.fetch.is_overdue()) {
            paste.fetch.close(self.display)?;
        }
        let target = self.dialog.as_ref().unwrap_or(&self.main).id;
        let patience = self.context.shell.paste_patience;
        self.pastes.push(Paste::ask(
            self.display,
            target,
            clip,
            delivery,
            self.input.time,
            patience,
        )?);
        Ok(())
    }

    fn window(&mut self, id: u32) -> Option<(Pane, &mut Window)> {
        if self.main.id == id {
            return Some((Pane::Main, &mut self.main));
        }
        match &mut self.dialog {
            Some(dialog) if dialog.id == id => Some((Pane::Dialog, dialog)),
            _ => None,
        }
    }
}
