//! The choice of an outside engine.

use super::kept_tests::home;
use super::tests::enter;
use crate::gfx::Point;
use crate::keep::Home;
use crate::ui::Key;
use crate::ui::shell::robot::Robot;

const CHECKERS: usize = 1;
const ENGINE: &str = r#"
while read -r word rest; do
    case $word in
        hub) echo 'id name="Old Tom" version=2'; echo wait;;
        init) echo ready;;
        go) echo 'done move=21-17';;
    esac
done"#;

fn type_into(robot: &mut Robot, label: &str, text: &str) {
    let field = robot.find(label).centre() + Point::new(200, 0);
    robot.click_at(field);
    robot.press(&[Key::Control('a')]);
    robot.write(text);
}

fn name_engine(robot: &mut Robot, program: &str, arguments: &str) {
    robot.choose(&tr!("menu-play"), "Engine");
    robot.click("Another program");
    type_into(robot, "Program", program);
    type_into(robot, "Arguments", arguments);
    robot.click("OK");
    robot.finish_work();
}

#[test]
fn a_chosen_engine_plays_under_its_own_name_and_no_game_holds_its_command() {
    let (root, home) = home();
    let script = root.path().join("tom.sh");
    std::fs::write(&script, ENGINE).unwrap();
    let mut robot = enter(CHECKERS, &home).0;
    name_engine(&mut robot, "/bin/sh", &script.to_string_lossy());
    assert_eq!(robot.dialog(), None);
    robot.expect("Old Tom 2");
    robot.write("11-15");
    robot.press(&[Key::Enter]);
    robot.finish_work();
    let kept = robot.driver.program.game.documents().1.unwrap().to_string();
    assert!(kept.contains("21-17") && !kept.contains("tom.sh"), "{kept}");
    drop(robot);

    let mut robot = enter(CHECKERS, &home).0;
    robot.press(&[Key::Escape]);
    robot.expect("Old Tom 2");
    robot.choose(&tr!("menu-play"), "Engine");
    robot.click("Built in");
    robot.click("OK");
    assert!(!robot.text().contains("Old Tom"));
}

#[test]
fn a_program_that_is_no_engine_is_refused_in_the_dialog() {
    for (program, complaint) in [("/no/engine", "cannot be started"), ("/bin/true", "has ended")] {
        let mut robot = enter(CHECKERS, &Home::default()).0;
        name_engine(&mut robot, program, "hub");
        assert_eq!(robot.dialog(), Some("Engine"));
        robot.expect(complaint);
    }
}

#[test]
fn a_new_engine_makes_no_move_in_somebody_elses_game() {
    let folder = tempfile::tempdir().unwrap();
    let script = folder.path().join("tom.sh");
    let game = folder.path().join("adjourned.pdn");
    std::fs::write(&script, ENGINE).unwrap();
    std::fs::write(&game, "[Black \"Ann\"] [White \"Bo\"] 1. 11-15 *").unwrap();
    let mut robot = enter(CHECKERS, &Home::default()).0;
    robot.drop_files(&[&game]);
    robot.finish_work();
    name_engine(&mut robot, "/bin/sh", &script.to_string_lossy());
    robot.expect("Old Tom 2 now plays");
    robot.tick(2000);
    robot.finish_work();
    assert!(!robot.text().contains("21-17"));
}
