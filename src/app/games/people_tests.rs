//! One person in all four games.

use super::kept_tests::{home, play, stored_games};
use super::tests::enter;
use crate::library::Kind;
use crate::ui::Key;
use crate::ui::shell::robot::Robot;

fn add_people(robot: &mut Robot, names: &[&str]) {
    robot.press(&[Key::Control('k')]);
    robot.click("Add a person");
    for name in names {
        robot.write(name);
        robot.press(&[Key::Enter]);
    }
    robot.press(&[Key::Escape]);
}

fn begin_as(robot: &mut Robot, search: &str) {
    robot.click("New game");
    robot.click("▾");
    robot.write(search);
    robot.press(&[Key::Enter, Key::Enter]);
}

#[test]
fn a_person_is_picked_in_every_game_and_renamed_in_all_at_once() {
    let (_root, home) = home();
    add_people(&mut enter(0, &home).0, &["Ben", "Ida van Lee"]);
    for game in 0..4 {
        let mut robot = enter(game, &home).0;
        begin_as(&mut robot, "lee");
        play(&mut robot, game);
        robot.expect("Ida van Lee");
    }
    let mut robot = enter(1, &home).0;
    robot.click("Resume");
    robot.press(&[Key::Control('k')]);
    robot.write("stray");
    robot.expect("Name Ben Class");
    robot.click("Ida van Lee");
    robot.expect("4 games");
    let name = robot.find("Name").centre() + crate::gfx::Point::new(200, 0);
    robot.click_at(name);
    robot.press(&[Key::Control('a')]);
    robot.write("Ida Moss");
    robot.press(&[Key::Escape]);
    assert!(robot.copy(Key::Control('c')).contains("[Black \"Ida Moss\"]"));
    drop(robot);
    for game in 0..4 {
        let mut robot = enter(game, &home).0;
        robot.expect("Ida Moss");
        robot.click(if game == 0 { "New game" } else { "Resume" });
        robot.expect("Ida Moss");
    }
}

#[test]
fn nameless_progress_is_claimed_a_result_deleted_and_the_person_removed() {
    let (_root, home) = home();
    let mut robot = enter(3, &home).0;
    for _ in 0..2 {
        robot.write(&"h".repeat(50));
        robot.finish_work();
        robot.click("Play again");
    }
    add_people(&mut robot, &["Ben"]);
    robot.press(&[Key::Control('k')]);
    for label in ["No name", "Give it to…", "Ben", "Merge"] {
        robot.click(label);
    }
    robot.expect("2 games");
    assert_eq!(robot.text().matches("/50").count(), 2);
    robot.click("Delete this result…");
    robot.click("Delete");
    assert_eq!(robot.text().matches("/50").count(), 1);
    assert_eq!(stored_games(&robot, Kind::Flip)[0].players[0].name, "Ben");
    robot.click("Remove…");
    robot.click("Remove");
    assert_eq!(stored_games(&robot, Kind::Flip), []);
}

#[test]
fn a_guest_sees_none_of_the_hosts_people() {
    let (_root, home) = home();
    let mut robot = enter(3, &home).0;
    add_people(&mut robot, &["Ben"]);
    let [_, mut guest] = crate::ui::shell::robot::with_guests(robot.driver.program);
    guest.click("New game");
    assert!(!guest.text().contains('▾'));
}
