//! A private Xvfb, with a pointer and a keyboard worked through XTEST.

use super::process::command;
use super::{Line, Link, Running, Shot, wait_for};
use std::collections::{BTreeSet, HashMap};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use x11rb::connection::Connection;
use x11rb::image::Image;
use x11rb::protocol::Event;
use x11rb::protocol::xproto::{
    self, Atom, AtomEnum, ChangeWindowAttributesAux, ClientMessageEvent, ConnectionExt, EventMask,
    GetPropertyReply, MapState, Rgb, Window,
};
use x11rb::protocol::xtest::ConnectionExt as _;
use x11rb::rust_connection::RustConnection;
use xkeysym::Keysym;

pub struct Desktop {
    pub connection: RustConnection,
    pub root: Window,
    pub name: String,
    pub socket: PathBuf,
    pub server: Running,
}

impl Desktop {
    pub fn start() -> Self {
        Self::with("-screen 0 1600x1200x24")
    }

    /// Xvfb's `options` describe the screens, and the last screen is the one used.
    pub fn with(options: &str) -> Self {
        let usual = ["-displayfd", "1", "-nolisten", "tcp", "-noreset"];
        let server = Running::start(
            Command::new("Xvfb").args(usual).args(options.split(' ')).stderr(Stdio::null()),
        );
        let number = server.line();
        let (connection, _) = RustConnection::connect(Some(&format!(":{number}"))).unwrap();
        let screens = &connection.setup().roots;
        let root = screens[screens.len() - 1].root;
        let name = format!(":{number}.{}", screens.len() - 1);
        let desktop = Self {
            root,
            connection,
            name,
            socket: format!("/tmp/.X11-unix/X{number}").into(),
            server,
        };
        desktop.park_pointer();
        desktop
    }

    /// Takes the pointer away from any window, so that nothing lights up under it.
    pub fn park_pointer(&self) {
        self.connection
            .warp_pointer(x11rb::NONE, self.root, 0, 0, 0, 0, i16::MAX, i16::MAX)
            .unwrap()
            .check()
            .unwrap();
    }

    pub fn launch(&self, program: &str, arguments: &[&str]) -> Running {
        Running::start(command(program, arguments).env("DISPLAY", &self.name))
    }

    /// Runs a program at the far end of `line`.
    pub fn launch_over(&self, line: Line, program: &str, arguments: &[&str]) -> (Running, Link) {
        let link = Link::to(&self.socket, line);
        (Running::start(command(program, arguments).env("DISPLAY", &link.display)), link)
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
        // A window manager puts frames around the windows.
        let mut pending = vec![self.root];
        while let Some(window) = pending.pop() {
            if is_shown(window)
                && self
                    .property(window, "_NET_WM_NAME")
                    .is_some_and(|name| name.value == title.as_bytes())
            {
                return Some(window);
            }
            pending.extend(
                self.connection
                    .query_tree(window)
                    .unwrap()
                    .reply()
                    .map(|tree| tree.children)
                    .unwrap_or_default(),
            );
        }
        None
    }

    #[track_caller]
    pub fn window(&self, title: &str) -> Window {
        wait_for(title, || self.find_window(title))
    }

    #[track_caller]
    pub fn wait_until_closed(&self, title: &str) {
        wait_for("a window to close", || self.find_window(title).is_none().then_some(()));
    }

