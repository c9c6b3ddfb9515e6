//! Chooses the visual, and gets colours for it if it has only 256 or fewer.

use super::Display;
use super::dither::{Dither, grey};
use super::pixel_format::{Coloring, PixelFormat};
use crate::gfx::Color;
use anyhow::{Context, Result};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    Colormap, ColormapAlloc, ConnectionExt, EventMask, Format, VisualClass, Visualtype,
};

/// A few cells are left to the window manager.
const MOST_CELLS: usize = 240;
/// Levels of red, green and blue from which any colour can be mixed.
const CUBE: [u32; 3] = [4, 5, 4];
const GREYS: u32 = 64;

pub struct Colors {
    pub visual: u32,
    pub colormap: Colormap,
    pub format: PixelFormat,
}

impl Colors {
    /// `favorites` gives the colours that should be exact on a screen that has few.
    pub fn new(display: &Display, favorites: impl FnOnce() -> Vec<Color>) -> Result<Self> {
        let (visual, layout) = best_visual(display).context("it has fewer than 256 colours")?;
        let mut colormap = display.screen.default_colormap;
        if visual.visual_id != display.screen.root_visual {
            colormap = own_colormap(display, visual)?;
        }
        let is_grey = matches!(visual.class, VisualClass::STATIC_GRAY | VisualClass::GRAY_SCALE);
        let coloring = match visual.class {
            _ if layout.depth > 8 => {
                Coloring::direct([visual.red_mask, visual.green_mask, visual.blue_mask])
            }
            VisualClass::PSEUDO_COLOR | VisualClass::GRAY_SCALE => {
                let wanted = wanted_colors(favorites(), is_grey);
                let mut cells = allocate(display, colormap, &wanted)?;
                // The favourites can be done without, but not the cube.
                if cells.len() < wanted.len() * 2 / 3 {
                    let pixels: Vec<u32> = cells.iter().map(|&(pixel, _)| pixel.into()).collect();
                    display.connection.free_colors(colormap, 0, &pixels)?;
                    colormap = own_colormap(display, visual)?;
                    // With the first cells alike, the rest of the desktop changes less.
                    let kept =
                        read(display, display.screen.default_colormap, 255 - MOST_CELLS as u32)?;
                    let mut colors: Vec<Color> = kept.into_iter().map(|(_, color)| color).collect();
                    colors.extend(wanted);
                    cells = allocate(display, colormap, &colors)?;
                }
                Coloring::Dithered(Dither::new(cells, is_grey))
            }
            _ => Coloring::Dithered(Dither::new(read(display, colormap, 256)?, is_grey)),
        };
        let format =
            PixelFormat::new(coloring, layout, display.connection.setup().image_byte_order);
        Ok(Self { visual: visual.visual_id, colormap, format })
    }
}

impl Display {
    /// Whether it is near, and has the 15 bits of colour that smooth shading needs.
    pub fn suits_wood(&self) -> bool {
        !self.is_remote && best_visual(self).is_some_and(|(_, layout)| layout.depth >= 15)
    }
}

/// Rich colour comes first, and then the screen's own visual.
fn best_visual(display: &Display) -> Option<(&Visualtype, &Format)> {
    let layouts = &display.connection.setup().pixmap_formats;
    let visuals = display.screen.allowed_depths.iter().flat_map(|depth| {
        let layout = layouts.iter().find(|layout| layout.depth == depth.depth);
        depth.visuals.iter().filter_map(move |visual| Some((visual, layout?)))
    });
    visuals
        .filter(|(visual, layout)| match layout.depth {
            8 => visual.class != VisualClass::DIRECT_COLOR,
            depth => (9..32).contains(&depth) && visual.class == VisualClass::TRUE_COLOR,
        })
        .max_by_key(|(visual, layout)| {
            let is_own = visual.visual_id == display.screen.root_visual;
            (layout.depth > 8, is_own, layout.depth, visual.class == VisualClass::PSEUDO_COLOR)
        })
}

fn own_colormap(display: &Display, visual: &Visualtype) -> Result<Colormap> {
    let Display { connection, screen, .. } = display;
    let colormap = connection.generate_id()?;
    connection.create_colormap(ColormapAlloc::NONE, colormap, screen.root, visual.visual_id)?;
    // This is the window manager's job, if there is one.
    if !screen.current_input_masks.contains(EventMask::SUBSTRUCTURE_REDIRECT) {
        connection.install_colormap(colormap)?;
    }
    Ok(colormap)
}

/// The most needed first.
fn wanted_colors(favorites: Vec<Color>, is_grey: bool) -> Vec<Color> {
    let level = |step: u32, steps: u32| (step % steps * 255 / (steps - 1)) as u8;
    let [reds, greens, blues] = CUBE;
    let mut all: Vec<Color> = if is_grey {
        (0..GREYS).map(|step| Color::from_rgb([level(step, GREYS); 3])).collect()
    } else {
        let corner = |step: u32| {
            [level(step, reds), level(step / reds, greens), level(step / reds / greens, blues)]
        };
        (0..reds * greens * blues).map(corner).map(Color::from_rgb).collect()
    };
    for favorite in favorites {
        let color = if is_grey { grey(favorite) } else { favorite };
        if !all.contains(&color) && all.len() < MOST_CELLS {
            all.push(color);
        }
    }
    all
}

/// The cells that were granted, in one round trip.
fn allocate(display: &Display, colormap: Colormap, colors: &[Color]) -> Result<Vec<(u8, Color)>> {
    let ask = |color: &Color| {
        let [red, green, blue] = color.rgb().map(|level| u16::from(level) * 257);
        display.connection.alloc_color(colormap, red, green, blue)
    };
    let cookies: Vec<_> = colors.iter().map(ask).collect::<Result<_, _>>()?;
    let granted = cookies.into_iter().filter_map(|cookie| cookie.reply().ok());
    Ok(granted.map(|cell| (cell.pixel as u8, narrow([cell.red, cell.green, cell.blue]))).collect())
}

fn read(display: &Display, colormap: Colormap, count: u32) -> Result<Vec<(u8, Color)>> {
    let pixels = Vec::from_iter(0..count);
    let cells = display.connection.query_colors(colormap, &pixels)?.reply()?.colors;
    let colors = cells.iter().map(|cell| narrow([cell.red, cell.green, cell.blue]));
    Ok((0..=u8::MAX).zip(colors).collect())
}

fn narrow(levels: [u16; 3]) -> Color {
    Color::from_rgb(levels.map(|level| (level >> 8) as u8))
}
