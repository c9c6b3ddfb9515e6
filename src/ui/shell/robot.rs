//! Uses a program as a person would, with no server and a made-up clock.

use super::switcher::SharedWindow;
use super::window_driver::Program;
use crate::game_log::GameLog;
use crate::gfx::{Point, Rect};
use crate::keep::SettingsFile;
use crate::library::{Library, Saved, settle_libraries};
use crate::messages::{Label, Language};
use crate::ui::{
    Event, Frame, GameEntry, GameInfo, GameSwitcher, Identity, Keeping, Key, Pane, Request,
    RunningGame, Theme, View, WindowDriver,
};
use crate::worker::mishaps::has_started_worker;
use crate::worker::workers_have_news;
use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;
use std::time::{Duration, Instant};

pub const TEST_INFO: GameInfo = GameInfo {
    program: "xtest",
    class: "XTest",
    title: Label("flip-title"),
    motto: Label("flip-motto"),
    icon: "",
    colors: Vec::new,
    files: None,
};

pub struct Robot<P = GameSwitcher> {
    pub driver: WindowDriver<P>,
    pub now: Instant,
}

/// The one that a test's windows have. Each test has a thread, and so a library, of its own.
pub fn test_library() -> Library {
    thread_local!(static LIBRARY: Library = Library::default());
    LIBRARY.with(Library::clone)
}

fn one_game<V: View>(
    session: V::Session,
    view: V,
    preferences: <V::Session as Saved>::Preferences,
    now: Instant,
) -> GameSwitcher {
    let games = vec![GameEntry {
        info: &TEST_INFO,
        doc: None,
        open: Box::new(|| unreachable!("the only game is open")),
    }];
    let keeping = Keeping::new(V::Session::KIND, &test_library(), SettingsFile::default(), "");
    let game = RunningGame::new(session, view, preferences, keeping, now).started();
    GameSwitcher::new(games, 0, game, GameLog::default(), now)
}

impl Robot {
    /// Shows one game, with one view for all players.
    pub fn new<V: View>(
        session: V::Session,
        view: V,
        preferences: <V::Session as Saved>::Preferences,
    ) -> Self {
        let now = Instant::now();
        Self::running(one_game(session, view, preferences, now), now)
    }
}

/// The windows of a host and a guest.
pub fn two_seats<V: View>(
    session: V::Session,
    view: impl Fn() -> V,
    preferences: <V::Session as Saved>::Preferences,
) -> [Robot<SharedWindow>; 2] {
    with_guests(one_game(session, view(), preferences, Instant::now()))
}

/// The host's window, and then its guests'.
pub fn with_guests<const COUNT: usize>(mut switcher: GameSwitcher) -> [Robot<SharedWindow>; COUNT] {
    for guest in 1..COUNT {
        switcher.admit(
            guest,
            Identity::of_display(&format!("Guest{guest}")),
            true,
            Language::ENGLISH,
        );
    }
    let switcher = Rc::new(RefCell::new(switcher));
    std::array::from_fn(|window| {
        Robot::running(SharedWindow(switcher.clone(), window), Instant::now())
    })
}

fn says_to_wait(text: &str) -> bool {
    let signs = [tr!("dialog-reading"), tr!("dialog-saving"), tr!("chooser-listing")];
    signs.iter().any(|sign| text.contains(sign))
}

impl<P: Program> Robot<P> {
    pub fn running(program: P, now: Instant) -> Self {
        let mut robot = Self { driver: WindowDriver::new(program, Theme::default()), now };
        settle_libraries();
        robot.driver.advance(now);
        robot
    }

