//! Times keys in a long note and in large records, from the event to the finished frame. The game
//! is kept in a library under `TMPDIR`. No X server takes part.

use super::damas::collections::random_record;
use crate::app::games::started_plainly;
use crate::chance::Chance;
use crate::damas::session::Checkers;
use crate::keep::Home;
use crate::record::ROOT;
use crate::session::KeptGame;
use crate::ui::{Content, Damage, Event, GameSwitcher, Key, Pane, Request, Theme, WindowDriver};
use std::collections::HashSet;
use std::hint::black_box;
use std::time::{Duration, Instant};
use tempfile::TempDir;

/// This leaves room for what is typed.
const NOTE_LETTERS: usize = 99_800;
const NODES: usize = 20_000;
const PLIES_IN_A_LINE: usize = 80;
/// Every so many nodes of a record have a note.
const NOTE_INTERVAL: usize = 10;
const REMARK: &str = "The usual move here, though it gives up the centre.";
const TYPED: &str = "A quiet move that keeps the centre and waits for a mistake. ";
const ROUNDS: usize = 20;
/// That of a key that is held.
const KEY_INTERVAL: Duration = Duration::from_millis(30);

/// Prints the median and the worst time of each kind of key.
pub fn typing() {
    let mut chance = Chance::new(1);
    time_note("a note of one paragraph", &prose(&mut chance, "etaoinshrdlu", ' '));
    time_note("a note of many paragraphs", &prose(&mut chance, "etaoinshrdlu", '\n'));
    time_note("a note in Hebrew", &prose(&mut chance, "אבגדהוזחטילמ", ' '));
    time_note("a note of one word", &"x".repeat(NOTE_LETTERS));
    time_record("xdamas", &checkers_record(&mut chance));
    time_record("xnogo", &go_record(&mut chance));
}

fn time_note(title: &str, note: &str) {
    println!("{title}, {} letters:", note.chars().count());
    let mut window = Window::open("xnogo", "(;SZ[9];B[ee])");
    window.press(Key::Control('e'));
    window.paste(note);
    window.time_typing("typing at the end");
    window.time("to either end", &[Key::ControlEnd, Key::ControlHome]);
    window.time_typing("typing at the start");
    window.time("moving", &[Key::Down, Key::Right, Key::ControlRight, Key::End, Key::Left]);
    window.time("deleting", &[Key::Backspace, Key::ControlDelete]);
    window.time("replacing all, and undo", &[Key::Control('a'), Key::Char('x'), Key::Control('z')]);
    assert!(window.copy().len() > note.len() / 2, "the keys have not reached the note");
}

fn time_record(program: &str, record: &str) {
    println!("{program}, a record of {NODES} nodes:");
    let mut window = Window::open(program, record);
    window.time("stepping", &[Key::Control('z'), Key::Control('z'), Key::Control('y')]);
    window.time("the arrows", &[Key::Left, Key::Down, Key::Right, Key::Up]);
    window.time("first and last move", &[Key::Home, Key::End]);
    assert!(window.copy().len() > record.len() / 2, "the record has not been opened");
    window.press(Key::Control('e'));
    window.time_typing("typing a note");
}

/// Words of up to ten letters of an `alphabet`. Now and then a `separator` stands for a space.
fn prose(chance: &mut Chance, alphabet: &str, separator: char) -> String {
    let alphabet: Vec<char> = alphabet.chars().collect();
    let mut letters = Vec::new();
    while letters.len() < NOTE_LETTERS {
        for _ in 0..=chance.below(10) {
            letters.push(alphabet[chance.below(alphabet.len())]);
        }
        letters.push(if chance.happens(0.02) { separator } else { ' ' });
    }
    letters[..NOTE_LETTERS].iter().collect()
}

/// Random games, joined into one tree.
fn checkers_record(chance: &mut Chance) -> String {
    let mut tree = random_record(PLIES_IN_A_LINE, chance);
    while tree.len() < NODES {
        let game = random_record(PLIES_IN_A_LINE, chance);
        let mut node = ROOT;
        for (side, route) in game.line().iter().filter_map(|&id| game[id].step.clone()) {
            node = tree.add_move(node, side, route);
        }
    }
    for node in (1..tree.len()).step_by(NOTE_INTERVAL) {
        tree[node].note = REMARK.to_owned();
    }
    Checkers::write_record(&tree)
}

/// Each side keeps to its half of the board, so that nothing is captured.
fn go_record(chance: &mut Chance) -> String {
    let half = |columns: &str| -> Vec<String> {
        let points = |column: char| ('a'..='s').map(move |row| format!("{column}{row}"));
        columns.chars().flat_map(points).collect()
    };
    let mut text = "(;SZ[19]".to_owned();
    for _ in 0..NODES / PLIES_IN_A_LINE {
        let mut black = half("abcdefgh");
        let mut white = half("lmnopqrs");
        text.push('(');
        for ply in 0..PLIES_IN_A_LINE {
            let (side, free) = if ply % 2 == 0 { ('B', &mut black) } else { ('W', &mut white) };
            let point = free.swap_remove(chance.below(free.len()));
            text += &format!(";{side}[{point}]");
            if ply % NOTE_INTERVAL == 0 {
                text += &format!("C[{REMARK}]");
            }
        }
        text.push(')');
    }
    text + ")"
}

/// Does for a window what the event loop does, short of sending.
struct Window {
    driver: WindowDriver<GameSwitcher>,
    damage: Damage,
    painted_sprites: HashSet<u64>,
    /// It comes last, so that the library is closed before its folder goes.
    _folder: TempDir,
}

impl Window {
    /// With a `record` in study.
    fn open(program: &str, record: &str) -> Self {
        let folder = tempfile::tempdir().expect("a scratch folder can be made");
        let games = started_plainly(program, &Home::at(folder.path())).expect("the game starts");
        let mut window = Self {
            driver: WindowDriver::new(games, Theme::default()),
            damage: Damage::default(),
            painted_sprites: HashSet::new(),
            _folder: folder,
        };
        window.paste(record);
        window
    }

    fn paste(&mut self, text: &str) {
        self.driver.paste(text.to_owned());
        self.paint();
    }

    fn copy(&mut self) -> String {
        match self.press(Key::Control('c')) {
            Some(Request::Copy(text)) => text,
            _ => String::new(),
        }
    }

    fn press(&mut self, key: Key) -> Option<Request> {
        self.driver.advance(Instant::now());
        let request = self.driver.handle(Pane::Main, Event::Key { key, shift: false });
        self.paint();
        request
    }

    fn paint(&mut self) {
        let frame = self.driver.frame(Pane::Main).expect("the window is open");
        for piece in self.damage.repair(&frame) {
            if let Content::Sprite(sprite, _) = piece.content
                && self.painted_sprites.insert(sprite.key())
            {
                black_box(sprite.paint());
            }
        }
    }

    fn time_typing(&mut self, title: &str) {
        self.time_each(title, TYPED.chars().map(Key::Char).collect());
    }

    fn time(&mut self, title: &str, keys: &[Key]) {
        self.time_each(title, keys.repeat(ROUNDS));
    }

    fn time_each(&mut self, title: &str, keys: Vec<Key>) {
        let mut times = Vec::new();
        for key in keys {
            std::thread::sleep(KEY_INTERVAL);
            let start = Instant::now();
            self.press(key);
            times.push(start.elapsed());
        }
        times.sort();
        let median = times[times.len() / 2];
        let worst = times[times.len() - 1];
        println!("  {title:<24} median {median:>8.2?}, worst {worst:>8.2?}");
    }
}
