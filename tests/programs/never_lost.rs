//! Games outlast their programs, however those end.

use crate::support::{
    DAMAS, Desktop, GAMES, NOGO, Running, XDAMAS, XFLIP, XNOGO, command, first_move, run_in_home,
    wait_for,
};
use rusqlite::{Connection, OpenFlags};
use rustix::process::Signal;
use std::fs::{self, File};
use std::path::Path;
use x11rb::protocol::xproto::{
    BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT, ConfigureWindowAux, ConnectionExt,
};
use xkeysym::Keysym;

/// Its standard error goes to the file `errors` in `home`.
fn launch(desktop: &Desktop, program: &str, options: &[&str], home: &Path) -> Running {
    let mut command = command(program, &[&["-seed", "1", "-log", "-"], options].concat());
    Running::start(
        command
            .env("DISPLAY", &desktop.name)
            .env("HOME", home)
            .stderr(File::create(home.join("errors")).unwrap()),
    )
}

/// The number of a game in the library that has a move.
fn kept_game(home: &Path) -> rusqlite::Result<i64> {
    let path = home.join(".local/share/xparlor/library.sqlite");
    let library = Connection::open_with_flags(path, OpenFlags::SQLITE_OPEN_READ_ONLY)?;
    library.query_row("SELECT id FROM games WHERE moves > 0", [], |row| row.get(0))
}

fn errors(home: &Path) -> Vec<String> {
    fs::read_to_string(home.join("errors")).unwrap().lines().map(str::to_owned).collect()
}

