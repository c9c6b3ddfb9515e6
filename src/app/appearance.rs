//! How a window looks: the options, over the display's X resources.

use super::window_options::{self, SCALES, WindowOptions};
use crate::gfx::BitmapFont;
use crate::messages::Language;
use crate::settings::Look;
use crate::ui::{ColorChoices, GameInfo, Theme};
use crate::x11::{Display, Resources, Shell};
use anyhow::{Context, Result};
use std::time::Duration;

const BASE_DPI: f32 = 96.0;

pub fn language_of_resources(
    info: &GameInfo,
    options: &WindowOptions,
    display: &Display,
) -> Option<Language> {
    Resources::new(&options.xrm, Some(display), info.program, info.class)
        .get("xnlLanguage")?
        .parse()
        .ok()
}

/// The `usual` one is for a display that suits wood.
pub fn look(
    info: &GameInfo,
    options: &WindowOptions,
    display: Option<&Display>,
    usual: Look,
) -> Look {
    let name = options.name.as_deref().unwrap_or(info.program);
    let resources = Resources::new(&options.xrm, display, name, info.class);
    match choose(options.look, &resources, "look", str::parse) {
        Some(chosen) => chosen,
        None if display.is_none_or(Display::suits_wood) => usual,
        None => Look::Classic,
    }
}

pub fn appearance(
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
    if let Err(error) = &font {
        log::warn!("using the built-in font instead of {name:?}: {error}");
    }
    font.ok()
}

/// The `option`, or else the resource. A bad resource only warns, since it may be meant for
/// other programs.
fn choose<T, E: std::fmt::Display>(
    option: Option<T>,
    resources: &Resources,
    resource: &str,
    parse: fn(&str) -> Result<T, E>,
) -> Option<T> {
    if option.is_some() {
        return option;
    }
    let text = resources.get(resource)?;
    let parsed = parse(text);
    if let Err(cause) = &parsed {
        log::warn!("ignoring the resource {resource}: {text:?}: {cause}");
    }
    parsed.ok()
}

fn is_on(flag: bool, resources: &Resources, resource: &str) -> bool {
    flag || choose(None, resources, resource, window_options::switch).unwrap_or(false)
}
