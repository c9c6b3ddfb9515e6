//! A guest's end: shows the pictures that the host sends, and sends back what the person does.

use super::pictures::{BadUpdate, Received};
use super::wire::{self, HOSTS_MOST_BYTES, Hello, LARGEST, Look, Parting, ToGuest, ToHost, Update};
use crate::gfx::Size;
use crate::messages::{Label, Language};
use crate::ui::{Button, Event, GameInfo, Key, Pane, Program, Request, Theme, Ui, WindowSpec};
use crate::worker::Waker;
use std::collections::VecDeque;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Instant;

/// What a guest tells the host of itself.
pub struct Visitor<'a> {
    pub name: &'a str,
    /// Otherwise the name is the account's.
    pub is_name_chosen: bool,
    pub display: &'a str,
    pub is_remote: bool,
    pub look: crate::settings::Look,
}

impl Visitor<'_> {
    /// The language is the present one.
    pub(super) fn hello(&self, theme: &Theme) -> Hello {
        Hello {
            name: format!("{:.60}", self.name),
            is_name_chosen: self.is_name_chosen,
            display: format!("{:.40}", self.display),
            language: Language::present().to_string(),
            is_remote: self.is_remote,
            look: self.look,
            theme: theme.recipe(),
        }
    }
}

pub struct Mirror {
    stream: Arc<UnixStream>,
    messages: Receiver<ToGuest>,
    parting: Option<Parting>,
    games: Vec<&'static GameInfo>,
    look: Look,
    specs: [Option<WindowSpec>; 2],
    pictures: Received,
    /// As the host has been told them.
    sizes: [Option<Size>; 2],
    requests: VecDeque<Request>,
    is_drawn: bool,
    /// Whether the person has just asked to paste. A host must not read the clipboard at will.
    may_paste: bool,
}

impl Mirror {
    /// It has no window until the host sends the first picture.
    pub fn new(stream: UnixStream, games: Vec<&'static GameInfo>, hello: Hello) -> Self {
        let stream = Arc::new(stream);
        let (sender, messages) = mpsc::sync_channel(1);
        let waker = Waker::of_this_thread();
        let reading = stream.clone();
        std::thread::spawn(move || {
            while let Ok(message) = wire::receive(&*reading, HOSTS_MOST_BYTES) {
                if sender.send(message).is_err() {
                    break;
                }
                waker.nudge();
            }
            drop(sender);
            waker.nudge();
        });
        let mirror = Self {
            stream,
            messages,
            parting: None,
            games,
            look: Look::default(),
            specs: [None; 2],
            pictures: Received::default(),
            sizes: [None; 2],
            requests: VecDeque::new(),
            is_drawn: true,
            may_paste: false,
        };
        mirror.send(&ToHost::Hello(hello));
        mirror
    }

    /// Why the host's game is no longer shown.
    pub fn parting(&self) -> Option<Parting> {
        self.parting
    }

    pub fn wait_for_host(&mut self) {
        let message = self.messages.recv();
        self.hear(message.unwrap_or(ToGuest::Farewell(Parting::ConnectionLost)));
    }

    fn hear(&mut self, message: ToGuest) {
        match message {
            ToGuest::Update(update) => {
                if self.take_in(*update).is_err() {
                    self.parting = Some(Parting::ConnectionLost);
                }
            }
            ToGuest::Farewell(reason) => self.parting = Some(reason),
        }
    }

    /// A broken connection is noticed where it is read.
    fn send(&self, message: &ToHost) {
        wire::send(&*self.stream, message).ok();
    }

    fn take_in(&mut self, update: Update) -> Result<(), BadUpdate> {
        self.pictures.take_in(&update)?;
        let specs = update.look.panes.each_ref().map(|pane| {
            let (title, size, compact) = &pane.as_ref()?.spec;
            let [size, compact] = [size, compact]
                .map(|size| Size::new(size.width.max(1), size.height.max(1)).at_most(LARGEST));
            let known =
                self.specs.iter().flatten().map(|spec| spec.title).find(|known| known.0 == title);
            Some(WindowSpec::new(known.or_else(|| Label::known(title))?, size, compact))
        });
        let dialog = Pane::Dialog as usize;
        let title = |spec: Option<WindowSpec>| spec.map(|spec| spec.title);
        if title(self.specs[dialog]) != title(specs[dialog]) {
            self.sizes[dialog] = None;
        }
        self.requests.extend(update.requests);
        self.look = update.look;
        self.specs = specs;
        self.is_drawn = false;
        Ok(())
    }
}

impl Program for Mirror {
    fn info(&self) -> &'static GameInfo {
        self.games.iter().find(|info| info.program == self.look.program).unwrap_or(&self.games[0])
    }

    fn language(&self) -> Language {
        self.look.language.parse().unwrap_or_default()
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        self.specs[pane as usize]
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        let Some(look) = &self.look.panes[pane as usize] else { return };
        let size = ui.bounds.size().at_most(LARGEST);
        if size.area() > 0 && self.sizes[pane as usize] != Some(size) {
            self.sizes[pane as usize] = Some(size);
            self.send(&ToHost::Resize(pane, size));
        }
        ui.asks(look.question);
        self.may_paste |= matches!(
            ui.event(),
            Some(
                Event::Grabbed(_, Button::Middle)
                    | Event::Key { key: Key::Control('v') | Key::Insert, .. }
            )
        );
        match ui.event() {
            // A guest can leave a host that has stopped.
            Some(Event::CloseRequested | Event::Key { key: Key::Control('q'), .. })
                if pane == Pane::Main =>
            {
                self.parting = Some(Parting::GuestQuit)
            }
            // The host knows better whether a dialog is still open.
            Some(event @ Event::Key { .. }) => self.send(&ToHost::Input(Pane::Main, event)),
            Some(Event::Pressed(at)) if ui.presses_in_a_row() > 1 => {
                self.send(&ToHost::Input(pane, Event::PressedAgain(at)))
            }
            Some(event) => self.send(&ToHost::Input(pane, event)),
            None if ui.is_drawing => {
                self.pictures.draw(pane, &look.items, &mut ui.frame);
                ui.frame
                    .soon
                    .extend(look.soon.iter().filter_map(|&number| self.pictures.sprite(number)));
                if !self.is_drawn {
                    self.is_drawn = true;
                    self.send(&ToHost::Drawn);
                }
            }
            None => {}
        }
    }

    fn advance(&mut self, _: Instant) {
        while self.parting.is_none() {
            match self.messages.try_recv() {
                Ok(message) => self.hear(message),
                Err(TryRecvError::Empty) => return,
                Err(TryRecvError::Disconnected) => self.parting = Some(Parting::ConnectionLost),
            }
        }
    }

    fn take_request(&mut self) -> Option<Request> {
        let request = self.requests.pop_front()?;
        if matches!(request, Request::Paste(_)) {
            if !self.may_paste {
                return None;
            }
            self.may_paste = false;
        }
        Some(request)
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        self.stream.shutdown(Shutdown::Both).ok();
    }
}
