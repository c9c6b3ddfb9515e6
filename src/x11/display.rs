//! The connection to an X server, and what is asked of it once at the start.

use super::keyboard::Keyboard;
use super::pixel_format::PixelFormat;
use crate::gfx::Size;
use anyhow::{Context, Result, anyhow};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xproto::{Colormap, ColormapAlloc, ConnectionExt, Screen};
use x11rb::resource_manager::Database;
use x11rb::rust_connection::RustConnection;

x11rb::atom_manager! {
    pub(super) Atoms: AtomsCookie {
        UTF8_STRING,
        WM_DELETE_WINDOW,
        WM_PROTOCOLS,
        _NET_WM_ICON,
        _NET_WM_NAME,
        _NET_WM_PID,
        _NET_WM_PING,
        _NET_WM_STATE,
        _NET_WM_STATE_MODAL,
        _NET_WM_WINDOW_TYPE,
        _NET_WM_WINDOW_TYPE_DIALOG,
        _NET_WM_WINDOW_TYPE_NORMAL,
        _XPARLOR_FRAME_SHOWN,
    }
}

pub struct Display {
    /// Reached over TCP, as through `ssh -X`, where every byte counts.
    pub is_remote: bool,
    pub(super) connection: RustConnection,
    pub(super) screen: Screen,
    pub(super) format: PixelFormat,
    pub(super) colormap: Colormap,
    pub(super) atoms: Atoms,
    pub(super) keyboard: Keyboard,
    pub(super) resources: Database,
}

impl Display {
    /// Opens the display called `name`, or else the one in `$DISPLAY`.
    pub fn open(name: Option<&str>) -> Result<Self> {
        let name = name
            .map(str::to_owned)
            .or(std::env::var("DISPLAY").ok())
            .filter(|name| !name.is_empty());
        let name = name.context("there is no display: DISPLAY is not set")?;
        Self::connect(&name).map_err(|error| {
            anyhow!("cannot open the display {name:?}: {}", error.to_string().trim_end())
        })
    }

    fn connect(name: &str) -> Result<Self> {
        let (connection, screen_number) = RustConnection::connect(Some(name))?;
        // A forwarded display is TCP, where Nagle's algorithm adds 40 ms to a round trip. A Unix
        // socket refuses the option.
        let is_remote = rustix::net::sockopt::set_tcp_nodelay(connection.stream(), true).is_ok();
        log::debug!("connected to {name} over {}", if is_remote { "TCP" } else { "a Unix socket" });
        let setup = connection.setup();
        let screen = setup.roots[screen_number].clone();
        let format = PixelFormat::choose(setup, &screen)?;
        let mut colormap = screen.default_colormap;
        if format.visual != screen.root_visual {
            colormap = connection.generate_id()?;
            connection.create_colormap(
                ColormapAlloc::NONE,
                colormap,
                screen.root,
                format.visual,
            )?;
        }

        // Every question goes out before the first answer is read, so all cost one round trip.
        let atoms = Atoms::new(&connection)?;
        let mut ask_resources = Database::GET_RESOURCE_DATABASE;
        ask_resources.window = setup.roots[0].root;
        let resources = connection.send_trait_request_with_reply(ask_resources)?;
        let keyboard = Keyboard::fetch(&connection)?;
        let resources = Database::new_from_default(&resources.reply()?, host_name().into());
        let atoms = atoms.reply()?;
        Ok(Self { is_remote, connection, screen, format, colormap, atoms, keyboard, resources })
    }

    pub fn screen_size(&self) -> Size {
        Size::new(self.screen.width_in_pixels.into(), self.screen.height_in_pixels.into())
    }
}

pub(super) fn host_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}
