//! Seats, consent and trust, in the windows of a host and its guests.

use super::tests::enter;
use crate::chance::Chance;
use crate::game_log::tests::Notebook;
use crate::gfx::Point;
use crate::keep::Home;
use crate::messages::Language;
use crate::ui::shell::robot::{Robot, with_guests};
use crate::ui::{Identity, Key, Pane, SharedWindow};

type Window = Robot<SharedWindow>;

fn table<const COUNT: usize>(game: usize, home: &Home) -> ([Window; COUNT], Notebook) {
    let (robot, log) = enter(game, home);
    (with_guests(robot.driver.program), log)
}

fn play(window: &mut Window, text: &str) {
    window.write(text);
    window.press(&[Key::Enter]);
    let switcher = window.driver.program.0.clone();
    window.now += std::time::Duration::from_secs(60);
    crate::ui::Program::advance(&mut *switcher.borrow_mut(), window.now);
}

fn count(log: &Notebook, start: &str) -> usize {
    log.lines().iter().filter(|line| line.starts_with(start)).count()
}

#[test]
fn undo_a_new_game_and_a_draw_need_the_other_players_consent() {
    let ([mut host, mut guest, mut watcher], log) = table(1, &Home::default());
    play(&mut host, "11-15");
    watcher.write("u");
    watcher.expect("You are watching.");
    for (key, answer, undone) in
        [(Key::Char('u'), "No", 0), (Key::Home, "No", 0), (Key::Char('u'), "Yes", 1)]
    {
        host.press(&[key]);
        assert_eq!((host.dialog(), watcher.dialog()), (None, None));
        guest.click(answer);
        assert_eq!(count(&log, "goto"), undone);
    }
    guest.choose("Play", "Offer a draw");
    host.expect("offers a draw");
    host.click("Yes");
    assert!(log.last().contains("reason=agreement"));
    guest.click("New game");
    assert_eq!(count(&log, "game"), 1);
    host.click("Yes");
    assert!(log.last().starts_with("game seed=2 black=human white=human"));
}

#[test]
fn a_seat_waits_and_is_joined_again_or_given_to_the_computer_and_no_setting_changes() {
    let root = tempfile::tempdir().unwrap();
    let ([mut host, mut guest], log) = table(1, &Home::at(root.path()));
    let switcher = host.driver.program.0.clone();
    play(&mut host, "11-15");
    switcher.borrow_mut().dismiss(1);
    host.expect("Guest1 has gone");
    play(&mut host, "22-18");
    assert_eq!(count(&log, "move"), 1);
    switcher.borrow_mut().admit(1, Identity::of_display("Ben"), false, Language::ENGLISH);
    host.press(&[Key::F1]);
    guest.now = host.now;
    play(&mut guest, "22-18");
    assert_eq!(count(&log, "move"), 2);
    host.press(&[Key::Escape, Key::Control('d')]);
    host.expect("White: Ben");
    host.click("Give to computer");
    assert!(log.last().contains("white=computer"));
    guest.write("h");
    guest.expect("You are watching.");
    assert!(!root.path().join("xparlor/xdamas.settings").exists());
}

#[test]
fn a_teachers_study_board_is_shown_to_all_and_moved_by_the_teacher_alone() {
    let ([mut host, mut guest, mut watcher], log) = table(1, &Home::default());
    host.write("s");
    play(&mut guest, "11-15");
    assert_eq!(count(&log, "move"), 0);
    for text in ["9-13", "22-18"] {
        play(&mut host, text);
    }
    watcher.expect("1. 9-13 22-18");
}

