//! Puts the games before the user: merges options with X resources, then opens a window or saves
//! a screenshot.

use super::window_options::{self, SCALES, WindowOptions};
use super::window_program::{Start, Surroundings, WindowProgram};
use super::{games, program};
use crate::files::{self, MEGABYTE};
use crate::game_log::GameLog;
use crate::gfx::BitmapFont;
use crate::keep::Home;
use crate::sound::Speaker;
use crate::ui::{ColorChoices, Failure, GameInfo, Help, Pane, Stage, Theme};
use crate::x11::{self, Display, Geometry, Resources, Shell};
use anyhow::{Context, Error, Result, bail};
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

const SHARED_SETTINGS: &str = "xparlor.settings";
const BASE_DPI: f32 = 96.0;
const MAX_DOC_BYTES: u64 = MEGABYTE;
const DISPLAY_ADVICE: &str = "Start the game from a graphical desktop, log in with ssh -X, or name a display with -display :0.";

/// The `main` of a window program.
pub fn main<Options: WindowProgram>() -> ExitCode {
    program::main(|options: Options, matches| {
        options.run_in_terminal(matches).unwrap_or_else(|| {
            let (home, window) = (Home::of_user(), options.window());
            let start = options.prepare(matches, &home, program::seed(window.seed)?);
            show(Options::INFO, &window, &home, start).map(|()| ExitCode::SUCCESS)
        })
    })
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
    let display = match Display::open(options.display.as_deref()) {
        Ok(display) => Some(display),
        Err(_) if options.screenshot.is_some() => None,
        Err(error) => bail!("{error}\n{DISPLAY_ADVICE}"),
    };
    let (shell, theme) = appearance(info, options, display.as_ref());
    let log = GameLog::open(options.log.as_deref())
        .map_err(|error| show_failure(info, options, error.into()))?;
    let (name, is_remote) = display
        .as_ref()
        .map(|display| (display.name.clone(), display.is_remote))
        .unwrap_or_default();
    let switcher = games::switcher(
        info,
        start,
        doc,
        options.seed,
        home,
        Surroundings { log, display: name, is_remote },
    );
    // Sound would come out of the wrong machine.
    let is_heard = !is_remote && options.screenshot.is_none();
    let speaker = is_heard
        .then(|| Speaker::of_this_machine(home.config(SHARED_SETTINGS)))
        .unwrap_or_default();
    let stage = &mut Stage::new(switcher.heard_through(speaker), theme);
    match (&options.screenshot, display) {
        (Some(path), display) => screenshot(stage, &shell, display.as_ref(), path),
        (None, display) => x11::run(&display.context(DISPLAY_ADVICE)?, &shell, stage),
    }
}

/// Someone who came from a file manager or a menu never sees standard error.
fn show_failure(info: &'static GameInfo, options: &WindowOptions, error: Error) -> Error {
    let has_terminal =
        io::stdin().is_terminal() || io::stdout().is_terminal() || io::stderr().is_terminal();
    if has_terminal || options.screenshot.is_some() {
        return error;
    }
    let Ok(display) = Display::open(options.display.as_deref()) else { return error };
    let (cause, status) = (format!("{error:#}"), program::report(&error));
    let (shell, theme) = appearance(info, options, Some(&display));
    let shell = Shell { geometry: Geometry::default(), iconic: false, ..shell };
    x11::run(&display, &shell, &mut Stage::new(Failure::new(info, cause), theme)).ok();
    program::Reported(status).into()
}

fn appearance(
    info: &'static GameInfo,
    options: &WindowOptions,
    display: Option<&Display>,
) -> (Shell, Theme) {
    let name = options.name.as_deref().unwrap_or(info.program);
    let resources = Resources::new(&options.xrm, display, name, info.class);
    let text = |option: &Option<String>, resource: &str| {
        option.clone().or(resources.get(resource).map(str::to_owned))
    };
    let patience = choose(options.selection_timeout, &resources, "selectionTimeout", str::parse);
    let shell = Shell {
        name: name.to_owned(),
        class: info.class,
        title: text(&options.title, "title"),
        geometry: choose(options.geometry, &resources, "geometry", str::parse).unwrap_or_default(),
        border_width: choose(
            options.border_width,
            &resources,
            "borderWidth",
            window_options::border_width,
        )
        .unwrap_or(0),
        iconic: is_on(options.iconic, &resources, "iconic"),
        is_synchronous: !options.no_synchronous
            && is_on(options.synchronous, &resources, "synchronous"),
        paste_patience: Duration::from_millis(patience.unwrap_or(5000).into()),
        locale: text(&options.locale, "xnlLanguage"),
        session_id: options.session_id.clone(),
    };
    (shell, theme(options, &resources, display))
}

fn screenshot(
    stage: &mut Stage,
    shell: &Shell,
    display: Option<&Display>,
    path: &Path,
) -> Result<()> {
    let natural =
        stage.theme().size(stage.window(Pane::Main).context("there is nothing to show")?.size);
    stage.resize(Pane::Main, shell.geometry.size(natural, display.map(Display::screen_size)));
    let frame = stage.frame(Pane::Main).context("there is nothing to show")?;
    Ok(files::save(path, &frame.compose().to_png()?)?)
}

fn read_doc(path: &Path) -> Result<Help> {
    Ok(Help::preformatted(&files::read_lenient_text(path, MAX_DOC_BYTES)?))
}

fn theme(options: &WindowOptions, resources: &Resources, display: Option<&Display>) -> Theme {
    let color = |option, resource| choose(option, resources, resource, window_options::color);
    let colors = ColorChoices {
        foreground: color(options.foreground, "foreground"),
        background: color(options.background, "background"),
        border: color(options.border, "borderColor"),
        reverse: !options.no_rv && is_on(options.reverse, resources, "reverseVideo"),
    };
    let dpi = resources
        .dpi()
        .and_then(|dpi| dpi.parse::<f32>().ok())
        .filter(|&dpi| dpi > 0.0)
        .unwrap_or(BASE_DPI);
    let scale = choose(options.scale, resources, "scale", window_options::scale);
    let font =
        options.font.as_deref().or(resources.get("font")).and_then(|name| core_font(name, display));
    let theme = Theme::new(
        colors,
        scale.unwrap_or((dpi / BASE_DPI).clamp(*SCALES.start(), *SCALES.end())),
        font,
    );
    if scale.is_some() { theme.never_growing() } else { theme }
}

fn core_font(name: &str, display: Option<&Display>) -> Option<BitmapFont> {
    let font =
        display.context("there is no display to ask").and_then(|display| display.core_font(name));
    font.inspect_err(|error| log::warn!("using the built-in font instead of {name:?}: {error}"))
        .ok()
}

/// The `option`, or else the resource. A bad resource only warns, since it may be meant for
/// other programs.
fn choose<T, E: std::fmt::Display>(
    option: Option<T>,
    resources: &Resources,
    resource: &str,
    parse: fn(&str) -> Result<T, E>,
) -> Option<T> {
    option.or_else(|| {
        let text = resources.get(resource)?;
        parse(text)
            .inspect_err(|cause| log::warn!("ignoring the resource {resource}: {text:?}: {cause}"))
            .ok()
    })
}

fn is_on(flag: bool, resources: &Resources, resource: &str) -> bool {
    choose(flag.then_some(true), resources, resource, window_options::switch).unwrap_or(false)
}
