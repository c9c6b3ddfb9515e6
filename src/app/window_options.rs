//! The options of every window program.

use crate::gfx::Color;
use crate::messages::{Language, number_in};
use crate::settings::Look;
use crate::x11::Geometry;
use anyhow::{Context, Result, bail};
use std::ops::RangeInclusive;
use std::path::PathBuf;

pub const SCALES: RangeInclusive<f32> = 0.5..=8.0;
const MAX_BORDER_WIDTH: u16 = 1000;

#[derive(clap::Args, Clone, Debug, Default)]
#[command(next_help_heading = "Window options")]
pub struct WindowOptions {
    /// The X display [default: $DISPLAY]
    #[arg(long, value_name = "NAME")]
    pub display: Option<String>,
    /// Open the game on this display too, and seat a person there; may be repeated
    #[arg(long, value_name = "DISPLAY")]
    pub guest: Vec<String>,
    /// Print a code with which other users of this machine can ask to join
    #[arg(long)]
    pub invite: bool,
    /// Ask to join a game; with no CODE a window asks for it, and - reads it from standard input
    #[arg(long, value_name = "CODE", num_args = 0..=1, conflicts_with_all = ["guest", "invite", "screenshot"])]
    pub join: Option<Option<String>>,
    /// The window's language, such as cs or pt-BR [default: by $LANGUAGE, $LC_ALL, $LC_MESSAGES or $LANG]
    #[arg(long, value_name = "TAG")]
    pub lang: Option<Language>,
    /// The window's size and place, such as 800x900-0+0
    #[arg(long, value_name = "WxH+X+Y")]
    pub geometry: Option<Geometry>,
    /// Fix the size of text and bars, 0.5 to 8 [default: Xft.dpi / 96, and growing with the window]
    #[arg(long, value_name = "FACTOR", value_parser = scale)]
    pub scale: Option<f32>,
    /// How boards are drawn: wood or classic [default: wood on a local display of 15 bits or more]
    #[arg(long, value_name = "NAME")]
    pub look: Option<Look>,
    /// A core X font to use instead of the built-in one; also -font
    #[arg(long = "fn", alias = "font", value_name = "FONT")]
    pub font: Option<String>,
    /// The colour of text; also -foreground
    #[arg(long = "fg", alias = "foreground", value_name = "COLOUR", value_parser = color)]
    pub foreground: Option<Color>,
    /// The colour of the table and of dialogs; also -background
    #[arg(long = "bg", alias = "background", value_name = "COLOUR", value_parser = color)]
    pub background: Option<Color>,
    /// The colour of borders; also -bordercolor
    #[arg(long = "bd", alias = "bordercolor", value_name = "COLOUR", value_parser = color)]
    pub border: Option<Color>,
    /// The width of the window's border; also -borderwidth
    #[arg(long = "bw", alias = "borderwidth", value_name = "PIXELS", value_parser = border_width)]
    pub border_width: Option<u16>,
    /// Swap the text and background colours; also -reverse, and +rv for no
    #[arg(long = "rv", alias = "reverse", overrides_with = "no_rv")]
    pub reverse: bool,
    #[arg(long, hide = true, overrides_with = "reverse")]
    pub no_rv: bool,
    /// The window's title
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    /// The name under which resources are looked up
    #[arg(long, value_name = "NAME")]
    pub name: Option<String>,
    /// Start minimised
    #[arg(long)]
    pub iconic: bool,
    /// An X resource, such as '*background: navy'; may be repeated
    #[arg(long, value_name = "RESOURCE")]
    pub xrm: Vec<String>,
    /// Wait for the server after each frame and tell its errors; +synchronous for no
    #[arg(long, overrides_with = "no_synchronous")]
    pub synchronous: bool,
    #[arg(long, hide = true, overrides_with = "synchronous")]
    pub no_synchronous: bool,
    /// How long a paste may keep us waiting [default: 5000]
    #[arg(long = "selectionTimeout", value_name = "MS")]
    pub selection_timeout: Option<u32>,
    /// The locale whose dead keys and Compose table are used [default: $LANG]
    #[arg(long = "xnllanguage", value_name = "LOCALE")]
    pub locale: Option<String>,
    /// What a session manager calls this program
    #[arg(long = "xtsessionID", value_name = "ID")]
    pub session_id: Option<String>,
    /// Write the game log to FILE, or to standard output for -
    #[arg(long, value_name = "FILE")]
    pub log: Option<PathBuf>,
    /// Show this text file as the help
    #[arg(long, value_name = "FILE")]
    pub doc: Option<PathBuf>,
    /// Fix all chance, to repeat a game
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
    /// Save the first frame as a PNG and exit; needs no display
    #[arg(long, value_name = "FILE.png")]
    pub screenshot: Option<PathBuf>,
}

pub fn color(text: &str) -> Result<Color> {
    Color::parse(text).context("expected an X colour name, #RRGGBB or rgb:R/G/B")
}

pub fn scale(text: &str) -> Result<f32> {
    Ok(number_in(text, SCALES)?)
}

pub fn border_width(text: &str) -> Result<u16> {
    Ok(number_in(text, 0..=MAX_BORDER_WIDTH)?)
}

pub fn switch(text: &str) -> Result<bool> {
    match text.to_ascii_lowercase().as_str() {
        "true" | "on" | "yes" | "1" => Ok(true),
        "false" | "off" | "no" | "0" => Ok(false),
        _ => bail!("expected true or false"),
    }
}