#[test]
fn whatever_a_guest_does_it_gets_no_dialog_of_the_hosts_and_changes_no_setting() {
    const ALLOWED: [&str; 4] =
        ["command-help", "command-language", "dialog-sure", "command-new-game"];
    let letters = ('a'..='z').filter(|&letter| letter != 'q');
    let keys: Vec<Key> = letters
        .flat_map(|letter| [Key::Char(letter), Key::Control(letter)])
        .chain(
            [
                Key::Control(','),
                Key::F1,
                Key::F10,
                Key::Down,
                Key::Right,
                Key::Tab,
                Key::Enter,
                Key::Escape,
            ]
            .repeat(3),
        )
        .collect();
    for game in 0..4 {
        let root = tempfile::tempdir().unwrap();
        let chance = &mut Chance::new(1);
        let ([mut host, mut guest], log) = table(game, &Home::at(root.path()));
        host.press(&[Key::Char(if game == 0 { 'p' } else { 's' })]);
        for _ in 0..1500 {
            if chance.happens(0.5) {
                guest.press(&[chance.pick(&keys).unwrap()]);
            } else {
                guest.click_at(Point::new(chance.below(1100) as i32, chance.below(700) as i32));
            }
            if guest.driver.window(Pane::Main).is_none() {
                guest.driver.program.0.borrow_mut().admit(
                    1,
                    Identity::of_display("Ben"),
                    true,
                    Language::ENGLISH,
                );
            }
            let title = guest.driver.window(Pane::Dialog).map(|spec| spec.title.0);
            assert!(
                title.is_none_or(|title| ALLOWED[..3 + usize::from(game == 3)].contains(&title)),
                "{title:?}"
            );
        }
        let files = root
            .path()
            .join("xparlor")
            .read_dir()
            .into_iter()
            .flatten()
            .map(|entry| entry.unwrap().path());
        assert_eq!(
            files
                .filter(|path| path.extension().is_some_and(|ending| ending == "settings"))
                .count(),
            0
        );
        assert_eq!((count(&log, "game"), count(&log, "switch")), (1, 0));
    }
}

/// Pupils who share an account, and so a name, on displays of these numbers.
fn pupil(display: usize) -> Identity {
    Identity::new(1000, "pupil", false, &format!("localhost:{display}"))
}

fn join(host: &Window, number: usize, identity: Identity) -> Window {
    let switcher = host.driver.program.0.clone();
    switcher.borrow_mut().admit(number, identity, true, Language::ENGLISH);
    Robot::running(SharedWindow(switcher, number), host.now)
}

fn leave(window: Window) {
    let SharedWindow(switcher, number) = &window.driver.program;
    switcher.borrow_mut().dismiss(*number);
}

#[test]
fn a_guest_is_named_on_the_table_and_never_as_a_display() {
    for game in 0..3 {
        let ([mut host], log) = table(game, &Home::default());
        let _guest = join(&host, 1, Identity::of_display(":2"));
        host.expect("Guest 2");
        assert!(log.lines().iter().all(|line| !line.contains("Guest")));
    }
}

#[test]
fn a_pupil_gets_their_own_game_back_and_never_anothers_also_after_a_restart() {
    let root = tempfile::tempdir().unwrap();
    let home = Home::at(root.path());
    let ([host], _) = table(3, &home);
    for (number, name, guesses) in [(1, "Ann", "hh"), (2, "Ben", "hhhhh")] {
        let mut window = join(&host, number, pupil(number));
        if number == 2 {
            window.expect("Ann 2/50");
            window.click("I am new here");
        }
        window.click("New game");
        window.write(name);
        window.press(&[Key::Enter]);
        window.write(guesses);
        leave(window);
    }
    let mut ben = join(&host, 3, pupil(1));
    ben.click("Ben 5/50");
    ben.click("That is mine");
    ben.expect("Flip 6 of 50");
    let cy = || Identity::new(1001, "Cy", true, "anywhere");
    join(&host, 4, cy()).write("ttt");
    drop((host, ben));

    let ([host], _) = table(3, &home);
    assert_eq!(host.dialog(), None);
    join(&host, 1, Identity::new(1002, "Cy", true, "anywhere")).expect("Flip 1 of 50");
    join(&host, 2, cy()).expect("Flip 4 of 50");
    let mut ann = join(&host, 3, pupil(7));
    ann.click("Ann, after 2 moves");
    ann.click("That is mine");
    ann.expect("Flip 3 of 50");
}

#[test]
fn a_guest_gets_their_own_side_back_from_a_stand_in_also_after_a_restart() {
    let root = tempfile::tempdir().unwrap();
    let home = Home::at(root.path());
    let [ann, ben] = ["Ann", "Ben"].map(|name| move || Identity::new(1000, name, true, ":1"));
    let ([mut host], _) = table(1, &home);
    let first = join(&host, 1, ann());
    play(&mut host, "11-15");
    leave(first);
    let mut stand_in = join(&host, 2, ben());
    stand_in.expect("Your move, with White");
    join(&host, 3, ann()).expect("Your move, with White");
    assert!(!stand_in.text().contains("Your move"));
    drop((host, stand_in));

    for is_resumed_first in [true, false] {
        let ([mut host], _) = table(1, &home);
        if is_resumed_first {
            host.click("Resume");
        }
        let mut stranger = join(&host, 1, ben());
        let mut owner = join(&host, 2, ann());
        if !is_resumed_first {
            host.click("Resume");
        }
        owner.expect("Your move, with White");
        assert!(!stranger.text().contains("Your move"));
    }
}
