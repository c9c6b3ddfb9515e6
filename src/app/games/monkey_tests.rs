//! A seeded monkey at each game's window.

use super::GAMES;
use super::tests::enter;
use crate::chance::Chance;
use crate::gfx::{Point, Size};
use crate::keep::Home;
use crate::ui::shell::robot::Robot;
use crate::ui::{Button, Event, HOST, Key, Pane};

const DEEDS: usize = 100_000;
/// Those that widgets take. Some are here several times, so that they are pressed more often.
const WIDGET_KEYS: [Key; 23] = [
    Key::Left,
    Key::Right,
    Key::Up,
    Key::Down,
    Key::Home,
    Key::End,
    Key::PageUp,
    Key::PageDown,
    Key::Tab,
    Key::Tab,
    Key::Enter,
    Key::SPACE,
    Key::SPACE,
    Key::SPACE,
    Key::Escape,
    Key::Backspace,
    Key::Delete,
    Key::ControlLeft,
    Key::ControlBackspace,
    Key::Control('a'),
    Key::Control('x'),
    Key::Insert,
    Key::F10,
];
/// For moves, numbers and names. The keys of commands come from the game's own table.
const TYPED: &str = "0123456789-x+ah@*ž";
const PASTE: Key = Key::Control('v');
/// In these it could reach the files and programs of whoever runs the tests.
const FILE_DIALOGS: [&str; 4] = ["Open", "Save", "Choose a folder", "Engine"];

struct Monkey {
    chance: Chance,
    size: Size,
    letters: Vec<Key>,
    /// Most of these open a dialog or leave the game, so they are pressed seldom.
    shortcuts: Vec<Key>,
}

impl Monkey {
    /// It knows every key of the game that `robot` shows.
    fn new(seed: u64, robot: &Robot) -> Self {
        let mut letters: Vec<Key> = TYPED.chars().map(Key::Char).collect();
        let mut shortcuts = vec![PASTE];
        for command in robot.driver.program.game.commands(HOST) {
            for &key in command.keys {
                if matches!(key, Key::Char(_)) {
                    letters.push(key);
                } else if !WIDGET_KEYS.contains(&key) {
                    shortcuts.push(key);
                }
            }
        }
        Self { chance: Chance::new(seed), size: Size::new(800, 700), letters, shortcuts }
    }

    /// In the window, or just outside it.
    fn some_point(&mut self) -> Point {
        let x = self.chance.below(self.size.width as usize + 8) as i32 - 4;
        let y = self.chance.below(self.size.height as usize + 8) as i32 - 4;
        Point::new(x, y)
    }

    fn some_size(&mut self) -> Size {
        let range = self.chance.pick(&[3, 60, 900, 900, 900]).unwrap();
        let width = range / 3 + self.chance.below(range);
        let height = range / 3 + self.chance.below(range);
        Size::new(width as i32, height as i32)
    }

    fn act(&mut self, robot: &mut Robot) {
        robot.driver.resize(robot.front(), self.size);
        let at = self.some_point();
        match self.chance.below(200) {
            0..70 => robot.click_at(at),
            70..75 => robot.send(Event::Pressed(at)),
            75..78 => {
                let button = self.chance.pick(&[Button::Middle, Button::Right]).unwrap();
                robot.send(Event::Grabbed(at, button));
            }
            78..88 => robot.send(Event::PointerMoved(at)),
            88..93 => robot.send(Event::Released(at)),
            93..98 => robot.send(Event::Wheel(at, self.chance.pick(&[-1, 1]).unwrap())),
            98..150 => {
                let key = self.chance.pick(&WIDGET_KEYS).unwrap();
                robot.send(Event::Key { key, shift: self.chance.happens(0.1) });
            }
            150..170 => robot.press(&[self.chance.pick(&self.letters).unwrap()]),
            170 => robot.press(&[self.chance.pick(&self.shortcuts).unwrap()]),
            171 => self.size = self.some_size(),
            _ => robot.tick(self.chance.below(900) as u64),
        }
    }
}

/// The robot has no `guests::GuestServer`, so the Guests dialog opens no socket, and the default `Home`
/// has no folders.
fn set_loose(game: usize) {
    let mut robot = enter(game, &Home::default()).0;
    let mut monkey = Monkey::new(game as u64, &robot);
    let mut checked = 0;
    for deed in 0..DEEDS {
        monkey.act(&mut robot);
        if robot.driver.window(Pane::Main).is_none_or(|window| window.title != GAMES[game].0.title)
        {
            robot = enter(game, &Home::default()).0;
        }
        if deed % 500 == 0 || robot.dialog().is_some_and(|title| FILE_DIALOGS.contains(&title)) {
            robot.driver.resize(robot.front(), monkey.size);
            assert_eq!(robot.frame().compose().size(), monkey.size);
            robot.press(&[Key::Escape]);
        }
        // Reading a kept game plays it again under the rules.
        let running = &mut robot.driver.program.game;
        if deed % 50 == 0
            && let Some(kept) = running.documents().1
        {
            running.describe(&kept).unwrap_or_else(|fault| panic!("deed {deed}: {fault}\n{kept}"));
            checked += 1;
        }
    }
    assert!(checked > 100, "the monkey hardly played: {checked}");
}

#[test]
fn the_monkey_knows_the_keys_of_atari_go() {
    let (robot, _) = enter(2, &Home::default());
    let monkey = Monkey::new(0, &robot);
    for letter in ['s', 'e', 'l'] {
        assert!(monkey.letters.contains(&Key::Char(letter)), "{letter}");
    }
    assert!(monkey.shortcuts.contains(&Key::Control('f')));
}

#[test]
fn pexeso_survives() {
    set_loose(0);
}

#[test]
fn checkers_survives() {
    set_loose(1);
}

#[test]
fn atari_go_survives() {
    set_loose(2);
}

#[test]
fn flip_survives() {
    set_loose(3);
}
