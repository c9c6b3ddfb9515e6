//! A guest's end: shows the pictures that the host sends, and sends back what the person does.

use super::pictures::Received;
use super::wire::{self, HOSTS_MOST_BYTES, Hello, LARGEST, Look, ToHost, Update};
use crate::gfx::{Color, Size};
use crate::messages::{Label, Language};
use crate::ui::{Button, Event, GameInfo, Key, Pane, Program, Request, Theme, Ui, WindowSpec};
use crate::worker::Waker;
use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, TryRecvError};
use std::time::Instant;

errors! {
    pub enum Parting {
        "join-ended" => HostHasGone,
    }
}

/// What a guest tells the host of itself.
pub struct Visitor<'a> {
    pub name: &'a str,
    /// Otherwise the name is the account's.
    pub is_name_chosen: bool,
    pub display: &'a str,
    pub is_remote: bool,
}

pub struct Mirror {
    stream: Arc<UnixStream>,
    updates: Receiver<Update>,
    games: Vec<&'static GameInfo>,
    look: Look,
    specs: [Option<WindowSpec>; 2],
    pictures: Received,
    /// As the host has been told them.
    sizes: [Option<Size>; 2],
    requests: Vec<Request>,
    is_drawn: bool,
    /// Whether the person has just asked to paste. A host must not read the clipboard at will.
    may_paste: bool,
}

impl Mirror {
    /// Waits for the first picture. The language is the present one.
    pub fn new(
        stream: UnixStream,
        games: Vec<&'static GameInfo>,
        visitor: &Visitor<'_>,
        theme: &Theme,
    ) -> Result<Self, Parting> {
        let mut mirror = Self::begin(stream, games, visitor, theme);
        let first = mirror.updates.recv().ok();
        first.and_then(|update| mirror.take_in(update)).map(|()| mirror).ok_or(Parting::HostHasGone)
    }

    pub(super) fn begin(
        stream: UnixStream,
        games: Vec<&'static GameInfo>,
        visitor: &Visitor<'_>,
        theme: &Theme,
    ) -> Self {
        let (stream, (sender, updates), waker) =
            (Arc::new(stream), mpsc::sync_channel(1), Waker::of_this_thread());
        let reading = stream.clone();
        std::thread::spawn(move || {
            while wire::receive(&*reading, HOSTS_MOST_BYTES)
                .is_ok_and(|update| sender.send(update).is_ok())
            {
                waker.nudge();
            }
            drop(sender);
            waker.nudge();
        });
        let (look, pictures) = Default::default();
        let mirror = Self {
            stream,
            updates,
            games,
            look,
            specs: [None; 2],
            pictures,
            sizes: [None; 2],
            requests: Vec::new(),
            is_drawn: true,
            may_paste: false,
        };
        mirror.send(&ToHost::Hello(Hello {
            name: format!("{:.60}", visitor.name),
            is_name_chosen: visitor.is_name_chosen,
            display: format!("{:.40}", visitor.display),
            language: Language::present().to_string(),
            is_remote: visitor.is_remote,
            theme: theme.recipe(),
        }));
        mirror
    }

    /// A broken connection is noticed where it is read.
    fn send(&self, message: &ToHost) {
        wire::send(&*self.stream, message).ok();
    }

    pub(super) fn take_in(&mut self, mut update: Update) -> Option<()> {
        self.pictures.take_in(&update)?;
        let specs = update.look.panes.each_ref().map(|pane| {
            let (title, size, compact) = &pane.as_ref()?.spec;
            let [size, compact] = [size, compact]
                .map(|size| Size::new(size.width.max(1), size.height.max(1)).at_most(LARGEST));
            let known =
                self.specs.iter().flatten().map(|spec| spec.title).find(|known| known.0 == title);
            Some(WindowSpec::new(known.or_else(|| Label::known(title))?, size, compact))
        });
        let [old, new] =
            [self.specs, specs].map(|specs| specs[Pane::Dialog as usize].map(|spec| spec.title));
        self.sizes[Pane::Dialog as usize].take_if(|_| old != new);
        self.requests.append(&mut update.requests);
        (self.look, self.specs, self.is_drawn) = (update.look, specs, false);
        Some(())
    }
}

impl Program for Mirror {
    fn info(&self) -> &'static GameInfo {
        self.games.iter().find(|info| info.program == self.look.program).unwrap_or(&self.games[0])
    }

    fn language(&self) -> Language {
        self.look.language.parse().unwrap_or_default()
    }

    fn colors(&self) -> Vec<Color> {
        self.games.iter().flat_map(|info| (info.colors)()).collect()
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        self.specs[pane as usize]
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        let Some(look) = &self.look.panes[pane as usize] else { return };
        let size = ui.bounds.size().at_most(LARGEST);
        if size.area() > 0 && self.sizes[pane as usize].replace(size) != Some(size) {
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
                self.specs = [None; 2]
            }
            // The host knows better whether a dialog is still open.
            Some(event @ Event::Key { .. }) => self.send(&ToHost::Input(Pane::Main, event)),
            Some(event) => self.send(&ToHost::Input(pane, event)),
            None if ui.is_drawing => {
                self.pictures.draw(pane, &look.items, &mut ui.frame);
                ui.frame
                    .soon
                    .extend(look.soon.iter().filter_map(|&number| self.pictures.sprite(number)));
                if !std::mem::replace(&mut self.is_drawn, true) {
                    self.send(&ToHost::Drawn);
                }
            }
            None => {}
        }
    }

    fn advance(&mut self, _: Instant) {
        loop {
            match self.updates.try_recv().map(|update| self.take_in(update)) {
                Ok(Some(())) => {}
                Err(TryRecvError::Empty) => return,
                _ => return self.specs = [None; 2],
            }
        }
    }

    fn take_request(&mut self) -> Option<Request> {
        self.requests.pop().filter(|request| {
            !matches!(request, Request::Paste(_)) || std::mem::take(&mut self.may_paste)
        })
    }
}

impl Drop for Mirror {
    fn drop(&mut self) {
        self.stream.shutdown(Shutdown::Both).ok();
    }
}
