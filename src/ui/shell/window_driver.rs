//! Runs a program for the X11 loop, a screenshot or a test: keeps each pane's size, pointer and
//! focus, and makes the dialog modal.

use super::dropped_files::DroppedFiles;
use crate::files::FileError;
use crate::gfx::{Color, Size};
use crate::messages::{Label, Language};
use crate::ui::form::{self, Needs};
use crate::ui::{Controls, Event, Frame, GameInfo, Pane, Request, Theme, Ui, WindowSpec};
use std::hash::Hasher;
use std::time::Instant;

const UNMEASURED_FORM: Size = Size::new(form::MOST_WIDTH, 2000);
/// In a window of this height, a form still scrolls rather than shrinks.
const LEAST_FORM_HEIGHT: i32 = 160;

/// What a driver shows.
pub trait Program {
    fn info(&self) -> &'static GameInfo;

    fn language(&self) -> Language {
        Language::present()
    }

    /// Of the main window.
    fn title(&self) -> String {
        self.info().title.to_string()
    }

    /// The colours that matter most to it on a screen that has few.
    fn colors(&self) -> Vec<Color> {
        Vec::new()
    }

    /// The window that `pane` should be now. Without a main window, the program ends.
    fn window(&self, pane: Pane) -> Option<WindowSpec>;

    /// Lays out and draws a pane, and acts on the event that `ui` carries, if any.
    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>);

    /// Tells the time. Called before every event, and at the deadline.
    fn advance(&mut self, _now: Instant) {}

    /// When something next happens without the user.
    fn deadline(&self) -> Option<Instant> {
        None
    }

    /// Saves whatever a click or a key has changed.
    fn keep(&mut self) {}

    /// Whether files may be dropped on its windows. A guest's take none, since the game runs with
    /// the host's files.
    fn takes_drops(&self) -> bool {
        false
    }

    fn take_drop(&mut self, _dropped: Result<DroppedFiles, FileError>) {}

    /// What it asks of the display, apart from the answer to an event.
    fn take_request(&mut self) -> Option<Request> {
        None
    }

    /// Called once its own window has had its turn to be painted, for work that must not delay that.
    fn use_spare_time(&mut self) {}
}

pub struct WindowDriver<P: ?Sized = dyn Program> {
    theme: Theme,
    panes: [PaneState; 2],
    /// How often the dialog has come, gone or become another.
    dialog_changes: u64,
    /// What the last click and the last key that were no repeats were meant for.
    questions: [u64; 2],
    pasted: Option<String>,
    pub program: P,
}

#[derive(Default)]
struct PaneState {
    title: Option<Label>,
    size: Option<Size>,
    form_size: Option<FormSize>,
    controls: Controls,
}

/// What has come of measuring a form.
#[derive(Clone, Copy)]
struct FormSize {
    /// These two are in units.
    size: Size,
    least_width: i32,
    /// What it needed in its real window just afterwards. When that changes, it is measured again.
    needs: Option<Needs>,
}

/// What came of laying a pane out.
struct Pass {
    request: Option<Request>,
    question: u64,
    frame: Frame,
}

impl<P: Program> WindowDriver<P> {
    pub fn new(program: P, theme: Theme) -> Self {
        Self {
            program,
            theme,
            panes: Default::default(),
            dialog_changes: 0,
            questions: [0; 2],
            pasted: None,
        }
    }
}

impl<P: Program + ?Sized> WindowDriver<P> {
    /// As the user chose it.
    pub fn theme(&self) -> &Theme {
        &self.theme
    }

    /// As it has grown with the main window. Dialogs have it too.
    pub fn grown_theme(&self) -> Theme {
        let sizes = self.window(Pane::Main).zip(self.panes[Pane::Main as usize].size);
        sizes.map_or(self.theme.clone(), |(spec, size)| self.theme.grown(spec.size, size))
    }

