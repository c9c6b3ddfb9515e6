use super::*;
use crate::game_log::GameLog;
use crate::game_log::tests::Notebook;
use crate::gfx::{Point, Size};
use crate::library::Library;
use crate::ui::shell::robot::Robot;
use crate::ui::{CommandItem, Damage, Event, HOST, Key, Pane};

pub fn enter(game: usize, home: &Home) -> (Robot, Notebook) {
    let log = Notebook::default();
    let (info, visit) = GAMES[game];
    let surroundings = Surroundings {
        log: GameLog::to(log.clone()),
        is_remote: true,
        library: crate::app::library::open(home, Library::TERMINALS_PATIENCE),
        ..Surroundings::default()
    };
    let switcher = switcher(info, visit(home, 1).unwrap(), None, Some(1), home, surroundings);
    (Robot::running(switcher, Instant::now()), log)
}

fn switch(robot: &mut Robot, title: &str) {
    robot.click("Games");
    robot.click(title);
    assert_eq!(robot.driver.window(Pane::Main).unwrap().title.to_string(), title);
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
    assert_eq!(robot.driver.deadline(), None);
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
    assert_eq!(robot.driver.window(Pane::Main), None);
}

#[test]
fn the_man_pages_list_each_command_and_no_key_has_two() {
    for (game, (info, _)) in GAMES.into_iter().enumerate() {
        let commands = enter(game, &Home::default()).0.driver.program.game.commands(HOST);
        let keys: Vec<Key> = commands.iter().flat_map(|command| command.keys).copied().collect();
        assert!((0..keys.len()).all(|index| !keys[..index].contains(&keys[index])), "{keys:?}");
        let rows = commands
            .iter()
            .map(CommandItem::help)
            .map(|(keys, label)| format!(".It {label} Ta {keys}").trim_end().to_owned() + "\n");
        let table = format!("-compact\n{}.El\n", String::from_iter(rows));
        let page = format!("{}/man/{}.6", env!("CARGO_MANIFEST_DIR"), info.program);
        assert!(std::fs::read_to_string(&page).unwrap().contains(&table), "{page} lacks\n{table}");
    }
}

#[test]
fn menus_work_by_click_drag_and_keys_and_shield_the_board() {
    let (mut robot, log) = enter(2, &Home::default());
    robot.click("Play");
    robot.expect("Undo U Redo Y Hint H");
    robot.double_click_at(Point::new(310, 358));
    assert!(!robot.text().contains("Redo") && log.lines().len() == 1);
    let [title, other] = ["View", "File"].map(|title| robot.find(title).centre());
    robot.send(Event::Pressed(title));
    robot.send(Event::PointerMoved(other));
    let item = robot.find("Ctrl+S").centre();
    robot.send(Event::Released(item));
    assert_eq!(robot.dialog(), Some("Save"));
    robot.press(&[Key::Escape, Key::F10, Key::Right, Key::Down, Key::Down, Key::Enter]);
    robot.finish_work();
    robot.expect("Try the ring");
    robot.press(&[Key::F10, Key::Escape, Key::Tab, Key::F10, Key::F1, Key::End]);
    robot.expect("Zoom out -, Page Down");
}

#[test]
fn a_frame_is_stable_at_every_size() {
    const SIDES: [i32; 17] =
        [1, 2, 7, 20, 30, 40, 51, 75, 100, 150, 211, 300, 400, 555, 801, 1500, 2600];
    for game in 0..GAMES.len() {
        let (mut robot, _) = enter(game, &Home::default());
        for keys in [
            &[][..],
            &[Key::F10],
            &[Key::Control('n')],
            &[Key::Escape, Key::Control(',')],
            &[Key::Escape, Key::F1],
        ] {
            robot.press(keys);
            for size in
                SIDES.into_iter().flat_map(|width| SIDES.map(|height| Size::new(width, height)))
            {
                let mut damage = Damage::default();
                robot.driver.resize(robot.front(), size);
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
        robot.driver.resize(Pane::Main, Size::new(3840, 2160));
        assert!(robot.find("New game").height >= 2 * usual);
        robot.click("New game");
        assert!(robot.find("Start").height >= 2 * usual);
    }
}
