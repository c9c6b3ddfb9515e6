//! Uses a screen as a person would, with no server and a made-up clock.

use crate::game_log::GameLog;
use crate::gfx::{Point, Rect};
use crate::keep::Keeper;
use crate::ui::{
    Event, Frame, GameEntry, GameInfo, Help, Host, Key, Pane, Screen, Stage, Switcher, Theme,
};
use std::time::{Duration, Instant};

const INFO: GameInfo = GameInfo {
    program: "xtest",
    class: "XTest",
    title: "Test",
    motto: "A game under test",
    icon: r#"<svg xmlns="http://www.w3.org/2000/svg" width="1" height="1"/>"#,
    help: "# How to play",
    colors: Vec::new,
};

pub struct Robot {
    pub stage: Stage<Switcher>,
    pub now: Instant,
}

impl Robot {
    pub fn new(screen: impl Screen + 'static, now: Instant) -> Self {
        let open = Box::new(|| unreachable!("the only room is open"));
        let room = GameEntry { info: &INFO, help: Help::marked_up(INFO.help), open };
        Self::in_parlor(
            Switcher::new(
                vec![room],
                0,
                Host::new(screen, Keeper::default()),
                GameLog::default(),
                now,
            ),
            now,
        )
    }

    pub fn in_parlor(parlor: Switcher, now: Instant) -> Self {
        Self { stage: Stage::new(parlor, Theme::default()), now }
    }

    pub fn dialog(&self) -> Option<&'static str> {
        self.stage.window(Pane::Dialog).map(|spec| spec.title)
    }

    pub fn front(&self) -> Pane {
        self.stage.front()
    }

    pub fn frame(&mut self) -> Frame {
        self.stage.frame(self.front()).unwrap()
    }

    pub fn send(&mut self, event: Event) {
        self.stage.advance(self.now);
        self.stage.handle(self.front(), event);
    }

    pub fn click_at(&mut self, at: Point) {
        self.send(Event::Pressed(at));
        self.send(Event::Released(at));
    }

    pub fn double_click_at(&mut self, at: Point) {
        self.click_at(at);
        self.stage.handle_repeat(self.front(), Event::Pressed(at));
        self.send(Event::Released(at));
    }

    pub fn find(&mut self, label: &str) -> Rect {
        let texts = self.frame().texts;
        texts
            .iter()
            .find(|(text, _)| text == label)
            .unwrap_or_else(|| panic!("no {label:?} in {texts:?}"))
            .1
    }

    pub fn click(&mut self, label: &str) {
        let at = self.find(label).centre();
        self.click_at(at);
    }

    pub fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.send(Event::Key { key, shift: false });
        }
    }

    pub fn write(&mut self, text: &str) {
        self.press(&text.chars().map(Key::Char).collect::<Vec<_>>());
    }

    /// Lets time pass in one leap.
    pub fn tick(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.stage.advance(self.now);
    }

    /// Lets time pass, stopping at each deadline on the way.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.stage.deadline().filter(|&deadline| deadline <= end) {
            self.now = self.now.max(deadline);
            self.stage.advance(self.now);
        }
        self.now = end;
        self.stage.advance(end);
    }

    /// Lets time pass until the screen has nothing left to do, workers included.
    pub fn finish_work(&mut self) {
        while self.stage.deadline().is_some() {
            self.wait(100);
            std::thread::yield_now();
        }
    }

    /// All the text in the front window.
    pub fn text(&mut self) -> String {
        self.frame().texts.into_iter().map(|(text, _)| text).collect::<Vec<_>>().join(" ")
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) {
        let text = self.text();
        assert!(text.contains(words), "no {words:?} in {text:?}");
    }
}
