//! A guest's window from first to last: the code, the wait, the game, and why that has ended.

use super::code_form::CodeForm;
use super::mirror::{Mirror, Visitor};
use super::wire::{Hello, Parting};
use crate::gfx::{Color, Size};
use crate::messages::{Language, sentence};
use crate::ui::{DialogState, Form, GameInfo, Key, Pane, Program, Request, Theme, Ui, WindowSpec};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

/// Of the window, until it shows a game.
const SMALL: Size = Size::new(560, 250);
/// How long a window that the host has opened itself tells why it closes.
pub(super) const READING_TIME: Duration = Duration::from_secs(3);
/// For so long, a key was still meant for the game, and must not close the notice unread.
const REACTION_TIME: Duration = Duration::from_secs(1);

enum Step {
    Asking(Box<CodeForm>),
    /// It waits to be let in until the mirror has a window.
    Connected(Box<Mirror>),
    Parted {
        reason: Parting,
        since: Instant,
    },
    Closed,
}

pub struct Visit {
    step: Step,
    hello: Hello,
    games: Vec<&'static GameInfo>,
    /// These three are as the host last had them.
    info: &'static GameInfo,
    language: Language,
    spec: WindowSpec,
    /// Nobody at this display has asked for the window, so nobody should have to close it.
    closes_by_itself: bool,
}

impl Visit {
    /// With no `stream`, it first asks for the code. The language is the present one.
    pub fn joining(
        stream: Option<UnixStream>,
        info: &'static GameInfo,
        games: Vec<&'static GameInfo>,
        visitor: &Visitor<'_>,
        theme: &Theme,
    ) -> Self {
        let mut visit = Self {
            step: Step::Asking(Box::new(CodeForm::new())),
            hello: visitor.hello(theme),
            games,
            info,
            language: Language::present(),
            spec: WindowSpec::fixed(info.title, SMALL),
            closes_by_itself: false,
        };
        if let Some(stream) = stream {
            visit.connect(stream);
        }
        visit
    }

    /// For a display that the host has opened itself. Its window begins with the game.
    pub fn without_waiting(mut self) -> Self {
        self.closes_by_itself = true;
        if let Step::Connected(mirror) = &mut self.step {
            mirror.wait_for_host();
        }
        self.advance(Instant::now());
        self
    }

    fn connect(&mut self, stream: UnixStream) {
        let mirror = Mirror::new(stream, self.games.clone(), self.hello.clone());
        self.step = Step::Connected(Box::new(mirror));
    }

    fn follow_mirror(&mut self, now: Instant) {
        let Step::Connected(mirror) = &self.step else { return };
        if let Some(spec) = mirror.window(Pane::Main) {
            self.spec = spec;
            self.info = mirror.info();
            self.language = mirror.language();
        }
        match mirror.parting() {
            Some(Parting::GuestQuit) => self.step = Step::Closed,
            Some(reason) => self.step = Step::Parted { reason, since: now },
            None => {}
        }
    }

    fn closing_time(&self) -> Option<Instant> {
        match self.step {
            Step::Parted { since, .. } if self.closes_by_itself => Some(since + READING_TIME),
            _ => None,
        }
    }
}

fn show_notice(ui: &mut Ui<'_>, heading: &str, text: &str, button: &str) -> DialogState {
    let mut form = Form::begin(ui);
    form.message(heading, text);
    form.end_with_one(button)
}

impl Program for Visit {
    fn info(&self) -> &'static GameInfo {
        self.info
    }

    fn language(&self) -> Language {
        self.language
    }

    fn colors(&self) -> Vec<Color> {
        self.games.iter().flat_map(|info| (info.colors)()).collect()
    }

    fn window(&self, pane: Pane) -> Option<WindowSpec> {
        match (&self.step, pane) {
            (Step::Closed, _) => None,
            (_, Pane::Main) => Some(self.spec),
            (Step::Connected(mirror), Pane::Dialog) => mirror.window(pane),
            (_, Pane::Dialog) => None,
        }
    }

    fn show(&mut self, pane: Pane, ui: &mut Ui<'_>) {
        if let Step::Connected(mirror) = &mut self.step
            && mirror.window(Pane::Main).is_some()
        {
            mirror.show(pane, ui);
            return self.follow_mirror(Instant::now());
        }
        ui.swatch = ui.theme.paper;
        ui.frame.fill(ui.bounds, ui.swatch.ground);
        ui.bounds = ui.bounds.centred(ui.theme.size(SMALL).at_most(ui.bounds.size()));
        let state = match &mut self.step {
            Step::Asking(form) => form.show(ui),
            Step::Connected(_) => {
                let advice = tr!("join-waiting-advice");
                // An Enter that is pressed twice after the code must not end the wait.
                ui.pressed(&[Key::Enter]);
                show_notice(ui, &tr!("join-waiting"), &advice, &tr!("dialog-cancel"))
            }
            Step::Parted { reason, since } => {
                ui.asks("parted");
                if since.elapsed() < REACTION_TIME {
                    ui.pressed(&[Key::Enter, Key::SPACE]);
                }
                show_notice(ui, &tr!("join-parted"), &sentence(reason), &tr!("dialog-close"))
            }
            Step::Closed => DialogState::Closed,
        };
        if state == DialogState::Closed || ui.pressed(&[Key::Control('q')]) {
            self.step = Step::Closed;
        }
    }

    fn advance(&mut self, now: Instant) {
        if let Step::Asking(form) = &mut self.step
            && let Some(stream) = self.language.speaking(|| form.take_stream())
        {
            self.connect(stream);
        }
        if let Step::Connected(mirror) = &mut self.step {
            mirror.advance(now);
        }
        self.follow_mirror(now);
        if self.closing_time().is_some_and(|time| time <= now) {
            self.step = Step::Closed;
        }
    }

    fn deadline(&self) -> Option<Instant> {
        self.closing_time()
    }

    fn take_request(&mut self) -> Option<Request> {
        let Step::Connected(mirror) = &mut self.step else { return None };
        mirror.take_request()
    }
}
