//! Puts the games before the user: opens a window, joins another's game, or saves a screenshot.

use super::appearance::{appearance, look};
use super::signals::EndSignal;
use super::visiting::Entry;
use super::window_options::WindowOptions;
use super::window_program::{Start, Surroundings, WindowProgram};
use super::{games, library, program, visiting};
use crate::files::{self, MEGABYTE};
use crate::game_log::GameLog;
use crate::guests::{GuestServer, Parting};
use crate::keep::Home;
use crate::library::Library;
use crate::messages::Language;
use crate::settings::shared;
use crate::sound::Speaker;
use crate::ui::{Failure, GameInfo, Help, Pane, WindowDriver};
use crate::x11::{self, Display, Geometry, Shell};
use anyhow::{Context, Error, Result, anyhow};
use std::fs;
use std::io::{self, IsTerminal, Write};
use std::os::fd::{AsFd, AsRawFd};
use std::path::Path;
use std::process::ExitCode;

const MAX_DOC_BYTES: u64 = MEGABYTE;
const DISPLAY_ADVICE: &str = "Start the game from a graphical desktop, log in with ssh -X, or name a display with -display :0.";

/// The `main` of a window program.
pub fn main<Options: WindowProgram>() -> ExitCode {
    if crate::gfx::is_svg_painter() {
        return crate::gfx::run_svg_painter();
    }
    program::main(|options: Options, matches| {
        if let Some(outcome) = options.run_in_terminal(matches) {
            return outcome;
        }
        let home = Home::of_user();
        let window = options.window();
        let language = window.lang.unwrap_or_else(|| kept_language(&home));
        if let Some(code) = &window.join {
            language
                .speaking(|| join(Options::INFO, &window, code.as_deref(), options.player()))?;
        } else {
            let start = options.prepare(matches, &home, program::seed(window.seed)?);
            language.speaking(|| show(Options::INFO, &window, &home, start))?;
        }
        Ok(ExitCode::SUCCESS)
    })
}

fn kept_language(home: &Home) -> Language {
    let tag = shared::LANGUAGE.load(&home.config(shared::FILE_NAME));
    tag.parse().unwrap_or_else(|_| language_of_environment())
}

pub fn language_of_environment() -> Language {
    Language::of_environment(|name| std::env::var(name).ok())
}

fn open_display(options: &WindowOptions) -> Result<Display> {
    Display::open(options.display.as_deref()).map_err(|error| anyhow!("{error}\n{DISPLAY_ADVICE}"))
}

fn join(
    info: &'static GameInfo,
    options: &WindowOptions,
    code: Option<&str>,
    name: Option<String>,
) -> Result<()> {
    let display = open_display(options)?;
    let stream = code.map(visiting::knock).transpose();
    let stream = stream.map_err(|error| show_failure(info, options, error))?;
    visiting::visit(info, options, &display, Entry::Joining(stream), name.as_deref())
}

