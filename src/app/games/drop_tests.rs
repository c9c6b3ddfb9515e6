//! Files that are dropped on each game and on its dialogs.

use super::kept_tests::{home, play};
use super::tests::enter;
use crate::keep::Home;
use crate::ui::shell::robot::{Robot, with_guests};
use crate::ui::{Key, Program};
use std::fs;
use std::path::{Path, PathBuf};
use tempfile::TempDir;

const PEXESO: usize = 0;
const CHECKERS: usize = 1;
const GO: usize = 2;
const FLIP: usize = 3;
const PDN: &str = "[Black \"Ann\"] [White \"Bo\"] 1. 9-13 22-18 *\n";
const SGF: &str = "(;GM[1]SZ[9]PB[Ann]PW[Bo];B[ee];W[cc])";
const REFUSAL: Option<&str> = Some("Dropped file");

struct Folder(TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::Builder::new().prefix("trip").tempdir().unwrap())
    }

    fn file(&self, name: &str, bytes: impl AsRef<[u8]>) -> PathBuf {
        let path = self.0.path().join(name);
        fs::write(&path, bytes).unwrap();
        path
    }

    /// Each has its own colour and its own stripe.
    fn photos(&self) -> [PathBuf; 4] {
        [0, 1, 2, 3].map(|number| {
            let color = [[200, 0, 0], [0, 200, 0], [0, 0, 200], [0, 0, 0]][number as usize];
            let pixel = |x: u32, _| image::Rgb(if x / 8 == number { [255_u8; 3] } else { color });
            let path = self.0.path().join(format!("photo{number}.png"));
            image::RgbImage::from_fn(32, 32, pixel).save(&path).unwrap();
            path
        })
    }
}

fn start(game: usize) -> Robot {
    enter(game, &Home::default()).0
}

fn title(robot: &Robot) -> String {
    robot.driver.program.title()
}

#[test]
fn a_game_file_opens_in_its_own_game_whichever_is_shown() {
    let folder = Folder::new();
    for game in [PEXESO, CHECKERS, GO, FLIP] {
        for (name, text, own_game) in [("a.PDN", PDN, "Checkers"), ("b.sgf", SGF, "Atari Go")] {
            let mut robot = start(game);
            robot.drop_files(&[&folder.file(name, text)]);
            assert_eq!(robot.dialog(), None);
            assert!(title(&robot).contains(name) && title(&robot).contains(own_game));
        }
    }
}

#[test]
fn a_collection_asks_for_its_encoding_and_its_game() {
    let folder = Folder::new();
    let path = folder.file("club.pdn", b"[Black \"Zo\xeb\"] 1. 9-13 *\n[Black \"Bo\"] 1. 9-14 *\n");
    let mut robot = start(FLIP);
    robot.drop_files(&[&path]);
    robot.press(&[Key::Enter]);
    robot.finish_work();
    robot.expect("Zoë");
    robot.press(&[Key::Enter]);
    assert!(title(&robot).contains("club.pdn"));
}

#[test]
fn a_drop_takes_the_place_of_the_offer_to_resume() {
    let (_root, home) = home();
    play(&mut enter(GO, &home).0, GO);
    let folder = Folder::new();
    for game in [GO, FLIP] {
        let mut robot = enter(game, &home).0;
        robot.drop_files(&[&folder.file("b.sgf", SGF)]);
        robot.finish_work();
        assert_eq!(robot.dialog(), None);
        assert!(title(&robot).contains("b.sgf"));
    }
}

#[test]
fn a_wrong_drop_names_its_cause_and_changes_nothing() {
    let folder = Folder::new();
    let good = folder.file("good.pdn", PDN);
    let broken = folder.file("broken.pdn", "1. 9-13 1-32 *");
    let letter = folder.file("letter.odt", "Dear Ann");
    let pipe = folder.0.path().join("pipe.sgf");
    rustix::fs::mkfifoat(rustix::fs::CWD, &pipe, rustix::fs::Mode::RWXU).unwrap();
    let list = |path: &Path| format!("file://{}\r\n", path.display());
    for game in [PEXESO, CHECKERS, GO, FLIP] {
        let (mut robot, log) = enter(game, &Home::default());
        let before = (title(&robot), robot.driver.program.game.documents(), log.lines());
        for (addresses, words) in [
            (list(&broken), "1-32"),
            (list(&letter), "letter.odt This is not a"),
            (list(&pipe), "This is not a file"),
            (list(&good).repeat(2), "Only one file"),
            (list(&folder.0.path().join("gone.sgf")), "no such file on the computer"),
            ("file://far.invalid/a.sgf".to_owned(), "another computer, far.invalid"),
            ("https://far.invalid/a.sgf".to_owned(), "not a file on this computer"),
            (format!("data:{}", "x".repeat(9000)), "not a file on this computer"),
        ] {
            robot.driver.take_drop(&addresses);
            robot.finish_reading();
            assert_eq!(robot.dialog(), REFUSAL);
            robot.expect(words);
        }
        robot.press(&[Key::Enter]);
        assert_eq!(robot.dialog(), None);
        assert_eq!((title(&robot), robot.driver.program.game.documents(), log.lines()), before);
    }
}

#[test]
fn a_dialog_that_takes_no_files_stays_open() {
    let mut robot = start(GO);
    robot.press(&[Key::Control(',')]);
    robot.drop_files(&[&Folder::new().file("b.sgf", SGF)]);
    robot.expect("takes no files");
    robot.press(&[Key::Escape]);
    assert_eq!(robot.dialog(), Some("Settings"));
}

