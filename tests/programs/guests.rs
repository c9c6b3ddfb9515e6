//! Whole games on several servers.

use crate::support::{Desktop, Line, Link, Running, XDAMAS, XFLIP, XNOGO, XPEXESO, command, field};
use rustix::process::Signal;
use std::time::Duration;
use xkeysym::Keysym;

fn next(game: &Running, start: &str) -> String {
    std::iter::repeat_with(|| game.line()).find(|line| line.starts_with(start)).unwrap()
}

fn enter(desktop: &Desktop, title: &str) {
    desktop.point(desktop.window(title), (3, 60));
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
    [&host, &guest, &watcher].into_iter().for_each(|desktop| enter(desktop, "Checkers"));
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
    let code = next(&game, "xnogo -join ").split_off("xnogo -join ".len());
    let place = |desktop: &Desktop, keys: &[Keysym]| {
        enter(desktop, "Atari Go");
        keys.iter().chain(&[Keysym::space]).for_each(|&key| desktop.press(&[key]));
        field(&next(&game, "move"), "at").to_owned()
    };
    let mut lost = first.launch(XNOGO, &["-join", &code]);
    next(&game, "guest 1 came");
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
    assert_eq!(
        place(&second, &[&[Keysym::Up; 3][..], &[Keysym::Left; 3], &[Keysym::Down]].concat()),
        "1,0"
    );
    assert_eq!(game.line(), "end moves=4 winner=X");
    drop(game);
    assert_eq!(back.exit_code(), Some(0));
    std::fs::remove_file(format!("/tmp/xparlor-{}", &code[..4])).unwrap();
}

#[test]
#[ignore = "needs Xvfb"]
fn pexeso_and_flip_are_played_out_by_a_guest_in_a_language_of_its_own() {
    let [host, guest] = [(); 2].map(|()| Desktop::start());
    let game = host.launch(XPEXESO, &["-log", "-", "-cards", "2x1", "-guest", &guest.name]);
    [&host, &guest].into_iter().for_each(|desktop| enter(desktop, "Pexeso"));
    host.write("p");
    next(&game, "pass");
    [Keysym::space, Keysym::Right, Keysym::space].into_iter().for_each(|key| guest.press(&[key]));
    assert!(next(&game, "move").contains(&guest.name));
    assert!(next(&game, "end ").ends_with(&format!("\"{}\"=1", guest.name)));
    drop(game);

    let mut game = host.launch(XFLIP, &["-log", "-", "-flips", "2", "-invite"]);
    let code = next(&game, "xflip -join ").split_off("xflip -join ".len());
    let _pupil = Running::start(
        command(XFLIP, &["-join", &code, "-player", "Eva"])
            .env("DISPLAY", &guest.name)
            .env("LANG", "de_DE.UTF-8"),
    );
    assert!(next(&game, "seat 2 game").ends_with("player=\"Eva\""));
    enter(&guest, "Flip");
    guest.write("ht");
    assert!(next(&game, "seat 2 end").contains("flips=2"));
    enter(&host, "Flip");
    host.press(&[Keysym::Control_L, Keysym::q]);
    assert_eq!(game.exit_code(), Some(0));
}
