//! Shows another window's game on a display: for `-join`, and for each `-guest` of a host.

use super::appearance::{appearance, language_of_resources, look};
use super::games;
use super::window_options::WindowOptions;
use crate::files;
use crate::guests::{self, OpenDisplay, Visit, Visitor};
use crate::messages::Language;
use crate::settings::Look;
use crate::ui::{GameInfo, WindowDriver};
use crate::x11::{self, Display};
use anyhow::{Context, Result};
use std::os::unix::net::UnixStream;
use std::sync::Arc;

/// The code `-` is read from standard input, where other users cannot see it.
pub fn knock(code: &str) -> Result<UnixStream> {
    if code == "-"
        && let Some((_, line)) = files::input_lines().next().transpose()?
    {
        return Ok(guests::knock(&line)?);
    }
    Ok(guests::knock(code)?)
}

/// Who has asked for a guest's window.
pub enum Entry {
    /// With no stream, the window asks for the code.
    Joining(Option<UnixStream>),
    OpenedByHost(UnixStream),
}

pub fn visit(
    info: &'static GameInfo,
    options: &WindowOptions,
    display: &Display,
    entry: Entry,
    chosen_name: Option<&str>,
) -> Result<()> {
    let (shell, theme) = appearance(info, options, Some(display));
    let account = std::env::var("USER").ok();
    let visitor = Visitor {
        name: chosen_name.or(account.as_deref()).unwrap_or(&display.name),
        is_name_chosen: chosen_name.is_some(),
        display: &display.name,
        is_remote: display.is_remote,
        look: look(info, options, Some(display), Look::Wood),
    };
    let begin = |stream| Visit::joining(stream, info, games::all(), &visitor, &theme);
    let visit = match entry {
        Entry::Joining(stream) => begin(stream),
        Entry::OpenedByHost(stream) => begin(Some(stream)).without_waiting(),
    };
    x11::run(display, &shell, &mut WindowDriver::new(visit, theme))
}

/// A guest's window goes by its own display's resources, and by none of the host's options.
pub fn opener(info: &'static GameInfo) -> OpenDisplay {
    Arc::new(move |name: &str, stream: UnixStream, hosts_language: Language| {
        let display = Display::open(Some(name))?;
        let options = WindowOptions::default();
        let language = language_of_resources(info, &options, &display).unwrap_or(hosts_language);
        language
            .speaking(|| visit(info, &options, &display, Entry::OpenedByHost(stream), Some(name)))
            .with_context(|| format!("the guest at {name:?}"))
    })
}
