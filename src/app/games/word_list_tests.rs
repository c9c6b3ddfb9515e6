//! A teacher opens or pastes a word list, and says in its preview how to read it.

use super::fit_tests::SMALL_SCREEN;
use super::kept_tests::home;
use super::tests::enter;
use crate::files::table::tests::xlsx;
use crate::keep::Home;
use crate::messages::Language;
use crate::ui::shell::robot::Robot;
use crate::ui::{Key, Pane};
use std::fs;
use std::path::Path;

const PEXESO: usize = 0;
const BEASTS: &str = "Beast,Tier,Zvíře\ncow,Kuh,kráva\nhen,Huhn,\nowl,Eule,sova";

fn click_and_wait(robot: &mut Robot, label: &str) {
    robot.click(label);
    robot.finish_reading();
}

fn see_the_pairs(robot: &mut Robot) {
    robot.press(&[Key::Control('n')]);
    click_and_wait(robot, "See the pairs…");
}

#[test]
fn the_chosen_sheet_columns_and_header_hold_for_the_kept_game_and_the_next_start() {
    let (root, home) = home();
    let path = root.path().join("words.xlsx");
    fs::write(&path, xlsx(&[("Toys", "ball,Ball\ndoll,Puppe"), ("Farm", BEASTS)])).unwrap();
    let mut robot = enter(PEXESO, &home).0;
    for label in ["New game", "My sets", "Add a set", "Your own words…"] {
        robot.click(label);
    }
    robot.write(path.to_str().unwrap());
    robot.press(&[Key::Enter]);
    robot.finish_reading();
    robot.expect("doll Puppe");
    robot.click("Toys");
    click_and_wait(&mut robot, "Farm");
    robot.click("2: Tier");
    click_and_wait(&mut robot, "3: Zvíře");
    click_and_wait(&mut robot, "The first row is a header");
    robot.expect("Pairs: 2. Rows left out: 2.");
    robot.expect("\"hen – Huhn\" has no mate");
    robot.click("Use these pairs");
    robot.click("Start");
    robot.write(" ");
    drop(robot);

    let settings = fs::read_to_string(root.path().join("xparlor/xpexeso.settings")).unwrap();
    assert!(settings.contains("set-reading sheet=2 columns=1,3 header=true\n"), "{settings}");
    let mut robot = enter(PEXESO, &home).0;
    robot.click("Resume");
    see_the_pairs(&mut robot);
    robot.expect("owl sova");
}

#[test]
fn kept_settings_say_how_to_read_a_list() {
    let (root, home) = home();
    let path = root.path().join("words.xlsx");
    fs::write(&path, xlsx(&[("Toys", "ball,Ball"), ("Farm", BEASTS)])).unwrap();
    let sample = include_str!("../../../tests/kept/word-list-1.settings");
    fs::create_dir(root.path().join("xparlor")).unwrap();
    let settings = sample.replace("/home/eva", root.path().to_str().unwrap());
    fs::write(root.path().join("xparlor/xpexeso.settings"), settings).unwrap();
    let mut robot = enter(PEXESO, &home).0;
    see_the_pairs(&mut robot);
    robot.expect("sova owl");
    robot.expect("Pairs: 2.");
}

#[test]
fn pasted_words_get_a_file_only_when_they_are_used() {
    let (root, home) = home();
    let folder = root.path().join("xparlor/word-lists");
    let (mut robot, log) = enter(PEXESO, &home);
    robot.click("New game");
    robot.driver.paste("just a sentence".to_owned());
    robot.finish_reading();
    robot.expect("No pair was found");
    robot.press(&[Key::Escape]);
    assert!(!folder.exists());

    let text = "1. cow - Kuh\n2. owl - Eule";
    robot.driver.paste(text.to_owned());
    robot.finish_reading();
    robot.expect("owl Eule");
    click_and_wait(&mut robot, "Use these pairs");
    robot.click("Start");
    assert!(log.last().contains(r#"cards=2x2 set="My words""#), "{}", log.last());
    assert_eq!(fs::read_to_string(folder.join("My words.csv")).unwrap(), text);
}

#[test]
fn a_list_that_is_dropped_on_the_table_is_previewed_before_new_game() {
    let (root, home) = home();
    let path = root.path().join("beasts.csv");
    fs::write(&path, BEASTS).unwrap();
    let (mut robot, log) = enter(PEXESO, &home);
    robot.drop_files(&[&path]);
    robot.click("Use these pairs");
    robot.click("Start");
    assert!(log.last().contains(r#"set="beasts""#), "{}", log.last());
}

#[test]
fn more_options_of_own_words_and_pictures_fit_a_small_screen_in_every_language() {
    let samples = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/kept");
    for language in Language::all() {
        for set in ["my-set-1", "my-set-2/Unit 3 us"] {
            language.speaking(|| {
                let mut robot = enter(PEXESO, &Home::default()).0;
                robot.drop_files(&[&samples.join(set)]);
                robot.click(&tr!("form-more-options"));
                robot.driver.resize(Pane::Dialog, SMALL_SCREEN);
                let last_row = robot.find(&tr!("pexeso-halves"));
                let footer = robot.find(&tr!("dialog-start"));
                assert!(last_row.bottom() + 15 < footer.y, "{language}, {set}: {last_row:?}");
            });
        }
    }
}
