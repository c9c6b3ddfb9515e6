//! Ordinary keys lose nothing, in any game.

use super::GAMES;
use super::kept_tests::{home, play, stored_games};
use super::tests::enter;
use crate::library::{Kind, Stage};
use crate::ui::shell::robot::Robot;
use crate::ui::{Event, Key, Pane, Program};
use std::fs;

const KINDS: [Kind; 4] = [Kind::Pexeso, Kind::Checkers, Kind::Go, Kind::Flip];

fn write_note(robot: &mut Robot, note: &str) {
    robot.press(&[Key::Control('e')]);
    robot.write(note);
    robot.press(&[Key::Escape]);
}

#[test]
fn a_note_outlasts_a_declined_offer_and_the_offer_tells_of_it() {
    for game in [1, 2] {
        let (_root, home) = home();
        write_note(&mut enter(game, &home).0, "Mind the trap");
        let mut robot = enter(game, &home).0;
        robot.expect("Mind the trap");
        robot.click("New game");
        play(&mut robot, game);
        robot.press(&[Key::Control('m')]);
        robot.expect("2 games");
        robot.write("TRAP");
        robot.expect("1 game");
        robot.press(&[Key::Enter]);
        assert!(robot.copy(Key::Control('c')).contains("Mind the trap"));
    }
}

#[test]
fn a_game_that_is_left_for_another_is_resumed_exported_and_binned_from_my_games() {
    for game in 0..GAMES.len() {
        let (root, home) = home();
        let mut robot = enter(game, &home).0;
        play(&mut robot, game);
        let first = robot.driver.program.game.documents().1.unwrap();
        robot.click("New game");
        robot.press(&[Key::Enter]);
        play(&mut robot, game);
        robot.press(&[Key::Control('m'), Key::Down]);
        robot.click("Export…");
        let file = root.path().join(["mine.csv", "mine.pdn", "mine.sgf", "mine.csv"][game]);
        robot.give_name(&file);
        let start = ["\u{feff}\"move\"", "[Event", "(;GM[1]", "\u{feff}\"name\""][game];
        assert!(fs::read_to_string(file).unwrap().starts_with(start), "{game}");
        robot.click("Put in the bin");
        robot.expect("It is in the bin");
        assert_eq!(stored_games(&robot, KINDS[game]).len(), 1);
        for label in ["Bin", "Take it out", "All"] {
            robot.click(label);
        }
        robot.press(&[Key::Tab, Key::Down]);
        robot.click("Resume");
        assert_eq!(robot.driver.program.game.documents().1.unwrap(), first);
        assert_eq!(stored_games(&robot, KINDS[game]).len(), 2);
    }
}

#[test]
fn a_paste_and_the_next_game_of_a_file_leave_the_last_game_whole() {
    for (game, record, ending) in [(1, "1. 9-13 *\n", "pdn"), (2, "(;SZ[5];B[aa])\n", "sgf")] {
        let (root, home) = home();
        let file = root.path().join("club").with_extension(ending);
        fs::write(&file, record.repeat(2)).unwrap();
        let mut robot = enter(game, &home).0;
        play(&mut robot, game);
        robot.driver.paste(record.to_owned());
        robot.press(&[Key::Control('o')]);
        robot.give_name(&file);
        robot.press(&[Key::Enter]);
        write_note(&mut robot, "On the first");
        robot.write("]");
        let games = stored_games(&robot, KINDS[game]);
        let kept = Vec::from_iter(games.iter().map(|game| (game.moves > 1, game.notes.as_str())));
        assert_eq!(kept, [(true, ""), (false, ""), (false, "On the first")]);
    }
}

#[test]
fn a_position_outlasts_quit_while_it_is_being_set_up_and_afterwards() {
    let (_root, home) = home();
    let mut robot = enter(1, &home).0;
    robot.write("e");
    robot.press(&[Key::SPACE]);
    drop(robot);
    let mut robot = enter(1, &home).0;
    robot.expect("the position you were setting up");
    robot.click("Resume");
    robot.click("OK");
    let fen = robot.copy(Key::Char('c'));
    assert!(fen.ends_with(",15"), "{fen}");
    drop(robot);
    let mut robot = enter(1, &home).0;
    robot.click("Resume");
    assert_eq!((robot.dialog(), robot.copy(Key::Char('c'))), (None, fen));
    robot.press(&[Key::Control('m')]);
    robot.expect("1 game");
}