    pub fn dialog(&self) -> Option<&'static str> {
        self.driver.window(Pane::Dialog).map(|spec| &*spec.title.to_string().leak())
    }

    pub fn front(&self) -> Pane {
        self.driver.front()
    }

    pub fn frame(&mut self) -> Frame {
        self.driver.frame(self.front()).unwrap()
    }

    pub fn send(&mut self, event: Event) {
        self.driver.advance(self.now);
        self.driver.handle(self.front(), event);
        if has_started_worker() {
            self.finish_reading();
        }
    }

    pub fn click_at(&mut self, at: Point) {
        self.send(Event::Pressed(at));
        self.send(Event::Released(at));
    }

    pub fn double_click_at(&mut self, at: Point) {
        self.click_at(at);
        self.driver.handle_repeat(self.front(), Event::Pressed(at));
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

    /// Clicks the first control in the form's `row` of this label.
    pub fn click_in_row(&mut self, row: &str) {
        let texts = self.frame().texts;
        let label = texts.iter().position(|(text, _)| text == row).unwrap();
        self.click_at(texts[label + 1].1.origin() + Point::new(2, 4));
    }

    /// Picks an `option` from the drop-down list in the form's `row` of this label.
    pub fn pick(&mut self, row: &str, option: &str) {
        self.click_in_row(row);
        let listed = self.frame().texts.into_iter().rfind(|(text, _)| text == option);
        self.click_at(listed.unwrap().1.centre());
    }

    pub fn choose(&mut self, menu: &str, item: &str) {
        // A button below the toolbar may have the same word.
        let titles = self.frame().texts.into_iter().filter(|(text, _)| text == menu);
        let title = titles.map(|(_, place)| place).min_by_key(|place| place.y);
        self.click_at(title.expect(menu).centre());
        // The menu is drawn last, over any button with the same words.
        let texts = self.frame().texts;
        let row = texts.iter().rfind(|(text, _)| text == item);
        self.click_at(row.unwrap_or_else(|| panic!("no {item:?} in {texts:?}")).1.centre());
    }

    pub fn press(&mut self, keys: &[Key]) {
        for &key in keys {
            self.send(Event::Key { key, shift: false });
        }
    }

    /// What a key puts on the clipboard.
    pub fn copy(&mut self, key: Key) -> String {
        match self.driver.handle(self.front(), Event::Key { key, shift: false }) {
            Some(Request::Copy(text)) => text,
            other => panic!("{other:?} instead of a copy"),
        }
    }

    pub fn drop_files(&mut self, paths: &[&Path]) {
        let addresses = paths.iter().map(|path| format!("file://{}\r\n", path.display()));
        self.driver.take_drop(&String::from_iter(addresses));
        self.finish_reading();
    }

    pub fn write(&mut self, text: &str) {
        self.press(&text.chars().map(Key::Char).collect::<Vec<_>>());
    }

    pub fn type_line(&mut self, text: &str) {
        self.write(text);
        self.press(&[Key::Enter]);
    }

    /// Gives a file chooser its answer.
    pub fn give_name(&mut self, path: &Path) {
        self.type_line(path.to_str().unwrap());
    }

    /// Lets time pass in one leap.
    pub fn tick(&mut self, milliseconds: u64) {
        self.now += Duration::from_millis(milliseconds);
        self.driver.advance(self.now);
    }

    /// Lets time pass, stopping at each deadline on the way.
    pub fn wait(&mut self, milliseconds: u64) {
        let end = self.now + Duration::from_millis(milliseconds);
        while let Some(deadline) = self.driver.deadline().filter(|&deadline| deadline <= end) {
            self.now = self.now.max(deadline);
            self.driver.advance(self.now);
        }
        self.now = end;
        self.driver.advance(end);
    }

    /// Lets time pass until the program has nothing left to do, workers included.
    pub fn finish_work(&mut self) {
        loop {
            settle_libraries();
            if !workers_have_news() && self.driver.deadline().is_none() {
                return;
            }
            self.wait(100);
            std::thread::yield_now();
        }
    }

    /// Waits for as long as a dialog says that a file is being read or saved, as a person would.
    /// No time passes.
    pub fn finish_reading(&mut self) {
        while self.front() == Pane::Dialog && says_to_wait(&self.text()) {
            std::thread::sleep(Duration::from_millis(1));
            self.driver.advance(self.now);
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
