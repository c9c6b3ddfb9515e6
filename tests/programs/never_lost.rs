//! Games outlast their programs, however those end.

use crate::support::{Desktop, GAMES, Running, XDAMAS, XFLIP, command, first_move, wait_for};
use rustix::process::Signal;
use std::fs::{self, File};
use std::path::Path;
use x11rb::protocol::xproto::ConnectionExt;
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
        for ending in (0..4).map(|turn| (turn + number) % 4) {
            let window = desktop.window(title);
            desktop.point(window, (1, 1));
            // Once this has been obeyed, all before it has been saved.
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
            desktop.point(desktop.window("Resume"), (1, 1));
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
    let (desktop, home) = (Desktop::start(), tempfile::tempdir().unwrap());
    // Permissions would not stop the superuser, but a file in the folder's place does.
    fs::write(home.path().join(".local"), "").unwrap();
    let game = launch(&desktop, XFLIP, &["-flips", "4"], home.path());
    first_move(&desktop, &game, desktop.window("Flip"), "Flip");
    desktop.point(desktop.window("Flip"), (1, 1));
    desktop.write("hth");
    wait_for("the end", || game.line().starts_with("end ").then_some(()));
    assert!(matches!(&errors(home.path())[..], [warning] if warning.contains("cannot save")));
}

#[test]
#[ignore = "needs Xvfb"]
fn options_beat_saved_settings_and_leave_them_alone() {
    let (desktop, home) = (Desktop::start(), tempfile::tempdir().unwrap());
    let (file, text) = (
        home.path().join(".config/xparlor/xdamas.settings"),
        "xparlor 1\nlevel hard\ntime 300\nend\n",
    );
    fs::create_dir_all(file.parent().unwrap()).unwrap();
    fs::write(&file, text).unwrap();
    let mut game = launch(&desktop, XDAMAS, &["-level", "easy"], home.path());
    assert!(game.line().contains("level=easy time=300"));
    desktop.point(desktop.window("Checkers"), (1, 1));
    desktop.press(&[Keysym::Control_L, Keysym::q]);
    assert_eq!((game.exit_code(), fs::read_to_string(file).unwrap().as_str()), (Some(0), text));
}