    /// The colours that matter most on a screen that has few.
    pub fn colors(&self) -> Vec<Color> {
        [self.theme.colors(), self.program.colors()].concat()
    }

    pub fn window(&self, pane: Pane) -> Option<WindowSpec> {
        let spec = self.program.window(pane)?;
        if !spec.is_form() {
            return Some(spec);
        }
        let Some(form) = self.panes[pane as usize].form_size else {
            return Some(WindowSpec::fixed(spec.title, UNMEASURED_FORM));
        };
        let compact = Size::new(form.least_width, form.size.height.min(LEAST_FORM_HEIGHT));
        Some(WindowSpec::new(spec.title, form.size, compact))
    }

    pub fn resize(&mut self, pane: Pane, size: Size) {
        self.panes[pane as usize].size = Some(size);
        if self.panes[pane as usize].form_size.is_some() {
            // So that its next frame is scrolled as far as this size allows.
            self.pass(pane, None, false);
        }
    }

    pub fn advance(&mut self, now: Instant) {
        self.program.advance(now);
        self.follow_dialog();
    }

    pub fn deadline(&self) -> Option<Instant> {
        self.program.deadline()
    }

    /// Returns what is asked of the display, if anything.
    pub fn handle(&mut self, pane: Pane, event: Event) -> Option<Request> {
        self.follow_dialog();
        let is_blocked = pane != self.front() && pane == Pane::Main;
        let is_key = matches!(event, Event::Key { .. });
        let pass = match event {
            // Without a window manager, keys go to whichever window is under the pointer.
            _ if is_blocked && is_key => self.pass(Pane::Dialog, Some(event), false),
            _ if is_blocked && event != Event::CloseRequested => None,
            _ => self.pass(pane, Some(event), false),
        };
        if is_key || matches!(event, Event::Pressed(_)) {
            self.questions[usize::from(is_key)] = pass.as_ref().map_or(0, |pass| pass.question);
        }
        self.follow_dialog();
        if !matches!(event, Event::PointerMoved(_) | Event::PointerLeft) {
            self.follow_form();
            self.program.keep();
        }
        pass?.request
    }

    /// For the second half of a double click, or a key that is held. It counts only while the
    /// question is the one that the first was meant for.
    pub fn handle_repeat(&mut self, pane: Pane, event: Event) -> Option<Request> {
        let meant_for = self.questions[usize::from(matches!(event, Event::Key { .. }))];
        let is_meant = self.pass(self.front(), None, false)?.question == meant_for;
        match event {
            _ if !is_meant => None,
            Event::Pressed(at) => self.handle(pane, Event::PressedAgain(at)),
            _ => self.handle(pane, event),
        }
    }

    pub fn paste(&mut self, text: String) {
        self.pasted = Some(text);
        self.pass(self.front(), None, false);
        self.follow_dialog();
        self.program.keep();
    }

    /// The `addresses` are a `text/uri-list`. Whichever window they fell on, the one in front takes them.
    pub fn take_drop(&mut self, addresses: &str) {
        let Some(dropped) = DroppedFiles::of_list(addresses).transpose() else { return };
        self.program.take_drop(dropped);
        self.follow_dialog();
        self.follow_form();
        self.program.keep();
    }

    pub fn frame(&mut self, pane: Pane) -> Option<Frame> {
        self.follow_dialog();
        let frame = self.pass(pane, None, true)?.frame;
        if pane == Pane::Main || !self.has_form_changed() {
            return Some(frame);
        }
        self.measure_form();
        Some(self.pass(pane, None, true)?.frame)
    }

    /// A frame, and what the pane is asking in it.
    pub fn frame_and_question(&mut self, pane: Pane) -> Option<(Frame, u64)> {
        self.pass(pane, None, true).map(|pass| (pass.frame, pass.question))
    }

    /// The pane that takes clicks and keys.
    pub fn front(&self) -> Pane {
        if self.window(Pane::Dialog).is_some() { Pane::Dialog } else { Pane::Main }
    }