#[test]
fn a_folder_or_a_word_list_becomes_the_chosen_set() {
    let folder = Folder::new();
    folder.photos();
    let (mut robot, log) = enter(PEXESO, &Home::default());
    robot.drop_files(&[folder.0.path()]);
    assert_eq!(robot.dialog(), Some("New game"));
    robot.expect("4 pairs");
    robot.drop_files(&[&folder.file("pets.csv", "dog,pes\ncat,kočka\n")]);
    robot.expect("cat kočka");
    robot.press(&[Key::Enter, Key::Enter]);
    assert!(log.lines().last().unwrap().contains("pets"), "{:?}", log.lines());
}

#[test]
fn some_photos_of_a_folder_are_a_set_also_at_the_next_start() {
    let (_root, home) = home();
    let folder = Folder::new();
    let [first, second, third, _] = folder.photos();
    let mut robot = enter(PEXESO, &home).0;
    robot.drop_files(&[&first, &Folder::new().photos()[1]]);
    robot.expect("photos from one folder");
    robot.drop_files(&[&first, &second, &third]);
    robot.expect("3 pairs");
    robot.press(&[Key::Enter, Key::SPACE, Key::Right, Key::SPACE]);
    let game = robot.driver.program.game.documents().1;
    assert!(game.is_some());
    drop(robot);

    let mut robot = enter(PEXESO, &home).0;
    robot.click("Resume");
    assert_eq!(robot.driver.program.game.documents().1, game);
    robot.press(&[Key::Control('n')]);
    robot.expect("3 pairs");
}

#[test]
fn photos_and_sounds_become_pairs_in_the_editor_unless_one_is_wrong() {
    let folder = Folder::new();
    let [first, second, third, _] = folder.photos();
    let mut robot = start(PEXESO);
    robot.press(&[Key::Control('e')]);
    robot.drop_files(&[&first, &folder.file("bark.wav", "RIFF")]);
    robot.expect("photo0");
    robot.expect("bark");
    robot.drop_files(&[&second, &folder.file("torn.png", "junk")]);
    assert_eq!(robot.dialog(), REFUSAL);
    robot.expect("torn.png");
    robot.press(&[Key::Escape]);
    assert!(!robot.text().contains("photo1"));

    robot.click(&tr!("editor-add-photos"));
    robot.drop_files(&[&second, &third]);
    assert_eq!(robot.dialog(), Some("Make a set"));
    robot.expect("photo2");
}

#[test]
fn a_chooser_takes_a_file_as_chosen_and_looks_into_a_folder() {
    let folder = Folder::new();
    let good = folder.file("good.pdn", PDN);
    let mut robot = start(CHECKERS);
    robot.press(&[Key::Control('o')]);
    robot.drop_files(&[folder.0.path()]);
    robot.finish_work();
    robot.expect("good.pdn");
    robot.drop_files(&[&folder.file("broken.pdn", "1. 9-13 1-32 *")]);
    assert_eq!(robot.dialog(), Some("Open"));
    robot.expect("1-32");
    robot.drop_files(&[&good]);
    assert_eq!(robot.dialog(), None);
    assert!(title(&robot).contains("good.pdn"));
}

#[test]
fn an_sgf_file_is_a_chapter_in_lessons() {
    let folder = Folder::new();
    let mut robot = start(GO);
    robot.write("l");
    robot.drop_files(&[&folder.file("a.pdn", PDN)]);
    robot.expect("these endings: .sgf");
    robot.drop_files(&[&folder.file("week.sgf", "(;SZ[5]AB[ba]AW[aa]C[Take it];B[ab]C[RIGHT])")]);
    robot.finish_work();
    assert_eq!(robot.dialog(), None);
    robot.expect("Take it");
}

#[test]
fn a_library_is_brought_into_my_games() {
    let (root, other_home) = home();
    play(&mut enter(GO, &other_home).0, GO);
    let mut robot = start(GO);
    robot.press(&[Key::Control('m')]);
    robot.drop_files(&[&root.path().join("xparlor/library.sqlite")]);
    robot.expect(&tr!("library-brought-in", games = 1_usize));
}

#[test]
fn a_guests_drop_opens_nothing() {
    let [mut host, mut guest] = with_guests(start(GO).driver.program);
    let before = host.text();
    guest.drop_files(&[&Folder::new().file("b.sgf", SGF)]);
    assert!(!guest.driver.program.takes_drops());
    assert_eq!(host.text(), before);
}

#[test]
fn open_takes_a_file_to_its_own_game() {
    let folder = Folder::new();
    for (game, name, text) in [(GO, "club.pdn", PDN), (CHECKERS, "club.sgf", SGF)] {
        let mut robot = start(game);
        let program = robot.driver.program.info().program;
        robot.press(&[Key::Control('o')]);
        robot.give_name(&folder.file(name, text));
        robot.finish_work();
        assert_eq!(robot.dialog(), None);
        assert!(title(&robot).contains(name));
        assert_ne!(robot.driver.program.info().program, program);
    }
}

#[test]
fn the_list_says_which_rules_were_taken_and_chooses_others() {
    let folder = Folder::new();
    let mut robot = start(CHECKERS);
    robot.drop_files(&[&folder.file("cup.pdn", "1. c3-d4 f6-g5 *\n1. a3-b4 *\n")]);
    robot.finish_work();
    robot.expect("Russian draughts was taken");
    robot.pick("Rules of games that name none", "Czech");
    robot.click("Open");
    robot.expect("Rules: Czech");
    robot.press(&[Key::Char(']')]);
    robot.expect("a3-b4");
    robot.expect("Rules: Czech");
}