#[test]
fn a_set_outlasts_its_window_and_is_a_draft_until_it_is_saved() {
    let (root, home) = home();
    let mut robot = enter(0, &home).0;
    play(&mut robot, 0);
    robot.press(&[Key::Control('e')]);
    robot.write("dog, \"big\"");
    robot.press(&[Key::Tab]);
    robot.write("pes");
    robot.driver.handle(Pane::Main, Event::CloseRequested);
    assert_eq!(robot.driver.window(Pane::Main), None);
    drop(robot);

    let (mut robot, log) = enter(0, &home);
    robot.expect("the set you were making");
    robot.click("Resume");
    assert!(log.lines().iter().any(|line| line.starts_with("resume")));
    robot.click("Cancel");
    robot.press(&[Key::Control('e')]);
    robot.click("Resume");
    robot.expect("dog, \"big\" pes");
    robot.click("Save");
    robot.finish_reading();
    let saved = root.path().join("xparlor/sets/My cards/pairs.csv");
    assert!(fs::read_to_string(saved).unwrap().contains("pes"));
    robot.press(&[Key::Control('m')]);
    assert!(!robot.text().contains("Draft"));
}

#[test]
fn the_flips_of_the_trick_outlast_escape_and_quit() {
    let (_root, home) = home();
    let mut robot = enter(3, &home).0;
    robot.press(&[Key::Control('j')]);
    robot.write("hhtht");
    robot.press(&[Key::Escape, Key::Control('j')]);
    robot.click("Resume");
    robot.write("h");
    robot.press(&[Key::Tab]);
    robot.write("tth");
    drop(robot);
    let mut robot = enter(3, &home).0;
    robot.expect("the flips you were typing");
    robot.click("Resume");
    robot.find("hhthth");
    robot.find("tth");
}

#[test]
fn a_file_that_drops_notes_stays_behind_and_one_that_holds_them_is_updated_in_one_step() {
    let (root, home) = home();
    let mut robot = enter(2, &home).0;
    write_note(&mut robot, "Corner first");
    robot.press(&[Key::Control('s')]);
    robot.give_name(&root.path().join("a.nogo"));
    robot.expect("Only the position is saved");
    assert_eq!(robot.driver.program.title(), "Atari Go – a.nogo (unsaved changes)");
    robot.choose("File", "Save as");
    let file = root.path().join("a.sgf");
    robot.give_name(&file);
    assert_eq!(robot.driver.program.title(), "Atari Go – a.sgf");
    write_note(&mut robot, "!");
    assert_eq!(robot.driver.program.title(), "Atari Go – a.sgf (unsaved changes)");
    let other = "(;SZ[5]C[from another window])\n";
    fs::write(&file, other.to_owned() + &fs::read_to_string(&file).unwrap()).unwrap();
    robot.press(&[Key::Control('s')]);
    let saved = fs::read_to_string(&file).unwrap();
    assert!(saved.starts_with(other) && saved.matches("Corner first").count() == 1, "{saved}");
    assert_eq!((robot.dialog(), robot.driver.program.title().as_str()), (None, "Atari Go – a.sgf"));
}

#[test]
fn save_replaces_no_file_and_puts_moves_that_it_drops_in_the_bin() {
    let (root, home) = home();
    let [letter, file] = ["letter.pdn", "game.pdn"].map(|name| root.path().join(name));
    fs::write(&letter, "Dear Ann").unwrap();
    let mut robot = enter(1, &home).0;
    robot.driver.paste("1. 11-15 23-19 *".to_owned());
    robot.press(&[Key::Control('s')]);
    robot.give_name(&letter);
    robot.expect("holds something else");
    robot.press(&[Key::Control('a')]);
    robot.give_name(&file);
    robot.press(&[Key::Delete, Key::Control('s')]);
    assert!(fs::read_to_string(file).unwrap().contains("1. 11-15 *"));
    assert_eq!(fs::read_to_string(letter).unwrap(), "Dear Ann");
    robot.press(&[Key::Control('m')]);
    robot.click("Bin");
    robot.expect("Unfinished 2");
}

