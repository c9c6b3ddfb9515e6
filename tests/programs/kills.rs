//! A kill at any moment loses at most the last move, and never the library.

use crate::support::{DAMAS, Desktop, GAMES, Running, command, run_in_home, wait_for};
use rand::{RngExt, SeedableRng};
use rand_pcg::Pcg64;
use rusqlite::Connection;
use rustix::process::Signal;
use std::fs;
use std::path::Path;
use std::time::Duration;
use xkeysym::Keysym;

const KILLS_OF_EACH_GAME: usize = 50;
/// Each game moves as fast as it can: by itself, or by these keys over and over.
const FAST_PLAY: [(&[&str], &[Keysym]); 4] = [
    (&["-players", "@a", "-t1", "0", "-t2", "0", "-t3", "0", "-m1", "0", "-m2", "0"], &[]),
    (&["-white", "human", "-level", "beginner", "-flat", "-no-tables"], &[Keysym::m]),
    (&["h", "h", "52", "52"], &[Keysym::space, Keysym::Right]),
    (&["-flips", "1000"], &[Keysym::h]),
];

fn library(home: &Path) -> Connection {
    Connection::open(home.join(".local/share/xparlor/library.sqlite")).unwrap()
}

fn is_move(line: &str) -> bool {
    line.starts_with("move ") || line.starts_with("flip ")
}

#[test]
#[ignore = "needs Xvfb"]
fn two_hundred_seeded_kills_lose_at_most_the_last_move() {
    let desktop = Desktop::start();
    let mut chance = Pcg64::seed_from_u64(1);
    let mut lost_moves = 0;
    for ((program, title), (options, keys)) in GAMES.into_iter().zip(FAST_PLAY) {
        let home = tempfile::tempdir().unwrap();
        let mut rows = 0;
        for round in 0..KILLS_OF_EACH_GAME {
            let mut command = command(program, &[options, &["-log", "-"]].concat());
            let mut game =
                Running::start(command.env("DISPLAY", &desktop.name).env("HOME", home.path()));
            desktop.enter(desktop.window(title));
            let wanted = chance.random_range(2..12);
            let mut lines = Vec::new();
            while lines.iter().filter(|line: &&String| is_move(line)).count() < wanted {
                for &key in keys.iter().cycle().take(3 * keys.len()) {
                    desktop.press(&[key]);
                }
                lines.extend(game.lines_so_far());
            }
            std::thread::sleep(Duration::from_micros(chance.random_range(0..5_000)));
            game.signal(Signal::KILL);
            game.exit_code();
            lines.extend(game.last_lines());
            desktop.wait_until_closed(title);

            let made = lines.iter().filter(|line| is_move(line)).count();
            let library = library(home.path());
            let check: String =
                library.query_row("PRAGMA integrity_check", [], |row| row.get(0)).unwrap();
            let latest = "SELECT moves, (SELECT count(*) FROM games) FROM games ORDER BY id DESC";
            let (kept, count): (usize, usize) =
                library.query_row(latest, [], |row| row.try_into()).unwrap();
            rows += 1;
            assert_eq!((check.as_str(), count), ("ok", rows), "{title}, round {round}");
            assert!(kept == made || kept + 1 == made, "{title}, round {round}: {kept} of {made}");
            lost_moves += made - kept;
            // So that the next start plays at once.
            library.execute("UPDATE games SET display = NULL", []).unwrap();
        }
    }
    println!("{lost_moves} of {} kills lost the last move", GAMES.len() * KILLS_OF_EACH_GAME);
}

#[test]
fn an_upgrade_that_is_killed_again_and_again_brings_each_game_in_once() {
    const GAMES_IN_THE_FILE: usize = 3_000;
    let home = tempfile::tempdir().unwrap();
    let folder = home.path().join(".local/share/xparlor");
    fs::create_dir_all(&folder).unwrap();
    let game = "[Event \"Old\"]\n[Result \"1-0\"]\n\n1. 11-15 23-19 1-0\n\n";
    fs::write(folder.join("my-games.pdn"), game.repeat(GAMES_IN_THE_FILE)).unwrap();
    let mut chance = Pcg64::seed_from_u64(2);
    for _ in 0..8 {
        let mut upgrade = Running::start(command(DAMAS, &["games"]).env("HOME", home.path()));
        wait_for("the library", || folder.join("library.sqlite").exists().then_some(()));
        std::thread::sleep(Duration::from_millis(chance.random_range(0..150)));
        upgrade.signal(Signal::KILL);
        upgrade.exit_code();
    }
    let printed = run_in_home(DAMAS, &["games"], b"", home.path());
    assert_eq!((printed.code, printed.err.as_str()), (Some(0), ""));
    assert_eq!(printed.out.matches("[Event").count(), GAMES_IN_THE_FILE);
}
