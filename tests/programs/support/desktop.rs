//! A private Xvfb, with a pointer and a keyboard worked through XTEST.

use super::process::command;
use super::{Running, Shot, wait_for};
use std::process::{Command, Stdio};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ClientMessageEvent, ConnectionExt, EventMask, GetPropertyReply,
    ImageFormat, MapState, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

pub struct Desktop {
    pub connection: RustConnection,
    pub root: Window,
    name: String,
    _server: Running,
}

impl Desktop {
    pub fn start() -> Self {
        let arguments =
            ["-displayfd", "1", "-screen", "0", "1600x1200x24", "-nolisten", "tcp", "-noreset"];
        let server = Running::start(Command::new("Xvfb").args(arguments).stderr(Stdio::null()));
        let name = format!(":{}", server.line());
        let (connection, _) = RustConnection::connect(Some(&name)).unwrap();
        Self { root: connection.setup().roots[0].root, connection, name, _server: server }
    }

    pub fn launch(&self, program: &str, arguments: &[&str]) -> Running {
        Running::start(command(program, arguments).env("DISPLAY", &self.name))
    }

    /// What `-screenshot` gives on this display.
    pub fn screenshot(&self, program: &str, arguments: &[&str]) -> Shot {
        let file = tempfile::Builder::new().suffix(".png").tempfile().unwrap();
        let arguments = [arguments, &["-screenshot", file.path().to_str().unwrap()]].concat();
        assert_eq!(self.launch(program, &arguments).exit_code(), Some(0));
        Shot::open(file.path())
    }

    pub fn atom(&self, name: &str) -> Atom {
        self.connection.intern_atom(false, name.as_bytes()).unwrap().reply().unwrap().atom
    }

    pub fn property(&self, window: Window, name: &str) -> Option<GetPropertyReply> {
        self.connection
            .get_property(false, window, self.atom(name), AtomEnum::ANY, 0, 1 << 20)
            .unwrap()
            .reply()
            .ok()
    }

    pub fn numbers(&self, window: Window, property: &str) -> Vec<u32> {
        self.property(window, property).unwrap().value32().unwrap().collect()
    }

    pub fn find_window(&self, title: &str) -> Option<Window> {
        let is_shown = |window: Window| {
            self.connection
                .get_window_attributes(window)
                .unwrap()
                .reply()
                .is_ok_and(|state| state.map_state == MapState::VIEWABLE)
        };
        let windows = self.connection.query_tree(self.root).unwrap().reply().unwrap().children;
        windows.into_iter().find(|&window| {
            is_shown(window)
                && self
                    .property(window, "_NET_WM_NAME")
                    .is_some_and(|name| name.value == title.as_bytes())
        })
    }

    #[track_caller]
    pub fn window(&self, title: &str) -> Window {
        wait_for(title, || self.find_window(title))
    }

    #[track_caller]
    pub fn wait_until_closed(&self, title: &str) {
        wait_for("a window to close", || self.find_window(title).is_none().then_some(()));
    }

    pub fn shot(&self, window: Window) -> Shot {
        let size = self.connection.get_geometry(window).unwrap().reply().unwrap();
        let image = self
            .connection
            .get_image(ImageFormat::Z_PIXMAP, window, 0, 0, size.width, size.height, !0)
            .unwrap()
            .reply()
            .unwrap();
        let pixels = image
            .data
            .as_chunks()
            .0
            .iter()
            .map(|&bytes| u32::from_ne_bytes(bytes) & 0xff_ffff)
            .collect();
        Shot { width: size.width.into(), pixels }
    }

    /// Waits until `look` finds something in the window.
    #[track_caller]
    pub fn see<T>(&self, window: Window, what: &str, look: impl Fn(&Shot) -> Option<T>) -> T {
        wait_for(what, || look(&self.shot(window)))
    }

    pub fn point(&self, window: Window, (x, y): (usize, usize)) {
        let at = self
            .connection
            .translate_coordinates(window, self.root, x as i16, y as i16)
            .unwrap()
            .reply()
            .unwrap();
        self.connection
            .xtest_fake_input(xproto::MOTION_NOTIFY_EVENT, 0, 0, self.root, at.dst_x, at.dst_y, 0)
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn click(&self, window: Window, at: (usize, usize)) {
        self.drag(window, at, at);
    }

    pub fn drag(&self, window: Window, from: (usize, usize), to: (usize, usize)) {
        self.point(window, from);
        self.fake(xproto::BUTTON_PRESS_EVENT, 1);
        self.point(window, to);
        self.fake(xproto::BUTTON_RELEASE_EVENT, 1);
    }

    /// Holds the keys down together, with Shift if the last needs it.
    pub fn press(&self, symbols: &[Keysym]) {
        let setup = self.connection.setup();
        let map = self
            .connection
            .get_keyboard_mapping(setup.min_keycode, setup.max_keycode - setup.min_keycode + 1)
            .unwrap()
            .reply()
            .unwrap();
        let code_in = |column: usize, symbol: Keysym| {
            let index = map
                .keysyms
                .chunks(map.keysyms_per_keycode.into())
                .position(|key| key[column] == symbol.raw())?;
            Some(setup.min_keycode + index as u8)
        };
        let codes_of = |&symbol: &Keysym| match code_in(0, symbol) {
            Some(code) => vec![code],
            None => vec![code_in(0, Keysym::Shift_L).unwrap(), code_in(1, symbol).unwrap()],
        };
        let codes: Vec<u8> = symbols.iter().flat_map(codes_of).collect();
        codes.iter().for_each(|&code| self.fake(xproto::KEY_PRESS_EVENT, code));
        codes.iter().rev().for_each(|&code| self.fake(xproto::KEY_RELEASE_EVENT, code));
    }

    /// A tab is the Tab key and a line end is Return.
    pub fn write(&self, text: &str) {
        for letter in text.chars() {
            self.press(&[if letter == '\n' { Keysym::Return } else { Keysym::from_char(letter) }]);
        }
    }

    /// Speaks as a window manager would.
    pub fn send_protocol(&self, window: Window, protocol: &str) {
        let message = ClientMessageEvent::new(
            32,
            window,
            self.atom("WM_PROTOCOLS"),
            [self.atom(protocol), 0, window, 0, 0],
        );
        self.connection
            .send_event(false, window, EventMask::NO_EVENT, message)
            .unwrap()
            .check()
            .unwrap();
    }

    fn fake(&self, kind: u8, detail: u8) {
        self.connection
            .xtest_fake_input(kind, detail, 0, self.root, 0, 0, 0)
            .unwrap()
            .check()
            .unwrap();
    }
}