    fn pass(&mut self, pane: Pane, event: Option<Event>, is_drawing: bool) -> Option<Pass> {
        let spec = self.window(pane)?;
        let theme = self.grown_theme();
        let state = &mut self.panes[pane as usize];
        let size = state.size.unwrap_or(theme.size(spec.size));
        let theme = theme.fitted(spec.compact, size);
        let swatch = if pane == Pane::Main { theme.felt } else { theme.paper };
        let mut ui = Ui::new(&theme, swatch, size, &mut state.controls, event);
        ui.is_drawing = is_drawing;
        ui.pasted = self.pasted.take();
        ui.asks(self.dialog_changes);
        self.program.language().speaking(|| self.program.show(pane, &mut ui));
        Some(Pass {
            request: ui.request.take(),
            question: ui.question.finish(),
            frame: ui.finish(),
        })
    }

    pub fn follow_dialog(&mut self) {
        let title = self.window(Pane::Dialog).map(|spec| spec.title);
        let [main, dialog] = &mut self.panes;
        if dialog.title != title {
            *dialog = PaneState { title, ..PaneState::default() };
            main.controls.start_over();
            self.dialog_changes += 1;
            self.measure_form();
        }
    }

    /// After an event, which may have changed what a form holds.
    fn follow_form(&mut self) {
        if self.panes[Pane::Dialog as usize].form_size.is_none() {
            return;
        }
        self.pass(Pane::Dialog, None, false);
        if self.has_form_changed() {
            self.measure_form();
        }
    }

    fn has_form_changed(&self) -> bool {
        let state = &self.panes[Pane::Dialog as usize];
        state.form_size.is_some_and(|form| form.needs != state.controls.form.needs)
    }

    fn measure_form(&mut self) {
        if !self.program.window(Pane::Dialog).is_some_and(WindowSpec::is_form) {
            return;
        }
        let theme = self.grown_theme();
        let old = self.panes[Pane::Dialog as usize].form_size;
        // One hidden pass finds its width, and another its height at that width.
        let Some(needs) = self.needs_at(UNMEASURED_FORM.width) else { return };
        // It never gets narrower, so that no control slips from under the pointer.
        let width = theme.units(needs.usual).width.max(old.map_or(0, |old| old.size.width));
        let Some(needs) = self.needs_at(width) else { return };
        let least = theme.units(needs.least);
        let mut height = theme.units(needs.usual).height;
        if let Some(old) = old
            && old.needs.is_some_and(|old| old.is_unfolded == needs.is_unfolded)
            && needs.least.height < needs.usual.height
        {
            // Its list or its board makes room for other words, and the window stays as it is.
            height = old.size.height.max(least.height);
        }
        let mut form =
            FormSize { size: Size::new(width, height), least_width: least.width, needs: None };
        self.panes[Pane::Dialog as usize].form_size = Some(form);
        // These place the real window's footer, then stretch its list, and then scroll it.
        for _ in 0..3 {
            self.pass(Pane::Dialog, None, false);
        }
        let state = &mut self.panes[Pane::Dialog as usize];
        form.needs = state.controls.form.needs;
        state.form_size = Some(form);
    }

    /// Lays the form out in a hidden window of so many units.
    fn needs_at(&mut self, width: i32) -> Option<Needs> {
        let theme = self.grown_theme();
        let real = &mut self.panes[Pane::Dialog as usize].controls;
        let mut controls = real.clone();
        controls.form.is_measuring = true;
        let room = theme.size(Size { width, ..UNMEASURED_FORM });
        let mut ui = Ui::new(&theme, theme.paper, room, &mut controls, None);
        ui.is_drawing = false;
        self.program.language().speaking(|| self.program.show(Pane::Dialog, &mut ui));
        // A dialog may hand out the keyboard in its very first pass.
        real.take_focus_from(&controls);
        real.form.take_columns_from(&controls.form);
        controls.form.needs
    }
}
