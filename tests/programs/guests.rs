//! Whole games on several servers.

use crate::support::{
    Desktop, FELT, Line, Link, Running, XDAMAS, XFLIP, XNOGO, XPEXESO, command, field, is_near,
};
use rustix::process::Signal;
use std::path::PathBuf;
use std::time::Duration;
use xkeysym::Keysym;

fn next(game: &Running, start: &str) -> String {
    std::iter::repeat_with(|| game.line()).find(|line| line.starts_with(start)).unwrap()
}

fn enter(desktop: &Desktop, title: &str) {
    desktop.enter(desktop.window(title));
}

/// What a host that was started with `-invite` prints.
fn code_of(game: &Running, program: &str) -> String {
    assert_eq!(next(game, program), format!("{program} -join"));
    next(game, "Code: ").split_off("Code: ".len())
}

fn socket_of(code: &str) -> PathBuf {
    format!("/tmp/xparlor-{}", &code[..4]).into()
}

fn let_in(host: &Desktop, game: &Running, title: &str, guest: usize) {
    next(game, &format!("guest {guest} waits"));
    enter(host, title);
    host.press(&[Keysym::Control_L, Keysym::d]);
    host.click_label(host.window("Guests"), "Let in");
    next(game, &format!("guest {guest} came"));
    host.press(&[Keysym::Escape]);
}

/// A guest's window takes no keys for the game until it shows the table.
fn wait_for_game(guest: &Desktop, title: &str) {
    // A screen of 15 bits has only a colour near that of the felt.
    guest.see(guest.window(title), "the guest's first picture", |shot| {
        shot.patches(|color| is_near(color, FELT, 8)).pop()
    });
}

fn type_move(desktop: &Desktop, game: &Running, text: &str) {
    desktop.write(text);
    desktop.press(&[Keysym::Return]);
    assert_eq!(
        field(&next(game, "move"), "move"),
        text.replace('-', if text.contains("18-") { "x" } else { "-" })
    );
}

#[test]
#[ignore = "needs Xvfb"]
fn checkers_is_played_out_over_a_slow_link_while_a_watchers_server_has_stopped() {
    let [host, guest, watcher] =
        ["24", "8", "16"].map(|depth| Desktop::with(&format!("-screen 0 1280x800x{depth}")));
    let link =
        Link::to(&guest.socket, Line { round_trip: Duration::from_millis(50), ..Line::default() });
    let game = host.launch(
        XDAMAS,
        &["-log", "-", "-fen", "B:W26:B10,14", "-guest", &link.display, "-guest", &watcher.name],
    );
    for desktop in [&host, &guest, &watcher] {
        enter(desktop, "Checkers");
    }
    watcher.server.signal(Signal::STOP);
    type_move(&host, &game, "14-18");
    type_move(&guest, &game, "26-23");
    type_move(&host, &game, "18-27");
    assert!(game.line().starts_with("end result=1-0"));
    watcher.server.signal(Signal::KILL);
    assert_eq!(game.line(), "guest 2 left");
}

#[test]
#[ignore = "needs Xvfb"]
fn the_seat_of_a_killed_server_is_joined_again_by_code_and_the_game_is_finished() {
    let [host, first, second] =
        ["24", "24", "15"].map(|depth| Desktop::with(&format!("-screen 0 1000x800x{depth}")));
    let game = host.launch(XNOGO, &["h", "e", "4", "4", "-log", "-", "-invite"]);
    let code = code_of(&game, "xnogo");
    let place = |desktop: &Desktop, keys: &[Keysym]| {
        enter(desktop, "Atari Go");
        for &key in keys.iter().chain(&[Keysym::space]) {
            desktop.press(&[key]);
        }
        field(&next(&game, "move"), "at").to_owned()
    };
    let mut lost = first.launch(XNOGO, &["-join", &code]);
    let_in(&host, &game, "Atari Go", 1);
    wait_for_game(&first, "Atari Go");
    assert_eq!(place(&host, &[[Keysym::Up; 3], [Keysym::Left; 3]].concat()), "0,0");
    assert_eq!(
        place(&first, &[&[Keysym::Up; 3][..], &[Keysym::Left; 3], &[Keysym::Right]].concat()),
        "0,1"
    );
    first.server.signal(Signal::KILL);
    assert_eq!((next(&game, "guest").as_str(), lost.exit_code()), ("guest 1 left", Some(1)));
    assert_eq!(place(&host, &[Keysym::Right; 3]), "0,3");
    // Any of the programs shows whichever game the host has.
    let mut back = second.launch(XFLIP, &["-join", &code.to_lowercase()]);
    let_in(&host, &game, "Atari Go", 2);
    wait_for_game(&second, "Atari Go");
    assert_eq!(
        place(&second, &[&[Keysym::Up; 3][..], &[Keysym::Left; 3], &[Keysym::Down]].concat()),
        "1,0"
    );
    assert_eq!(game.line(), "end moves=4 winner=X");
    drop(game);
    assert!(!socket_of(&code).exists());
    // The window stays, and tells why the game has gone.
    second.press(&[Keysym::Control_L, Keysym::q]);
    assert_eq!(back.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn pexeso_and_flip_are_played_out_by_a_guest_in_a_language_of_its_own() {
    let [host, guest] = [(); 2].map(|()| Desktop::start());
    let game = host.launch(XPEXESO, &["-log", "-", "-cards", "2x1", "-guest", &guest.name]);
    for desktop in [&host, &guest] {
        enter(desktop, "Pexeso");
    }
    host.write("p");
    next(&game, "pass");
    for key in [Keysym::space, Keysym::Right, Keysym::space] {
        guest.press(&[key]);
    }
    assert!(next(&game, "move").contains(&guest.name));
    assert!(next(&game, "end ").ends_with(&format!("\"{}\"=1", guest.name)));
    drop(game);

    let mut game = host.launch(XFLIP, &["-log", "-", "-flips", "2", "-invite"]);
    let code = code_of(&game, "xflip");
    let _pupil = Running::start(
        command(XFLIP, &["-join", &code, "-player", "Eva"])
            .env("DISPLAY", &guest.name)
            .env("LANG", "de_DE.UTF-8"),
    );
    let_in(&host, &game, "Flip", 1);
    assert!(next(&game, "seat 2 game").ends_with("player=\"Eva\""));
    wait_for_game(&guest, "Flip");
    enter(&guest, "Flip");
    // The German window's own letter for heads works, and so do the English ones.
    guest.write("kt");
    assert!(next(&game, "seat 2 end").contains("flips=2"));
    enter(&host, "Flip");
    host.press(&[Keysym::Control_L, Keysym::q]);
    assert_eq!(game.exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn a_bare_join_asks_for_the_code_and_a_signal_takes_the_socket_away() {
    let [host, guest] = [(); 2].map(|()| Desktop::start());
    let mut game = host.launch(XFLIP, &["-log", "-", "-invite"]);
    let code = code_of(&game, "xflip");
    let _pupil = guest.launch(XFLIP, &["-join", "-player", "Eva"]);
    enter(&guest, "Flip");
    guest.write(&code.to_lowercase());
    guest.press(&[Keysym::Return]);
    assert!(next(&game, "guest 1 waits").ends_with("name=\"Eva\""));
    assert!(socket_of(&code).exists());
    game.signal(Signal::TERM);
    assert_eq!(game.exit_code(), None);
    assert!(!socket_of(&code).exists());
}