    /// The colours that the window shows under the colour map that is installed.
    pub fn shot(&self, window: Window) -> Shot {
        // A dialog may shrink between the two questions.
        let (size, image) = wait_for("a picture of the window", || {
            let size = self.connection.get_geometry(window).unwrap().reply().unwrap();
            let answer = Image::get(&self.connection, window, 0, 0, size.width, size.height);
            answer.ok().map(|(image, _)| (size, image))
        });
        let mut pixels: Vec<u32> = match image.data().as_chunks() {
            (words, _) if size.depth == 24 => {
                words.iter().map(|&word| u32::from_ne_bytes(word) & 0xff_ffff).collect()
            }
            _ => (0..size.height)
                .flat_map(|y| (0..size.width).map(move |x| (x, y)))
                .map(|(x, y)| image.get_pixel(x, y) & !(!0 << size.depth))
                .collect(),
        };
        if size.depth != 24 {
            let colormap =
                self.connection.list_installed_colormaps(window).unwrap().reply().unwrap().cmaps[0];
            let values = Vec::from_iter(pixels.iter().copied().collect::<BTreeSet<u32>>());
            let colors =
                self.connection.query_colors(colormap, &values).unwrap().reply().unwrap().colors;
            let narrow = |rgb: &Rgb| {
                [rgb.red, rgb.green, rgb.blue]
                    .iter()
                    .fold(0, |all, &level| all << 8 | ((u32::from(level) + 128) / 257))
            };
            let meaning: HashMap<u32, u32> =
                values.into_iter().zip(colors.iter().map(narrow)).collect();
            for pixel in pixels.iter_mut() {
                *pixel = meaning[pixel];
            }
        }
        Shot { width: size.width.into(), pixels }
    }

    #[track_caller]
    pub fn expect_picture(&self, window: Window, expected: &Shot) {
        self.wait_until(window, "the window to equal the screenshot", |shot| shot == expected);
    }

    /// Waits until `look` finds something in the window.
    #[track_caller]
    pub fn see<T>(&self, window: Window, what: &str, look: impl Fn(&Shot) -> Option<T>) -> T {
        wait_for(what, || look(&self.shot(window)))
    }

    /// Like `see`, for a condition.
    #[track_caller]
    pub fn wait_until(&self, window: Window, what: &str, is_seen: impl Fn(&Shot) -> bool) {
        self.see(window, what, |shot| if is_seen(shot) { Some(()) } else { None })
    }

    /// Like `see`, for places to click on. In a frame that is half painted, two words of one
    /// button look like two buttons, so a find counts only if it outlasts the painting.
    #[track_caller]
    pub fn locate<T: PartialEq>(
        &self,
        window: Window,
        what: &str,
        look: impl Fn(&Shot) -> Option<T>,
    ) -> T {
        wait_for(what, || {
            let found = look(&self.shot(window))?;
            self.ping(window);
            look(&self.shot(window)).filter(|again| *again == found)
        })
    }

    /// Gives the program's answer, which comes after any frame that it has begun.
    pub fn ping(&self, window: Window) -> [u32; 5] {
        let listen = ChangeWindowAttributesAux::new().event_mask(EventMask::SUBSTRUCTURE_NOTIFY);
        self.connection.change_window_attributes(self.root, &listen).unwrap();
        self.send_protocol(window, "_NET_WM_PING");
        wait_for("the answer to a ping", || {
            let mut events = std::iter::from_fn(|| self.connection.poll_for_event().unwrap());
            events.find_map(|event| match event {
                Event::ClientMessage(message) => Some(message.data.as_data32()),
                _ => None,
            })
        })
    }

    /// With no window manager, keys go to the window under the pointer. Nothing lights up in a corner.
    pub fn enter(&self, window: Window) {
        self.point(window, (1, 1));
    }

    pub fn on_screen(&self, window: Window, (x, y): (usize, usize)) -> (i16, i16) {
        let question = self.connection.translate_coordinates(window, self.root, x as i16, y as i16);
        let place = question.unwrap().reply().unwrap();
        (place.dst_x, place.dst_y)
    }

    pub fn point(&self, window: Window, at: (usize, usize)) {
        let (x, y) = self.on_screen(window, at);
        self.connection
            .xtest_fake_input(xproto::MOTION_NOTIFY_EVENT, 0, 0, self.root, x, y, 0)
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
        self.press_codes(&codes);
    }

    pub fn press_codes(&self, codes: &[u8]) {
        for &code in codes.iter() {
            self.fake(xproto::KEY_PRESS_EVENT, code);
        }
        for &code in codes.iter().rev() {
            self.fake(xproto::KEY_RELEASE_EVENT, code);
        }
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

    pub fn fake(&self, kind: u8, detail: u8) {
        self.connection
            .xtest_fake_input(kind, detail, 0, self.root, 0, 0, 0)
            .unwrap()
            .check()
            .unwrap();
    }
}
