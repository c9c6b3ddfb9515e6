//! Makes top-level windows and tells the window manager about them.

use super::colormap::Colors;
use super::display::host_name;
use super::drop_target::XDND_VERSION;
use super::placement::{on_screen, place_after_growing};
use super::{Display, Geometry};
use crate::gfx::{Color, Picture, Point, Rect, Size};
use crate::ui::{Damage, Program, Theme, WindowSpec};
use crate::worker::Worker;
use anyhow::Result;
use std::time::Duration;
use x11rb::connection::Connection;
use x11rb::properties::{WmHints, WmHintsState, WmSizeHints, WmSizeHintsSpecification};
use x11rb::protocol::xproto::{
    Atom, AtomEnum, BackingStore, ConfigureWindowAux, ConnectionExt, CreateWindowAux, EventMask,
    Gravity, PropMode, WindowClass,
};
use x11rb::wrapper::ConnectionExt as _;

const MIN_SIZE: (i32, i32) = (200, 150);
const ICON_SIDES: [i32; 2] = [16, 48];
/// Half the bytes of those.
const REMOTE_ICON_SIDES: [i32; 2] = [16, 32];

/// What the program and its user ask of the main window.
pub struct Shell {
    pub name: String,
    pub class: &'static str,
    pub title: Option<String>,
    pub geometry: Geometry,
    pub border_width: u16,
    pub iconic: bool,
    pub is_synchronous: bool,
    pub paste_patience: Duration,
    pub locale: Option<String>,
    pub session_id: Option<String>,
}

/// What all windows are made with.
#[derive(Clone, Copy)]
pub(super) struct WindowContext<'a> {
    pub display: &'a Display,
    pub colors: &'a Colors,
    pub shell: &'a Shell,
}

pub(super) struct Window {
    pub id: u32,
    pub spec: WindowSpec,
    pub size: Size,
    pub damage: Damage,
    /// Until the first Expose, anything drawn would be lost.
    pub is_exposed: bool,
    /// The size that was last asked for.
    requested: Size,
    first_origin: Point,
    /// The game whose icon it has.
    program: &'static str,
    title: String,
    icons: Option<Worker<Vec<u32>>>,
}

impl Window {
    pub fn main(
        context: WindowContext<'_>,
        theme: &Theme,
        spec: WindowSpec,
        program: &dyn Program,
    ) -> Result<Self> {
        let WindowContext { display, shell, .. } = context;
        let size = shell.geometry.size(theme.size(spec.size), Some(display.screen_size()));
        let borders = 2 * i32::from(shell.border_width);
        let position = shell.geometry.position(
            Size::new(size.width + borders, size.height + borders),
            display.screen_size(),
        );
        let rect = Rect::at(position.unwrap_or_default(), size);
        let mut window =
            Self::create(context, spec, rect, shell.border_width, [theme.felt.ground, theme.edge])?;
        window.set_title_and_icon(context, program)?;
        if let Some(id) = &shell.session_id {
            window.set_latin1(display, display.atoms.SM_CLIENT_ID, id)?;
        }

        let source = match shell.geometry.sides {
            [None, None] => WmSizeHintsSpecification::ProgramSpecified,
            _ => WmSizeHintsSpecification::UserSpecified,
        };
        let gravity = match shell
            .geometry
            .offsets
            .map(|offsets| offsets.map(|offset| offset.from_far_edge))
        {
            Some([true, true]) => Gravity::SOUTH_EAST,
            Some([true, false]) => Gravity::NORTH_EAST,
            Some([false, true]) => Gravity::SOUTH_WEST,
            _ => Gravity::NORTH_WEST,
        };
        let hints = WmSizeHints {
            position: position.map(|at| (WmSizeHintsSpecification::UserSpecified, at.x, at.y)),
            size: Some((source, size.width, size.height)),
            win_gravity: Some(gravity),
            ..WmSizeHints::new()
        };
        let state = if shell.iconic { WmHintsState::Iconic } else { WmHintsState::Normal };
        window.map(display, display.atoms._NET_WM_WINDOW_TYPE_NORMAL, hints, state, window.id)?;
        Ok(window)
    }

