//! Names with accents, typed on national keyboards and pasted.

use crate::support::{Desktop, Line, Running, XPEXESO, wait_for};
use x11rb::connection::Connection;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    self, AtomEnum, ConnectionExt, EventMask, PropMode, SelectionNotifyEvent,
};
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

// Key codes, named for what a US keyboard has there.
const SHIFT: u8 = 50;
const ALT_GR: u8 = 108;
const CAPS_LOCK: u8 = 66;
const EQUAL: u8 = 21;
const LEFT_BRACKET: u8 = 34;
const FIVE: u8 = 14;
const E: u8 = 26;
const R: u8 = 27;
const Y: u8 = 29;
const I: u8 = 31;
const O: u8 = 32;
const J: u8 = 44;

/// Lets `enter` fill in the players' field, and returns what the log then calls them.
fn players(desktop: &Desktop, game: &Running, enter: impl FnOnce()) -> String {
    desktop.point(desktop.window("Pexeso"), (1, 1));
    desktop.press(&[Keysym::Control_L, Keysym::comma]);
    desktop.point(desktop.window("Settings"), (500, 30));
    enter();
    desktop.press(&[Keysym::Return]);
    desktop.wait_until_closed("Settings");
    let line = std::iter::repeat_with(|| game.line()).find(|line| !line.contains("You")).unwrap();
    line.split_once("players=").unwrap().1.trim_matches('"').to_owned()
}

#[test]
#[ignore = "needs Xvfb"]
fn names_are_typed_on_czech_and_german_layouts() {
    let desktop = Desktop::start();
    let game = desktop.launch(XPEXESO, &["-log", "-"]);
    let jiri: [&[u8]; 5] = [&[SHIFT, J], &[I], &[FIVE], &[EQUAL], &[I]];
    let zoe: [&[u8]; 4] = [&[SHIFT, Y], &[O], &[ALT_GR, LEFT_BRACKET], &[E]];
    let german_jiri: [&[u8]; 6] = [&[SHIFT, J], &[I], &[ALT_GR, SHIFT, 48], &[R], &[EQUAL], &[I]];
    let czech_zoe: [&[u8]; 4] = [&[SHIFT, Y], &[O], &[51], &[E]];
    let with_a_switch = [&jiri[..2], &[&[CAPS_LOCK]], &zoe].concat();
    for (layout, keys, name) in [
        ("cz", &jiri[..], "Jiří"),
        ("cz", &czech_zoe, "Zoë"),
        ("de", &german_jiri, "Jiří"),
        ("de", &zoe, "Zoë"),
        ("us,de -option grp:caps_toggle", &with_a_switch, "JiZoë"),
    ] {
        let arguments: Vec<&str> = ["-layout"].into_iter().chain(layout.split(' ')).collect();
        assert_eq!(desktop.launch("setxkbmap", &arguments).exit_code(), Some(0));
        assert_eq!(
            players(&desktop, &game, || keys.iter().for_each(|codes| desktop.press_codes(codes))),
            name,
            "{layout}"
        );
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn keys_work_without_xkb() {
    let desktop = Desktop::start();
    let (game, _link) = desktop.launch_over(
        Line { hides_extensions: true, ..Line::default() },
        XPEXESO,
        &["-log", "-"],
    );
    assert_eq!(players(&desktop, &game, || desktop.write("Eva @Bot")), "Eva @Bot");
}

/// Owns `selection` until it has handed over `bytes`, which it has only as `kind`.
fn offer(desktop: &Desktop, selection: &str, (kind, bytes): (&str, &[u8]), paste: impl FnOnce()) {
    let (connection, kind) = (&desktop.connection, desktop.atom(kind));
    connection
        .set_selection_owner(desktop.root, desktop.atom(selection), x11rb::CURRENT_TIME)
        .unwrap()
        .check()
        .unwrap();
    paste();
    let (window, property) = wait_for("a request for the text", || {
        let Event::SelectionRequest(asked) = connection.poll_for_event().unwrap()? else {
            return None;
        };
        let property = if asked.target == kind { asked.property } else { x11rb::NONE };
        if asked.target == kind {
            connection
                .change_property8(PropMode::REPLACE, asked.requestor, property, kind, bytes)
                .unwrap();
        }
        let (time, requestor, selection, target) =
            (asked.time, asked.requestor, asked.selection, asked.target);
        let answer = SelectionNotifyEvent {
            response_type: xproto::SELECTION_NOTIFY_EVENT,
            sequence: 0,
            time,
            requestor,
            selection,
            target,
            property,
        };
        connection
            .send_event(false, requestor, EventMask::NO_EVENT, answer)
            .unwrap()
            .check()
            .unwrap();
        (asked.target == kind).then_some((requestor, property))
    });
    wait_for("the text to be taken", || {
        let left = connection
            .get_property(false, window, property, AtomEnum::ANY, 0, 0)
            .unwrap()
            .reply()
            .unwrap();
        (left.type_ == x11rb::NONE).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn names_are_pasted() {
    let desktop = Desktop::start();
    let game = desktop.launch(XPEXESO, &["-log", "-"]);
    let clipboard = || {
        offer(&desktop, "CLIPBOARD", ("UTF8_STRING", "Jiří\r\nZoe\u{308}\n".as_bytes()), || {
            desktop.press(&[Keysym::Control_L, Keysym::v])
        })
    };
    assert_eq!(players(&desktop, &game, clipboard), "Jiří Zoë");
    let by_key = || {
        offer(&desktop, "PRIMARY", ("STRING", b"Zo\xeb"), || {
            desktop.press(&[Keysym::Shift_L, Keysym::Insert])
        })
    };
    assert_eq!(players(&desktop, &game, by_key), "Zoë");
    let middle_click = || {
        [xproto::BUTTON_PRESS_EVENT, xproto::BUTTON_RELEASE_EVENT]
            .into_iter()
            .for_each(|kind| desktop.fake(kind, 2))
    };
    assert_eq!(
        players(&desktop, &game, || offer(
            &desktop,
            "PRIMARY",
            ("UTF8_STRING", " Jiří".as_bytes()),
            middle_click
        )),
        "Zoë Jiří"
    );
}
