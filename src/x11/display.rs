//! The connection to an X server, and what is asked of it once at the start.

use super::address;
use crate::gfx::Size;
use anyhow::{Context, Result, anyhow};
use std::cell::{Cell, OnceCell};
use x11rb::connection::{Connection, RequestConnection};
use x11rb::protocol::xkb;
use x11rb::protocol::xproto::{ChangeWindowAttributesAux, ConnectionExt, EventMask, Screen};
use x11rb::resource_manager::Database;
use x11rb::rust_connection::RustConnection;

x11rb::atom_manager! {
    pub(super) Atoms: AtomsCookie {
        CLIPBOARD,
        INCR,
        SM_CLIENT_ID,
        UTF8_STRING,
        WM_DELETE_WINDOW,
        WM_PROTOCOLS,
        XdndAware,
        _NET_SUPPORTED,
        _NET_WM_ICON,
        _NET_WM_NAME,
        _NET_WM_PID,
        _NET_WM_PING,
        _NET_WM_STATE,
        _NET_WM_STATE_FULLSCREEN,
        _NET_WM_STATE_MODAL,
        _NET_WM_WINDOW_TYPE,
        _NET_WM_WINDOW_TYPE_DIALOG,
        _NET_WM_WINDOW_TYPE_NORMAL,
        _XPARLOR_FRAME_SHOWN,
        _XPARLOR_PASTE,
    }
}

x11rb::atom_manager! {
    pub(super) ExchangeAtoms: ExchangeAtomsCookie {
        CLIPBOARD_MANAGER,
        MULTIPLE,
        SAVE_TARGETS,
        TARGETS,
        TIMESTAMP,
        URI_LIST: b"text/uri-list",
        XdndActionCopy,
        XdndDrop,
        XdndEnter,
        XdndFinished,
        XdndLeave,
        XdndPosition,
        XdndSelection,
        XdndStatus,
        XdndTypeList,
    }
}

pub struct Display {
    pub name: String,
    /// Reached over TCP, as through `ssh -X`, where every byte counts.
    pub is_remote: bool,
    pub(super) connection: RustConnection,
    pub(super) screen: Screen,
    pub(super) screen_size: Cell<Size>,
    pub(super) atoms: Atoms,
    exchange_atoms: OnceCell<ExchangeAtoms>,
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
        let (connection, screen_number) = address::connect(name)?;
        // A forwarded display is TCP, where Nagle's algorithm adds 40 ms to a round trip. A Unix
        // socket refuses the option.
        let is_remote = rustix::net::sockopt::set_tcp_nodelay(connection.stream(), true).is_ok();
        log::debug!("connected to {name} over {}", if is_remote { "TCP" } else { "a Unix socket" });
        let setup = connection.setup();
        let screen = setup.roots[screen_number].clone();

        let screen_size =
            Cell::new(Size::new(screen.width_in_pixels.into(), screen.height_in_pixels.into()));
        // The root's ConfigureNotify tells of a new size, with no extension.
        connection.change_window_attributes(
            screen.root,
            &ChangeWindowAttributesAux::new().event_mask(EventMask::STRUCTURE_NOTIFY),
        )?;

        // Every question goes out before the first answer is read, so all cost one round trip.
        let atoms = Atoms::new(&connection)?;
        let mut ask_resources = Database::GET_RESOURCE_DATABASE;
        ask_resources.window = setup.roots[0].root;
        let resources = connection.send_trait_request_with_reply(ask_resources)?;
        connection.prefetch_extension_information(xkb::X11_EXTENSION_NAME)?;
        // An untrusted client may not be allowed to read them.
        let resources = match resources.reply() {
            Ok(reply) => Database::new_from_default(&reply, host_name().into()),
            Err(_) => Database::default(),
        };
        let atoms = atoms.reply()?;
        Ok(Self {
            name: name.to_owned(),
            is_remote,
            connection,
            screen,
            screen_size,
            atoms,
            exchange_atoms: OnceCell::new(),
            resources,
        })
    }

    /// Those of drops and of our own selections. They are asked for when first needed, which spares
    /// the start their bytes.
    pub(super) fn exchange_atoms(&self) -> Result<&ExchangeAtoms> {
        if let Some(atoms) = self.exchange_atoms.get() {
            return Ok(atoms);
        }
        let atoms = ExchangeAtoms::new(&self.connection)?.reply()?;
        Ok(self.exchange_atoms.get_or_init(|| atoms))
    }

    pub fn screen_size(&self) -> Size {
        self.screen_size.get()
    }
}

pub(super) fn host_name() -> String {
    rustix::system::uname().nodename().to_string_lossy().into_owned()
}
