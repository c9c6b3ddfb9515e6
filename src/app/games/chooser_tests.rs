//! Choosing files, and long work on them.

use super::kept_tests::home;
use super::tests::enter;
use crate::gfx::{Color, Pixels, Size};
use crate::keep::Home;
use crate::ui::Key;
use crate::ui::shell::robot::Robot;
use crate::worker::mishaps::with_held_workers;
use std::fs;
use std::path::Path;

const PEXESO: usize = 0;
const CHECKERS: usize = 1;
const GO: usize = 2;
const PDN: &str = "[Black \"Ann\"] 1. 9-13 22-18 *\n";

fn type_path(robot: &mut Robot, path: impl AsRef<Path>) {
    robot.press(&[Key::Control('a')]);
    robot.give_name(path.as_ref());
}

fn names_in(folder: &Path) -> Vec<String> {
    let entries = folder.read_dir().unwrap();
    let mut names =
        Vec::from_iter(entries.map(|one| one.unwrap().file_name().into_string().unwrap()));
    names.sort();
    names
}

fn write_photo(path: &Path, color: Color) {
    fs::write(path, Pixels::new(Size::square(200), color).to_png().unwrap()).unwrap();
}

#[test]
fn a_name_with_dots_gets_its_ending_and_one_that_has_it_gets_no_second() {
    for (game, key, typed, saved) in [
        (CHECKERS, 's', "club 5.3.2026", "club 5.3.2026.pdn"),
        (CHECKERS, 's', "FINAL.PDN", "FINAL.PDN"),
        (GO, 's', "St. Mary", "St. Mary.sgf"),
        (GO, 'p', "fig. 2", "fig. 2.png"),
        (GO, 'p', "fig. 2.svg", "fig. 2.svg"),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut robot = enter(game, &Home::default()).0;
        robot.press(&[Key::Control(key)]);
        type_path(&mut robot, folder.path().join(typed));
        assert_eq!(names_in(folder.path()), [saved]);
    }
}

#[test]
fn the_name_goes_along_into_a_new_folder_and_up_the_path() {
    let root = tempfile::tempdir().unwrap();
    let club = root.path().join("club");
    fs::create_dir(&club).unwrap();
    let mut robot = enter(CHECKERS, &Home::default()).0;
    robot.press(&[Key::Control('s')]);
    type_path(&mut robot, &club);
    robot.write("final");
    robot.click("New folder");
    robot.write("a/b");
    robot.expect("cannot hold a slash");
    type_path(&mut robot, "spring");
    robot.expect("club spring");
    robot.click("club");
    robot.click("spring");
    robot.click("Save");
    assert_eq!(names_in(&club.join("spring")), ["final.pdn"]);
}

#[test]
fn other_files_show_on_request_and_an_address_names_a_file() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["round 10.pdn", "round 2.pdn", "mail.txt"] {
        fs::write(folder.path().join(name), PDN).unwrap();
    }
    let mut robot = enter(CHECKERS, &Home::default()).0;
    robot.press(&[Key::Control('o')]);
    type_path(&mut robot, folder.path());
    robot.expect("round 2.pdn round 10.pdn");
    assert!(!robot.text().contains("mail.txt"));
    robot.click("Show all files");
    robot.expect("mail.txt round 2.pdn");
    type_path(&mut robot, "file://elsewhere/tmp/round.pdn");
    robot.expect("another computer");
    type_path(&mut robot, format!("file://{}/round%2010.pdn", folder.path().display()));
    assert_eq!(robot.dialog(), None);
    robot.expect("Ann");
}

#[test]
fn recent_files_are_there_in_the_next_start_unless_they_are_gone() {
    let (root, home) = home();
    for name in ["first.pdn", "gone.pdn", "last.pdn"] {
        fs::write(root.path().join(name), PDN).unwrap();
        let mut robot = enter(CHECKERS, &home).0;
        robot.press(&[Key::Control('o')]);
        type_path(&mut robot, root.path().join(name));
    }
    fs::remove_file(root.path().join("gone.pdn")).unwrap();
    let mut robot = enter(CHECKERS, &home).0;
    robot.press(&[Key::Control('o')]);
    robot.click("Recent");
    assert!(robot.find("last.pdn").y < robot.find("first.pdn").y);
    assert!(!robot.text().contains("gone.pdn"));
    robot.press(&[Key::Down, Key::Down, Key::Enter]);
    assert_eq!(robot.driver.program.game.file().unwrap().0, "first.pdn");
}

#[test]
fn the_recent_files_of_format_1_open() {
    let (root, home) = home();
    fs::create_dir(root.path().join("xparlor")).unwrap();
    let sample = include_bytes!("../../../tests/kept/recent-files-1");
    fs::write(root.path().join("xparlor/recent-files"), sample).unwrap();
    let wanted = ["/home/ann/club 5.3.2026.pdn", "/media/ann/STICK/zvířata"].map(Path::new);
    assert_eq!(home.recent_files().list(), wanted);
}

#[test]
fn photos_show_as_thumbnails_and_only_the_ticked_ones_are_added() {
    const COLORS: [Color; 3] = [Color(0xff00ff), Color(0x00ffff), Color(0x0000ff)];
    let folder = tempfile::tempdir().unwrap();
    for (name, color) in ["ant.png", "bee.png", "cat.png"].into_iter().zip(COLORS) {
        write_photo(&folder.path().join(name), color);
    }
    fs::write(folder.path().join("dog.png"), "no picture").unwrap();
    let mut robot = enter(PEXESO, &Home::default()).0;
    robot.press(&[Key::Control('e')]);
    robot.click("Add photos…");
    type_path(&mut robot, folder.path());
    robot.frame();
    robot.finish_work();
    let name = robot.find("bee.png").centre();
    assert_eq!(robot.frame().compose().row(name.y - 50)[name.x as usize], COLORS[1]);

    for name in ["cat.png", "ant.png", "dog.png"] {
        robot.click(name);
    }
    robot.expect("Pictures chosen: 3");
    robot.click("Choose");
    robot.expect("dog.png: ");
    robot.click("dog.png");
    robot.click("Choose");
    robot.expect("ant cat");
    assert!(!robot.text().contains("bee"));
}

#[test]
fn a_set_or_a_print_that_is_cancelled_leaves_nothing_behind() {
    let begin_set: fn(&mut Robot) = |robot| {
        robot.press(&[Key::Control('e')]);
        robot.write("fox");
        robot.click("Save");
    };
    let begin_print: fn(&mut Robot) = |robot| robot.press(&[Key::Control('p'), Key::Enter]);
    for begin in [begin_set, begin_print] {
        let folder = tempfile::tempdir().unwrap();
        let mut robot = enter(PEXESO, &Home::default()).0;
        begin(&mut robot);
        with_held_workers(|| {
            type_path(&mut robot, folder.path().join("class"));
            robot.expect("Saving the file");
            robot.click("Cancel");
        });
        robot.finish_reading();
        assert_eq!(robot.dialog(), Some("Save"));
        assert_eq!(names_in(folder.path()), [""; 0]);
        robot.press(&[Key::Enter]);
        assert_eq!(names_in(folder.path()).len(), 1);
    }
}