#[test]
#[ignore = "needs Xvfb"]
fn a_game_is_resumed_after_any_ending() {
    let desktop = Desktop::start();
    for (number, (program, title)) in GAMES.into_iter().enumerate() {
        let home = tempfile::tempdir().unwrap();
        let mut game = launch(&desktop, program, &[], home.path());
        first_move(&desktop, &game, desktop.window(title), title);
        // A kill may lose the last move, and this game has only one.
        wait_for("the first move in the library", || kept_game(home.path()).ok());
        for ending in (0..4).map(|turn| (turn + number) % 4) {
            let window = desktop.window(title);
            desktop.enter(window);
            // Once this has been obeyed, the program is past its start.
            desktop.press(&[Keysym::F1]);
            desktop.window("Help");
            match ending {
                0 => desktop.send_protocol(window, "WM_DELETE_WINDOW"),
                1 => desktop.connection.kill_client(window).unwrap().check().unwrap(),
                2 => game.signal(Signal::TERM),
                _ => game.signal(Signal::KILL),
            }
            assert_eq!(game.exit_code(), [Some(0), Some(1), None, None][ending]);
            let errors = errors(home.path());
            assert_eq!(errors.len(), usize::from(ending == 1), "{errors:?}");
            assert!(errors.iter().all(|line| line.contains("lost the display")), "{errors:?}");
            desktop.wait_until_closed(title);

            game = launch(&desktop, program, &[], home.path());
            desktop.enter(desktop.window("Resume"));
            desktop.press(&[Keysym::Return]);
            let resumed = std::iter::repeat_with(|| game.line())
                .find(|line| line.starts_with("resume"))
                .unwrap();
            assert!(["resume moves=1", "resume moves=2"].contains(&resumed.as_str()), "{resumed}");
        }
        drop(game);
        desktop.wait_until_closed(title);
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_home_that_cannot_be_written_gives_one_warning() {
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    // Permissions would not stop the superuser, but a file in the folder's place does.
    fs::write(home.path().join(".local"), "").unwrap();
    let game = launch(&desktop, XFLIP, &["-flips", "4"], home.path());
    first_move(&desktop, &game, desktop.window("Flip"), "Flip");
    desktop.enter(desktop.window("Flip"));
    desktop.write("hth");
    wait_for("the end", || game.line().starts_with("end ").then_some(()));
    assert!(matches!(&errors(home.path())[..], [warning] if warning.contains("cannot save")));
}

#[test]
#[ignore = "needs Xvfb"]
fn options_beat_saved_settings_and_leave_them_alone() {
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join(".config/xparlor/xdamas.settings");
    let text = "xparlor 1\nlevel hard\ntime 300\nend\n";
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, text).unwrap();
    let mut game = launch(&desktop, XDAMAS, &["-level", "easy"], home.path());
    assert!(game.line().contains("level=easy time=300"));
    desktop.enter(desktop.window("Checkers"));
    desktop.press(&[Keysym::Control_L, Keysym::q]);
    assert_eq!((game.exit_code(), fs::read_to_string(file).unwrap().as_str()), (Some(0), text));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_bad_file_is_told_of_in_a_window_when_there_is_no_terminal() {
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("bad.sgf");
    fs::write(&file, "(;B[zz])").unwrap();
    for (program, title, status) in [(XNOGO, "Atari Go", 2), (XDAMAS, "Checkers", 1)] {
        let mut game = launch(&desktop, program, &[file.to_str().unwrap()], home.path());
        desktop.enter(desktop.window(title));
        assert!(matches!(&errors(home.path())[..], [error] if error.contains("bad.sgf")));
        desktop.press(&[Keysym::Return]);
        assert_eq!((game.exit_code(), errors(home.path()).len()), (Some(status), 1));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_shaky_double_click_on_open_answers_nothing_else() {
    let desktop = Desktop::start();
    let home = tempfile::tempdir().unwrap();
    let file = home.path().join("game.sgf");
    let text = "(;SZ[9];B[aa];W[bb])";
    fs::write(&file, text).unwrap();
    let options = ["-geometry", "+700+400", "-look", "classic", file.to_str().unwrap()];
    let game = launch(&desktop, XNOGO, &options, home.path());
    let window = desktop.window("Atari Go – game.sgf");
    desktop.enter(window);
    game.line();
    let free_crossing = desktop.crossings(window, 9).at((6, 2));
    desktop.press(&[Keysym::Control_L, Keysym::o]);
    let dialog = desktop.window("Open");
    desktop.write("game.sgf");
    let button = desktop.label(dialog, "Open").centre();
    // The second click would put a stone on the crossing that lies under the button.
    let (x, y) = desktop.on_screen(window, free_crossing);
    let place = ConfigureWindowAux::new()
        .x(i32::from(x) - button.0 as i32)
        .y(i32::from(y) - button.1 as i32);
    desktop.connection.configure_window(dialog, &place).unwrap();
    desktop.click(dialog, button);
    desktop.connection.warp_pointer(x11rb::NONE, x11rb::NONE, 0, 0, 0, 0, 2, 1).unwrap();
    for kind in [BUTTON_PRESS_EVENT, BUTTON_RELEASE_EVENT] {
        desktop.fake(kind, 1);
    }
    desktop.wait_until_closed("Open");
    assert!(game.line().starts_with("game "));
    desktop.enter(window);
    desktop.press(&[Keysym::space]);
    assert!(game.line().starts_with("move 3 side=0 player=h at=4,4"));
    desktop.window("Atari Go – game.sgf (unsaved changes)");
    assert_eq!(fs::read_to_string(file).unwrap(), text);
}

#[test]
fn the_terminal_programs_keep_and_print_every_game_finished_or_not() {
    let home = tempfile::tempdir().unwrap();
    let run = |program: &str, arguments: &[&str], input: &str| {
        run_in_home(program, arguments, input.as_bytes(), home.path())
    };
    for input in ["", "11-15\n", "9-14\nresign\n"] {
        run(DAMAS, &["play", "-white", "human"], input);
    }
    let pdn = run(DAMAS, &["games"], "").out;
    let moves = Vec::from_iter(pdn.lines().filter(|line| line.starts_with("1.")));
    assert_eq!(moves, ["1. 11-15 *", "1. 9-14 1-0"]);
    run(NOGO, &["c", "c", "5", "5"], "");
    for input in ["2 2\n", "0 0\n0 1\n3 3\n1 0\n"] {
        run(NOGO, &["h", "h", "5", "5"], input);
    }
    let sgf = run(NOGO, &["-games"], "").out;
    let moves = Vec::from_iter(sgf.lines().filter(|line| line.starts_with(';')));
    assert_eq!(moves, [";B[cc])", ";B[aa];W[ba];B[dd];W[ab])"]);
    assert_eq!(sgf.matches("RE[W+]").count(), 1);
}