    /// Takes the title of a game, and its icon once that has been painted aside.
    pub fn set_title_and_icon(
        &mut self,
        WindowContext { display, shell, .. }: WindowContext<'_>,
        program: &dyn Program,
    ) -> Result<()> {
        let title = shell.title.clone().unwrap_or_else(|| program.title());
        if title != self.title {
            self.set_title(display, &title)?;
            self.title = title;
        }
        if let Some(worker) = self.icons.take_if(|icons| icons.is_finished())
            && let Ok(icons) = worker.finish()
        {
            self.set(display, display.atoms._NET_WM_ICON, AtomEnum::CARDINAL, &icons)?;
        }
        let info = program.info();
        if std::mem::replace(&mut self.program, info.program) == info.program {
            return Ok(());
        }
        let source = info.icon;
        let sides = if display.is_remote { REMOTE_ICON_SIDES } else { ICON_SIDES };
        self.icons = Some(Worker::start(move |_, _| {
            let picture = Picture::built_in(source);
            let icon =
                |side: i32| [side as u32; 2].into_iter().chain(picture.to_argb(Size::square(side)));
            sides.into_iter().flat_map(icon).collect()
        }));
        Ok(())
    }

    /// A dialog in the middle of `owner`, whose place on the screen is `over`. `prepare` is given
    /// it before it shows.
    pub fn dialog(
        context: WindowContext<'_>,
        theme: &Theme,
        spec: WindowSpec,
        owner: &Self,
        over: Point,
        prepare: impl FnOnce(&Self) -> Result<()>,
    ) -> Result<Self> {
        let WindowContext { display, shell, .. } = context;
        let screen = display.screen_size();
        let size = Geometry::default().size(theme.size(spec.size), Some(screen));
        let at = on_screen(Rect::at(over, owner.size).centred(size), screen);
        // With no window manager, the border is all that sets a dialog off.
        let window = Self::create(
            context,
            spec,
            Rect::at(at, size),
            shell.border_width.max(1),
            [theme.paper.ground, theme.edge],
        )?;
        prepare(&window)?;
        window.set_title(display, &spec.title.to_string())?;
        window.set(display, AtomEnum::WM_TRANSIENT_FOR.into(), AtomEnum::WINDOW, &[owner.id])?;
        window.set(
            display,
            display.atoms._NET_WM_STATE,
            AtomEnum::ATOM,
            &[display.atoms._NET_WM_STATE_MODAL],
        )?;
        window.map(
            display,
            display.atoms._NET_WM_WINDOW_TYPE_DIALOG,
            window.dialog_hints(theme),
            WmHintsState::Normal,
            owner.id,
        )?;
        Ok(window)
    }

    /// It cannot be made so small that its text would shrink.
    fn dialog_hints(&self, theme: &Theme) -> WmSizeHints {
        let Size { width, height } = self.size;
        let least = theme.size(self.spec.compact).at_most(self.size);
        WmSizeHints {
            size: Some((WmSizeHintsSpecification::ProgramSpecified, width, height)),
            min_size: Some((least.width, least.height)),
            ..WmSizeHints::new()
        }
    }

    /// A form has come to need another size. It moves only so far as to stay on the screen.
    pub fn fit_dialog(&mut self, display: &Display, theme: &Theme, spec: WindowSpec) -> Result<()> {
        let screen = display.screen_size();
        self.spec = spec;
        self.size = Geometry::default().size(theme.size(spec.size), Some(screen));
        let mut place =
            ConfigureWindowAux::new().width(self.size.width as u32).height(self.size.height as u32);
        if let Some(at) = place_after_growing(Rect::at(self.first_origin, self.size), screen) {
            place = place.x(at.x).y(at.y);
        }
        self.dialog_hints(theme).set_normal_hints(&display.connection, self.id)?;
        display.connection.configure_window(self.id, &place)?;
        Ok(())
    }

    /// Takes the size that a new `spec` would like. A size that the user has dragged it to stays,
    /// and so do the sides that `-geometry` gave.
    pub fn follow(
        &mut self,
        WindowContext { display, shell, .. }: WindowContext<'_>,
        theme: &Theme,
        spec: WindowSpec,
        origin: Point,
    ) -> Result<()> {
        if spec == self.spec {
            return Ok(());
        }
        self.spec = spec;
        let screen = display.screen_size();
        let wanted = shell.geometry.size(theme.size(spec.size), Some(screen));
        let has_users_size = self.size != self.requested;
        if has_users_size || wanted == self.size {
            return Ok(());
        }
        let mut place =
            ConfigureWindowAux::new().width(wanted.width as u32).height(wanted.height as u32);
        if let Some(at) = place_after_growing(Rect::at(origin, wanted), screen) {
            place = place.x(at.x).y(at.y);
        }
        display.connection.configure_window(self.id, &place)?;
        self.requested = wanted;
        // A dialog may be placed over it before the server says so.
        self.size = wanted;
        Ok(())
    }

