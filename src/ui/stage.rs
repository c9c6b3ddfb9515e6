//! Runs the parlor for the X11 loop, a screenshot or a test: keeps each pane's size, pointer and
//! focus, and makes the dialog modal.

use super::{Clip, Controls, Event, Frame, Pane, Parlor, Request, Theme, Ui, WindowSpec};
use crate::gfx::{Color, Size};
use std::time::Instant;

pub struct Stage {
    pub parlor: Parlor,
    theme: Theme,
    views: [View; 2],
}

#[derive(Default)]
struct View {
    title: Option<&'static str>,
    size: Option<Size>,
    controls: Controls,
}

impl Stage {
    pub fn new(parlor: Parlor, theme: Theme) -> Self {
        Self { parlor, theme, views: Default::default() }
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// The colours that matter most on a screen that has few.
    pub fn colors(&self) -> Vec<Color> {
        let games = self.parlor.signs().into_iter().flat_map(|sign| (sign.colors)());
        self.theme.colors().into_iter().chain(games).collect()
    }

    pub fn window(&self, pane: Pane) -> Option<WindowSpec> {
        self.parlor.window(pane)
    }

    pub fn resize(&mut self, pane: Pane, size: Size) {
        self.views[pane as usize].size = Some(size);
    }

    pub fn advance(&mut self, now: Instant) {
        self.parlor.advance(now);
        self.follow_dialog();
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.parlor.deadline()
    }

    /// Returns the text that is to be fetched and typed, if any.
    pub fn handle(&mut self, pane: Pane, event: Event) -> Option<Clip> {
        let is_blocked = pane == Pane::Main && self.window(Pane::Dialog).is_some();
        let passed = match event {
            // Without a window manager, keys go to whichever window is under the pointer.
            Event::Key { .. } if is_blocked => self.pass(Pane::Dialog, Some(event)),
            _ if is_blocked && event != Event::CloseRequested => None,
            _ => self.pass(pane, Some(event)),
        };
        self.follow_dialog();
        if !matches!(event, Event::PointerMoved(_) | Event::PointerLeft) {
            self.parlor.keep();
        }
        match passed {
            Some((Some(Request::Paste(clip)), _)) => Some(clip),
            _ => None,
        }
    }

    pub fn frame(&mut self, pane: Pane) -> Option<Frame> {
        self.pass(pane, None).map(|(_, frame)| frame)
    }

    fn pass(&mut self, pane: Pane, event: Option<Event>) -> Option<(Option<Request>, Frame)> {
        let spec = self.window(pane)?;
        let view = &mut self.views[pane as usize];
        let size = view.size.unwrap_or(self.theme.size(spec.size));
        let theme = self.theme.fitted(spec.compact, size);
        let swatch = if pane == Pane::Main { theme.felt } else { theme.paper };
        let mut ui = Ui::new(&theme, swatch, size, &mut view.controls, event);
        self.parlor.show(pane, &mut ui);
        Some((ui.request, ui.finish()))
    }

    fn follow_dialog(&mut self) {
        let title = self.window(Pane::Dialog).map(|spec| spec.title);
        let [main, dialog] = &mut self.views;
        if dialog.title != title {
            *dialog = View { title, ..View::default() };
            main.controls.start_over();
        }
    }
}
