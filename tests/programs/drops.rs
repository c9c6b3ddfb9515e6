//! Files that another program drags onto our windows, by XDND, or starts us with.

use crate::support::{Desktop, XFLIP, XNOGO, wait_for};
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, PropMode, Window,
};
use x11rb::wrapper::ConnectionExt as _;
use xkeysym::Keysym;

const URI_LIST: &str = "text/uri-list";
const SGF: &str = "(;GM[1]SZ[9];B[ee];W[cc])";

/// A drag that has come over a window.
struct Drag<'a> {
    desktop: &'a Desktop,
    source: Window,
    target: Window,
}

impl<'a> Drag<'a> {
    fn enter(desktop: &'a Desktop, target: Window, types: &[&str]) -> Self {
        assert_eq!(desktop.numbers(target, "XdndAware"), [5]);
        let source = desktop.hidden_window();
        desktop.own_selection(source, "XdndSelection");
        let mut atoms: Vec<u32> = types.iter().map(|name| desktop.atom(name)).collect();
        let list = desktop.atom("XdndTypeList");
        let connection = &desktop.connection;
        connection
            .change_property32(PropMode::REPLACE, source, list, AtomEnum::ATOM, &atoms)
            .unwrap();
        atoms.resize(3, x11rb::NONE);
        let drag = Self { desktop, source, target };
        drag.send(
            "XdndEnter",
            [5 << 24 | u32::from(types.len() > 3), atoms[0], atoms[1], atoms[2]],
        );
        drag
    }

    /// It proposes a move, as a file manager does within one disk.
    fn is_welcome(&self) -> bool {
        self.send("XdndPosition", [0, 50 << 16 | 50, 0, self.desktop.atom("XdndActionMove")]);
        let [_, flags, _, _, action] = self.receive("XdndStatus");
        self.is_copy(flags, action)
    }

    /// Returns whether the target has taken the `addresses`.
    fn drop(self, addresses: &str) -> bool {
        let is_welcome = self.is_welcome();
        self.send("XdndDrop", [0; 4]);
        if is_welcome {
            let request = self.desktop.next_selection_request();
            assert_eq!(request.target, self.desktop.atom(URI_LIST));
            let connection = &self.desktop.connection;
            let window = request.requestor;
            let property = request.property;
            let bytes = addresses.as_bytes();
            connection
                .change_property8(PropMode::REPLACE, window, property, request.target, bytes)
                .unwrap();
            self.desktop.answer_selection_request(request, property);
        }
        let [_, flags, action, ..] = self.receive("XdndFinished");
        self.is_copy(flags, action)
    }

    fn is_copy(&self, flags: u32, action: u32) -> bool {
        let is_accepted = flags & 1 == 1;
        assert_eq!(action, if is_accepted { self.desktop.atom("XdndActionCopy") } else { 0 });
        is_accepted
    }

    fn send(&self, kind: &str, words: [u32; 4]) {
        let mut data = [self.source; 5];
        data[1..].copy_from_slice(&words);
        let message = ClientMessageEvent::new(32, self.target, self.desktop.atom(kind), data);
        self.desktop
            .connection
            .send_event(false, self.target, EventMask::NO_EVENT, message)
            .unwrap();
    }

    fn receive(&self, name: &str) -> [u32; 5] {
        let kind = self.desktop.atom(name);
        let words = self.desktop.next_event(name, |event| match event {
            Event::ClientMessage(message) if message.type_ == kind => {
                Some(message.data.as_data32())
            }
            _ => None,
        });
        assert_eq!(words[0], self.target);
        words
    }
}

#[test]
#[ignore = "needs Xvfb"]
fn a_dropped_file_opens_in_its_game_and_a_web_address_is_explained() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("round ž.sgf"), SGF).unwrap();
    let desktop = Desktop::start();
    let _game = desktop.launch(XFLIP, &[]);
    let window = desktop.window("Flip");
    assert!(!Drag::enter(&desktop, window, &["UTF8_STRING"]).drop("some words"));
    assert!(Drag::enter(&desktop, window, &[URI_LIST]).drop("https://far.invalid/a.sgf\r\n"));
    let message = desktop.window("Dropped file");

    let address = format!("file://{}/round%20%C5%BE.sgf\r\n", folder.path().display());
    assert!(
        Drag::enter(&desktop, message, &["TEXT", "STRING", "text/plain", URI_LIST]).drop(&address)
    );
    desktop.wait_until_closed("Dropped file");
    wait_for("the file's name in the title", || {
        let title = String::from_utf8(desktop.property(window, "_NET_WM_NAME")?.value).ok()?;
        title.find("round ž.sgf")
    });
}

#[test]
#[ignore = "needs Xvfb"]
fn a_guests_window_refuses_a_drop() {
    let hosts = Desktop::start();
    let guests = Desktop::start();
    let _game = hosts.launch(XNOGO, &["-guest", &guests.name]);
    assert!(
        !Drag::enter(&guests, guests.window("Atari Go"), &[URI_LIST]).drop("file:///a.sgf\r\n")
    );
    assert!(Drag::enter(&hosts, hosts.window("Atari Go"), &[URI_LIST]).is_welcome());
}

#[test]
#[ignore = "needs Xvfb"]
fn a_file_from_a_file_manager_is_asked_about_if_it_is_not_utf8() {
    let file = tempfile::Builder::new().suffix(".sgf").tempfile().unwrap();
    std::fs::write(&file, b"(;SZ[9]PB[Zo\xeb];B[ee];W[cc])").unwrap();
    let desktop = Desktop::start();
    let _game = desktop.launch(XNOGO, &["-title", "Go", file.path().to_str().unwrap()]);
    desktop.enter(desktop.window("Choose an encoding"));
    desktop.press(&[Keysym::Return]);
    desktop.wait_until_closed("Choose an encoding");
    desktop.label(desktop.window("Go"), "Zoë");
}