    fn create(
        WindowContext { display, colors, shell }: WindowContext<'_>,
        spec: WindowSpec,
        rect: Rect,
        border_width: u16,
        [ground, border]: [Color; 2],
    ) -> Result<Self> {
        let Display { connection, atoms, .. } = display;
        let format = &colors.format;
        let pointer = EventMask::BUTTON_PRESS
            | EventMask::BUTTON_RELEASE
            | EventMask::POINTER_MOTION
            | EventMask::LEAVE_WINDOW;
        let attributes = CreateWindowAux::new()
            .background_pixel(format.pixel(ground))
            .border_pixel(format.pixel(border))
            .colormap(colors.colormap)
            // A server that keeps what is covered saves sending it again.
            .backing_store(display.is_remote.then_some(BackingStore::WHEN_MAPPED))
            .bit_gravity(Gravity::NORTH_WEST)
            .event_mask(
                pointer
                    | EventMask::KEY_PRESS
                    | EventMask::KEY_RELEASE
                    | EventMask::EXPOSURE
                    | EventMask::STRUCTURE_NOTIFY,
            );
        let id = connection.generate_id()?;
        let x = rect.x as i16;
        let y = rect.y as i16;
        let width = rect.width as u16;
        let height = rect.height as u16;
        let root = display.screen.root;
        let class = WindowClass::INPUT_OUTPUT;
        connection.create_window(
            format.depth,
            id,
            root,
            x,
            y,
            width,
            height,
            border_width,
            class,
            colors.visual,
            &attributes,
        )?;
        let window = Self {
            id,
            spec,
            size: rect.size(),
            damage: Damage::default(),
            is_exposed: false,
            requested: rect.size(),
            first_origin: rect.origin(),
            program: "",
            title: String::new(),
            icons: None,
        };
        window.set_latin1(
            display,
            AtomEnum::WM_CLASS,
            &format!("{}\0{}\0", shell.name, shell.class),
        )?;
        window.set_latin1(display, AtomEnum::WM_CLIENT_MACHINE, &host_name())?;
        window.set(display, atoms.XdndAware, AtomEnum::ATOM, &[XDND_VERSION])?;
        window.set(display, atoms._NET_WM_PID, AtomEnum::CARDINAL, &[std::process::id()])?;
        window.set(
            display,
            atoms.WM_PROTOCOLS,
            AtomEnum::ATOM,
            &[atoms.WM_DELETE_WINDOW, atoms._NET_WM_PING],
        )?;
        Ok(window)
    }

    fn map(
        &self,
        display: &Display,
        kind: Atom,
        hints: WmSizeHints,
        state: WmHintsState,
        group: u32,
    ) -> Result<()> {
        let connection = &display.connection;
        self.set(display, display.atoms._NET_WM_WINDOW_TYPE, AtomEnum::ATOM, &[kind])?;
        let least = (MIN_SIZE.0.min(self.size.width), MIN_SIZE.1.min(self.size.height));
        WmSizeHints { min_size: hints.min_size.or(Some(least)), ..hints }
            .set_normal_hints(connection, self.id)?;
        WmHints {
            input: Some(true),
            initial_state: Some(state),
            window_group: Some(group),
            ..WmHints::new()
        }
        .set(connection, self.id)?;
        connection.map_window(self.id)?;
        Ok(())
    }

    fn set_title(&self, display: &Display, title: &str) -> Result<()> {
        let title = crate::files::printable(title);
        self.set_latin1(display, AtomEnum::WM_NAME, &title)?;
        self.set_latin1(display, AtomEnum::WM_ICON_NAME, &title)?;
        let atoms = &display.atoms;
        display.connection.change_property8(
            PropMode::REPLACE,
            self.id,
            atoms._NET_WM_NAME,
            atoms.UTF8_STRING,
            title.as_bytes(),
        )?;
        Ok(())
    }

    fn set_latin1(&self, display: &Display, property: impl Into<Atom>, text: &str) -> Result<()> {
        let bytes: Vec<u8> =
            text.chars().map(|letter| u8::try_from(letter).unwrap_or(b'?')).collect();
        display.connection.change_property8(
            PropMode::REPLACE,
            self.id,
            property,
            AtomEnum::STRING,
            &bytes,
        )?;
        Ok(())
    }

    fn set(&self, display: &Display, property: Atom, kind: AtomEnum, values: &[u32]) -> Result<()> {
        display.connection.change_property32(PropMode::REPLACE, self.id, property, kind, values)?;
        Ok(())
    }
}
