use super::*;
use crate::game_log::tests::Notebook;
use crate::gfx::Size;
use crate::ui::shell::robot::Robot;
use crate::ui::{Damage, Key, Pane};

pub fn enter(game: usize, home: &Home) -> (Robot, Notebook) {
    let (log, (info, visit)) = (Notebook::default(), GAMES[game]);
    let surroundings =
        Surroundings { log: GameLog::to(log.clone()), is_remote: true, ..Surroundings::default() };
    let switcher = switcher(info, visit(home, 1).unwrap(), None, Some(1), home, surroundings);
    (Robot::in_parlor(switcher, Instant::now()), log)
}

fn switch(robot: &mut Robot, title: &str) {
    robot.click("Games");
    robot.click(title);
    assert_eq!(robot.stage.window(Pane::Main).unwrap().title, title);
}

#[test]
fn a_game_that_is_left_stands_still_and_goes_on_when_entered() {
    let (mut robot, log) = enter(0, &Home::default());
    robot.write("p");
    switch(&mut robot, "Checkers");
    robot.write("11-15");
    robot.press(&[Key::Enter]);
    switch(&mut robot, "Atari Go");
    robot.press(&[Key::SPACE]);
    switch(&mut robot, "Flip");
    let moves = || log.lines().iter().filter(|line| line.starts_with("move ")).count();
    assert_eq!(robot.stage.deadline(), None);
    robot.wait(60_000);
    assert_eq!(moves(), 2);
    for (title, reply) in
        [("Checkers", "player=computer"), ("Atari Go", "player=e"), ("Pexeso", "player=@Computer")]
    {
        switch(&mut robot, title);
        robot.finish_work();
        assert!(
            log.lines().iter().rfind(|line| line.starts_with("move ")).unwrap().contains(reply),
            "{title}"
        );
    }
    assert_eq!(log.lines().iter().filter(|line| line.starts_with("game ")).count(), 4);
}

#[test]
fn every_game_has_the_same_buttons_and_keys() {
    let (mut robot, _) = enter(0, &Home::default());
    for number in ['4', '3', '2', '1'] {
        robot.press(&[Key::Control('g'), Key::Char(number)]);
        let places =
            ["New game", "Settings", "Games", "Help", "Quit"].map(|label| robot.find(label).x);
        assert!(places.is_sorted());
        for (key, title) in
            [(Key::Control('n'), "New game"), (Key::Control(','), "Settings"), (Key::F1, "Help")]
        {
            robot.press(&[key]);
            assert_eq!(robot.dialog(), Some(title));
            robot.press(&[Key::Escape]);
        }
    }
    robot.press(&[Key::F1, Key::End]);
    robot.expect("Credits");
    robot.press(&[Key::Escape, Key::Control('q')]);
    assert_eq!(robot.stage.window(Pane::Main), None);
}

#[test]
fn a_frame_is_stable_at_every_size() {
    const SIDES: [i32; 17] =
        [1, 2, 7, 20, 30, 40, 51, 75, 100, 150, 211, 300, 400, 555, 801, 1500, 2600];
    for game in 0..GAMES.len() {
        let (mut robot, _) = enter(game, &Home::default());
        for keys in [
            &[][..],
            &[Key::Control('n')],
            &[Key::Escape, Key::Control(',')],
            &[Key::Escape, Key::F1],
        ] {
            robot.press(keys);
            for size in
                SIDES.into_iter().flat_map(|width| SIDES.map(|height| Size::new(width, height)))
            {
                let mut damage = Damage::default();
                robot.stage.resize(robot.front(), size);
                damage.repair(&robot.frame());
                assert!(
                    damage.repair(&robot.frame()).is_empty(),
                    "game {game}, {keys:?}, {size:?}"
                );
            }
        }
    }
}

#[test]
fn text_and_dialogs_grow_with_the_window() {
    for game in 0..GAMES.len() {
        let (mut robot, _) = enter(game, &Home::default());
        let usual = robot.find("New game").height;
        robot.stage.resize(Pane::Main, Size::new(3840, 2160));
        assert!(robot.find("New game").height >= 2 * usual);
        robot.click("New game");
        assert!(robot.find("Start").height >= 2 * usual);
    }
}
