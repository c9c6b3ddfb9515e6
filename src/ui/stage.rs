//! Runs a screen for the X11 loop, a screenshot or a test: keeps each pane's size, pointer and
//! focus, and makes the dialog modal.

use super::{Controls, Event, Frame, Pane, Screen, Theme, Ui, WindowSpec};
use crate::gfx::Size;
use std::time::Instant;

pub struct Stage {
    screen: Box<dyn Screen>,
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
    pub fn new(screen: Box<dyn Screen>, theme: Theme) -> Self {
        Self { screen, theme, views: Default::default() }
    }

    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    pub fn window(&self, pane: Pane) -> Option<WindowSpec> {
        self.screen.window(pane)
    }

    pub fn resize(&mut self, pane: Pane, size: Size) {
        self.views[pane as usize].size = Some(size);
    }

    pub fn advance(&mut self, now: Instant) {
        self.screen.advance(now);
        self.follow_dialog();
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.screen.deadline()
    }

    pub fn handle(&mut self, pane: Pane, event: Event) {
        let is_blocked = pane == Pane::Main && self.window(Pane::Dialog).is_some();
        match event {
            // Without a window manager, keys go to whichever window is under the pointer.
            Event::Key { .. } if is_blocked => self.pass(Pane::Dialog, Some(event)),
            _ if is_blocked && event != Event::CloseRequested => None,
            _ => self.pass(pane, Some(event)),
        };
        self.follow_dialog();
    }

    pub fn frame(&mut self, pane: Pane) -> Option<Frame> {
        self.pass(pane, None)
    }

    fn pass(&mut self, pane: Pane, event: Option<Event>) -> Option<Frame> {
        let spec = self.window(pane)?;
        let view = &mut self.views[pane as usize];
        let size = view.size.unwrap_or(self.theme.size(spec.size));
        let theme = self.theme.fitted(spec.compact, size);
        let swatch = if pane == Pane::Main { theme.felt } else { theme.paper };
        let mut ui = Ui::new(&theme, swatch, size, &mut view.controls, event);
        self.screen.show(pane, &mut ui);
        Some(ui.finish())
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
