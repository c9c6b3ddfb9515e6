//! Names with accents, typed on national keyboards and pasted.

use crate::support::{Desktop, Line, Running, XNOGO, XPEXESO, wait_for};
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
const U: u8 = 30;
const C: u8 = 54;
const SPACE: u8 = 65;

/// Lets `enter` fill in the players' field, and returns what the log then calls them.
fn players(desktop: &Desktop, game: &Running, enter: impl FnOnce()) -> String {
    desktop.enter(desktop.window("Pexeso"));
    desktop.press(&[Keysym::Control_L, Keysym::comma]);
    let dialog = desktop.window("Settings");
    desktop.select_text(dialog, desktop.fields(dialog, "Players")[0]);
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
        set_layout(&desktop, layout);
        assert_eq!(
            players(&desktop, &game, || keys.iter().for_each(|codes| desktop.press_codes(codes))),
            name,
            "{layout}"
        );
    }
}

fn set_layout(desktop: &Desktop, layout: &str) {
    let arguments: Vec<&str> = ["-layout"].into_iter().chain(layout.split(' ')).collect();
    assert_eq!(desktop.launch("setxkbmap", &arguments).exit_code(), Some(0));
}

#[test]
#[ignore = "needs Xvfb"]
fn dead_keys_and_compose_follow_the_tables_of_the_locale() {
    const QUOTE: u8 = 48;
    let desktop = Desktop::start();
    for (layout, locale, keys, name) in [
        ("cz", "cs_CZ.UTF-8", &[&[SHIFT, EQUAL][..], &[U]][..], "ů"),
        ("us -variant intl", "pt_BR", &[&[QUOTE], &[C], &[QUOTE], &[SPACE]], "ç'"),
        ("us -variant intl", "C", &[&[QUOTE], &[C]], "ć"),
        (
            "us -option compose:caps",
            "C",
            &[&[CAPS_LOCK], &[C], &[R], &[CAPS_LOCK], &[O], &[E]],
            "řœ",
        ),
    ] {
        set_layout(&desktop, layout);
        let game = desktop.launch(XPEXESO, &["-log", "-", "-xnllanguage", locale]);
        assert_eq!(
            players(&desktop, &game, || keys.iter().for_each(|codes| desktop.press_codes(codes))),
            name
        );
        drop(game);
        desktop.wait_until_closed("Pexeso");
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn commands_work_under_russian_and_greek_layouts() {
    const CONTROL: u8 = 37;
    let [s, h, q, escape] = [39, 43, 24, 9];
    for (layout, hides_extensions) in
        [("ru", false), ("gr,us", false), ("ru", true), ("us,ru -option grp:caps_toggle", false)]
    {
        let desktop = Desktop::start();
        set_layout(&desktop, layout);
        let line = Line { hides_extensions, ..Line::default() };
        let (mut game, _link) =
            desktop.launch_over(line, XNOGO, &["-log", "-", "h", "h", "5", "5"]);
        desktop.enter(desktop.window("Atari Go"));
        for code in [CAPS_LOCK, SPACE, U, h] {
            desktop.press_codes(&[code]);
        }
        assert_eq!([(); 3].map(|()| game.line())[2], "goto ply=0", "{layout}");
        desktop.press_codes(&[CONTROL, s]);
        desktop.window("Save");
        desktop.press_codes(&[escape]);
        desktop.press_codes(&[CONTROL, q]);
        assert_eq!(game.exit_code(), Some(0));
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_paste_in_pieces_is_taken_to_its_end() {
    let desktop = Desktop::start();
    let game = desktop.launch(XPEXESO, &["-log", "-"]);
    let connection = &desktop.connection;
    let paste = || {
        let size = 1u32.to_ne_bytes();
        let place = offer(&desktop, "CLIPBOARD", ("INCR", &size), || {
            desktop.press(&[Keysym::Control_L, Keysym::v])
        });
        for piece in [&b"Zo\xc3"[..], b"\xab", &[b'\n'; 99_999], &[b'\n'; 99_999], b""] {
            connection
                .change_property8(
                    PropMode::REPLACE,
                    place.0,
                    place.1,
                    desktop.atom("UTF8_STRING"),
                    piece,
                )
                .unwrap();
            wait_until_taken(&desktop, place);
        }
    };
    assert_eq!(players(&desktop, &game, paste), "Zoë");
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

#[test]
#[ignore = "needs Xvfb"]
fn words_are_deleted_brought_back_and_offered_as_primary() {
    let desktop = Desktop::start();
    let game = desktop.launch(XPEXESO, &["-log", "-"]);
    let edit = || {
        desktop.write("Eva Ida Ben");
        desktop.press(&[Keysym::Control_L, Keysym::BackSpace]);
        desktop.press(&[Keysym::Control_L, Keysym::BackSpace]);
        desktop.press(&[Keysym::Control_L, Keysym::z]);
        desktop.press(&[Keysym::Control_L, Keysym::Home]);
        desktop.press(&[Keysym::Control_L, Keysym::Shift_L, Keysym::Right]);
        wait_for("the selection to be offered", || {
            let asked = desktop.connection.get_selection_owner(AtomEnum::PRIMARY.into());
            let owner = asked.unwrap().reply().unwrap().owner;
            if owner == x11rb::NONE { None } else { Some(owner) }
        });
        desktop.write("Zoe");
    };
    assert_eq!(players(&desktop, &game, edit), "Zoe Ida");
}

/// Owns `selection` until it has handed over `bytes`, which it has only as `kind`.
fn offer(
    desktop: &Desktop,
    selection: &str,
    (kind, bytes): (&str, &[u8]),
    paste: impl FnOnce(),
) -> (u32, u32) {
    let connection = &desktop.connection;
    let target = desktop.atom(if kind == "INCR" { "UTF8_STRING" } else { kind });
    let kind = desktop.atom(kind);
    // The game claims PRIMARY with the time of the Ctrl+A before this. The server refuses that claim
    // only if ours is of a later millisecond.
    connection.get_input_focus().unwrap().reply().unwrap();
    std::thread::sleep(std::time::Duration::from_millis(3));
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
        let property = if asked.target == target { asked.property } else { x11rb::NONE };
        let is_served = asked.target == target;
        if is_served {
            connection
                .change_property8(PropMode::REPLACE, asked.requestor, property, kind, bytes)
                .unwrap();
        }
        let time = asked.time;
        let requestor = asked.requestor;
        let selection = asked.selection;
        let target = asked.target;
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
        is_served.then_some((requestor, property))
    });
    wait_until_taken(desktop, (window, property));
    (window, property)
}

fn wait_until_taken(desktop: &Desktop, (window, property): (u32, u32)) {
    wait_for("the text to be taken", || {
        let left = desktop
            .connection
            .get_property(false, window, property, AtomEnum::ANY, 0, 0)
            .unwrap()
            .reply();
        left.ok().is_none_or(|left| left.type_ == x11rb::NONE).then_some(())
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
        });
    };
    assert_eq!(players(&desktop, &game, clipboard), "Jiří Zoë");
    let by_key = || {
        offer(&desktop, "PRIMARY", ("STRING", b"Zo\xeb"), || {
            desktop.press(&[Keysym::Shift_L, Keysym::Insert])
        });
    };
    assert_eq!(players(&desktop, &game, by_key), "Zoë");
    let middle_click = || {
        [xproto::BUTTON_PRESS_EVENT, xproto::BUTTON_RELEASE_EVENT]
            .into_iter()
            .for_each(|kind| desktop.fake(kind, 2))
    };
    assert_eq!(
        players(&desktop, &game, || _ =
            offer(&desktop, "PRIMARY", ("UTF8_STRING", " Jiří".as_bytes()), middle_click)),
        "Zoë Jiří"
    );
}
