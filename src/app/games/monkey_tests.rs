//! A seeded monkey at each game's window.

use super::GAMES;
use super::tests::enter;
use crate::chance::Chance;
use crate::gfx::{Point, Size};
use crate::keep::Home;
use crate::ui::shell::robot::Robot;
use crate::ui::{Button, Event, Key, Pane};

const DEEDS: usize = 100_000;
const KEYS: [Key; 19] = [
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
    Key::Insert,
    Key::F10,
];
const LETTERS: &str = "0123456789-x+uyhmtfrnpav@*ž";
const SHORTCUTS: &str = "n,oszyv";
/// In these it could reach the files of whoever runs the tests.
const FILE_DIALOGS: [&str; 3] = ["Open", "Save", "Choose a folder"];

struct Monkey {
    chance: Chance,
    size: Size,
}

impl Monkey {
    fn act(&mut self, robot: &mut Robot) {
        let Self { chance, size } = self;
        robot.stage.resize(robot.front(), *size);
        let mut along = |length: i32| chance.below(length as usize + 8) as i32 - 4;
        let at = Point::new(along(size.width), along(size.height));
        let mut among = |letters: &str| chance.pick(&Vec::from_iter(letters.chars())).unwrap();
        let letter = among(LETTERS);
        let shortcut = among(SHORTCUTS);
        match chance.below(200) {
            0..70 => robot.click_at(at),
            70..75 => robot.send(Event::Pressed(at)),
            75..78 => robot
                .send(Event::Grabbed(at, chance.pick(&[Button::Middle, Button::Right]).unwrap())),
            78..88 => robot.send(Event::PointerMoved(at)),
            88..93 => robot.send(Event::Released(at)),
            93..98 => robot.send(Event::Wheel(at, chance.pick(&[-1, 1]).unwrap())),
            98..150 => robot
                .send(Event::Key { key: chance.pick(&KEYS).unwrap(), shift: chance.happens(0.1) }),
            150..170 => robot.press(&[Key::Char(letter)]),
            170 => robot.press(&[Key::Control(shortcut)]),
            171 => {
                let most = chance.pick(&[3, 60, 900, 900, 900]).unwrap();
                *size = Size::new(
                    (most / 3 + chance.below(most)) as i32,
                    (most / 3 + chance.below(most)) as i32,
                );
            }
            _ => robot.tick(chance.below(900) as u64),
        }
    }
}

fn set_loose(game: usize) {
    let mut monkey = Monkey { chance: Chance::new(game as u64), size: Size::new(800, 700) };
    let mut checked = 0;
    let mut robot = enter(game, &Home::default()).0;
    for deed in 0..DEEDS {
        monkey.act(&mut robot);
        if robot.stage.window(Pane::Main).is_none_or(|window| window.title != GAMES[game].0.title) {
            robot = enter(game, &Home::default()).0;
        }
        if deed % 500 == 0 || robot.dialog().is_some_and(|title| FILE_DIALOGS.contains(&title)) {
            robot.stage.resize(robot.front(), monkey.size);
            assert_eq!(robot.frame().compose().size(), monkey.size);
            robot.press(&[Key::Escape]);
        }
        // Reading a kept game plays it again under the rules.
        let host = &mut robot.stage.program.host;
        if let Some(kept) = (deed % 50 == 0).then(|| host.documents().1).flatten() {
            host.describe(&kept).unwrap_or_else(|fault| panic!("deed {deed}: {fault}\n{kept}"));
            checked += 1;
        }
    }
    assert!(checked > 100, "the monkey hardly played: {checked}");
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