#[test]
fn a_finished_game_on_a_board_too_large_for_sgf_is_kept_and_can_be_looked_at() {
    let (_root, home) = home();
    let mut robot = enter(2, &home).0;
    robot.click("New game");
    robot.write("60");
    robot.press(&[Key::Enter, Key::SPACE]);
    robot.finish_work();
    robot.choose("Play", "Resign");
    robot.click("Resign");
    drop(robot);
    let mut robot = enter(2, &home).0;
    assert_eq!(robot.dialog(), None);
    assert_eq!(stored_games(&robot, Kind::Go)[0].stage, Stage::Finished);
    robot.press(&[Key::Control('m'), Key::Enter]);
    robot.finish_work();
    robot.expect("Black has resigned");
    assert_eq!(stored_games(&robot, Kind::Go)[0].moves, 2);
}

#[test]
fn the_export_of_a_class_has_the_games_that_another_window_has_finished() {
    let (root, home) = home();
    let [mut teacher, mut pupil] = [(); 2].map(|()| enter(3, &home).0);
    for robot in [&mut teacher, &mut pupil] {
        robot.press(&[Key::Control('l')]);
    }
    pupil.write("Ida Lee");
    pupil.press(&[Key::Enter]);
    pupil.write(&"h".repeat(50));
    pupil.finish_work();
    teacher.click("Export…");
    let file = root.path().join("class.csv");
    teacher.give_name(&file);
    assert!(fs::read_to_string(file).unwrap().contains("\"Ida Lee\""));
}

#[test]
fn the_window_tells_of_a_failing_write_until_it_works_and_quit_offers_another_place() {
    for (game, &kind) in KINDS.iter().enumerate() {
        let (root, home) = home();
        let [folder, stick] = ["xparlor", "stick.xparlor"].map(|name| root.path().join(name));
        fs::write(&folder, "a file in the folder's place").unwrap();
        let mut robot = enter(game, &home).0;
        play(&mut robot, game);
        robot.expect("Not saved yet");
        robot.press(&[Key::Control('q')]);
        robot.click("Cancel");
        if game % 2 == 0 {
            fs::remove_file(&folder).unwrap();
            robot.driver.program.game.library().flush();
            assert!(!robot.text().contains("Not saved yet"));
            robot.press(&[Key::Control('q')]);
        } else {
            robot.press(&[Key::Control('q'), Key::Enter]);
            robot.give_name(&stick);
        }
        assert_eq!(robot.driver.window(Pane::Main), None);
        drop(robot);
        fs::remove_file(&folder).ok();
        let mut robot = enter(game, &home).0;
        if stick.exists() {
            robot.press(&[Key::Control('m')]);
            robot.click("Bring in…");
            robot.give_name(&stick);
        }
        assert_eq!(stored_games(&robot, kind).len(), 1, "{game}");
    }
}

#[test]
fn the_user_is_told_where_a_damaged_library_has_gone() {
    let (root, home) = home();
    fs::create_dir(root.path().join("xparlor")).unwrap();
    fs::write(root.path().join("xparlor/library.sqlite"), "junk ".repeat(300)).unwrap();
    enter(3, &home).0.expect("library-damaged-1.sqlite");
}

#[test]
fn deleted_moves_are_in_the_bin_after_quit() {
    for game in [1, 2] {
        let (_root, home) = home();
        let mut robot = enter(game, &home).0;
        play(&mut robot, game);
        write_note(&mut robot, "Hours of work");
        robot.press(&[Key::Delete]);
        drop(robot);
        let mut robot = enter(game, &home).0;
        robot.press(&[Key::Escape, Key::Control('m')]);
        robot.click("Bin");
        robot.expect("Hours of work");
    }
}

#[test]
fn the_computer_makes_no_move_in_another_persons_name() {
    let (root, home) = home();
    let file = root.path().join("club.pdn");
    fs::write(&file, "[Black \"Ida\"]\n[White \"Max\"]\n1. 10-14 *\n").unwrap();
    let (mut robot, log) = enter(1, &home);
    robot.press(&[Key::Control('o')]);
    robot.give_name(&file);
    robot.finish_work();
    robot.expect("Max");
    assert!(!log.lines().iter().any(|line| line.starts_with("move ")));
}