/// `start` is called once the display is open, so that a failed start leaves an old log alone.
fn show(
    info: &'static GameInfo,
    options: &WindowOptions,
    home: &Home,
    start: Result<Start>,
) -> Result<()> {
    let prepared =
        start.and_then(|start| Ok((start, options.doc.as_deref().map(read_doc).transpose()?)));
    let (start, doc) = prepared.map_err(|error| show_failure(info, options, error))?;
    let display = open_display(options)
        .map(Some)
        .or_else(|error| options.screenshot.as_ref().map(|_| None).ok_or(error))?;
    let (shell, theme) = appearance(info, options, display.as_ref());
    let log = GameLog::open(options.log.as_deref())
        .map_err(|error| show_failure(info, options, error.into()))?;
    let (name, is_remote) = display
        .as_ref()
        .map(|display| (display.name.clone(), display.is_remote))
        .unwrap_or_default();
    let kept_look = shared::LOOK.load(&home.config(shared::FILE_NAME));
    let look = look(info, options, display.as_ref(), kept_look);
    // Sound would come out of the wrong machine.
    let is_heard = !is_remote && options.screenshot.is_none();
    let speaker = if is_heard {
        Speaker::of_this_machine(home.config(shared::FILE_NAME))
    } else {
        Speaker::default()
    };
    // A picture of the first frame needs nothing from the library, and must not change it.
    let library = match options.screenshot {
        Some(_) => Library::default(),
        None => library::open(home, Library::WINDOWS_PATIENCE),
    };
    library.rescue_at_end();
    let switcher = games::switcher(
        info,
        start,
        doc,
        options.seed,
        home,
        Surroundings { log, display: name, is_remote, look, library: library.clone() },
    )
    .heard_through(speaker)
    .in_look(look, display.as_ref().is_some_and(Display::suits_wood))
    .keeping_choices_in(home.config(shared::FILE_NAME), language_of_environment());
    if let Some(path) = &options.screenshot {
        return screenshot(&mut WindowDriver::new(switcher, theme), &shell, display.as_ref(), path);
    }
    let display = display.context(DISPLAY_ADVICE)?;
    let signal = EndSignal::watch()?;
    let watched = signal.clone();
    let mut server = GuestServer::new(switcher, visiting::opener(info))
        .stopping_when(move || watched.has_come());
    options.guest.iter().try_for_each(|name| server.open_display(name))?;
    if options.invite {
        let code = server.invite()?;
        writeln!(io::stdout(), "{} -join\n{}", info.program, tr!("guests-code", code))?;
    }
    let mut driver = WindowDriver::new(server, theme);
    let outcome = x11::run(&display, &shell, &mut driver);
    // The host's own window need not wait for the guests' to close.
    drop(display);
    let has_quit = outcome.is_ok() && !signal.has_come();
    driver.program.end(if has_quit { Parting::HostQuit } else { Parting::HostStopped });
    if signal.has_come() {
        library.hurry();
    }
    // The library writes or rescues the last changes as it goes.
    drop(library);
    signal.obey();
    outcome
}

/// Someone who came from a file manager or a menu never sees standard error.
fn show_failure(info: &'static GameInfo, options: &WindowOptions, error: Error) -> Error {
    if has_terminal_in_sight() || options.screenshot.is_some() {
        return error;
    }
    let Ok(display) = Display::open(options.display.as_deref()) else { return error };
    let cause = format!("{error:#}");
    let status = program::report(&error);
    let (shell, theme) = appearance(info, options, Some(&display));
    let shell = Shell { geometry: Geometry::default(), iconic: false, ..shell };
    x11::run(&display, &shell, &mut WindowDriver::new(Failure::new(info, cause), theme)).ok();
    program::Reported(status).into()
}

/// A desktop that was started by `startx` hands its programs a text console, which it hides.
fn has_terminal_in_sight() -> bool {
    [io::stdin().as_fd(), io::stdout().as_fd(), io::stderr().as_fd()].into_iter().any(|stream| {
        let device = fs::read_link(format!("/proc/self/fd/{}", stream.as_raw_fd()));
        let is_console = device.is_ok_and(|device| is_text_console(&device));
        stream.is_terminal() && !is_console
    })
}

fn is_text_console(device: &Path) -> bool {
    let name = device.to_string_lossy();
    name.strip_prefix("/dev/tty").is_some_and(|number| number.parse::<u8>().is_ok())
}

fn screenshot(
    driver: &mut WindowDriver,
    shell: &Shell,
    display: Option<&Display>,
    path: &Path,
) -> Result<()> {
    let natural =
        driver.theme().size(driver.window(Pane::Main).context("there is nothing to show")?.size);
    driver.resize(Pane::Main, shell.geometry.size(natural, display.map(Display::screen_size)));
    let frame = driver.frame(Pane::Main).context("there is nothing to show")?;
    Ok(files::save(path, &frame.compose().to_png()?)?)
}

fn read_doc(path: &Path) -> Result<Help> {
    Ok(Help::preformatted(&files::read_lenient_text(path, MAX_DOC_BYTES)?))
}
