//! How each game is begun.

use super::{Desktop, Running};
use x11rb::protocol::xproto::Window;
use xkeysym::Keysym;

/// Makes the first move from the keyboard, and sees it in the log.
pub fn first_move(desktop: &Desktop, game: &Running, window: Window, title: &str) {
    assert!(game.line().starts_with("game seed=1 "));
    desktop.enter(window);
    let keys: &[Keysym] = match title {
        "Pexeso" => &[Keysym::space, Keysym::Right, Keysym::space],
        "Checkers" => &[Keysym::_9, Keysym::minus, Keysym::_1, Keysym::_4, Keysym::Return],
        "Atari Go" => &[Keysym::space],
        _ => &[Keysym::h],
    };
    for &key in keys.iter() {
        desktop.press(&[key]);
    }
    assert_eq!(game.line().split(' ').nth(1), Some("1"), "{title}");
    desktop.park_pointer();
}
