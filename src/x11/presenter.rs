//! Sends the pieces of a frame to the server.

use super::Display;
use super::runs::{self, BAND_HEIGHT, Update};
use super::sprite_cache::SpriteCache;
use crate::gfx::{Color, Pixels, Point, Rect};
use crate::ui::{Content, Item};
use anyhow::Result;
use std::collections::BTreeMap;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    ChangeGCAux, ConnectionExt, CreateGCAux, Drawable, Gcontext, ImageFormat, Rectangle, Window,
};

/// Room for the fixed part of any request that is split here.
const REQUEST_HEADER_BYTES: usize = 24;

pub struct Presenter {
    pen: Gcontext,
    sprites: SpriteCache,
}

impl Presenter {
    /// It can draw in any window of the same depth as `window`.
    pub fn new(display: &Display, window: Window) -> Result<Self> {
        let pen = display.connection.generate_id()?;
        display.connection.create_gc(pen, window, &CreateGCAux::new().graphics_exposures(0))?;
        Ok(Self { pen, sprites: SpriteCache::default() })
    }

    /// The pieces must not overlap, since they are painted in the cheapest order.
    pub fn paint(&mut self, display: &Display, window: Window, pieces: &[Item]) -> Result<()> {
        let connection = &display.connection;
        let mut fills: BTreeMap<Color, Vec<Rectangle>> = BTreeMap::new();
        for piece in pieces {
            let to = rectangle(piece.rect);
            match &piece.content {
                Content::Fill(color) => fills.entry(*color).or_default().push(to),
                Content::Surface(surface, origin) => {
                    let mut rest = piece.rect.shifted(-origin.x, -origin.y);
                    while !rest.is_empty() {
                        match runs::update(
                            &surface.pixels,
                            surface.shown.as_deref(),
                            rest.cut_top(BAND_HEIGHT),
                            display.format.bytes_per_pixel,
                        ) {
                            Update::Image(part) => put_pixels(
                                display,
                                window,
                                self.pen,
                                &surface.pixels,
                                part,
                                *origin,
                            )?,
                            Update::Runs(runs) => {
                                for (color, run) in runs {
                                    fills
                                        .entry(color)
                                        .or_default()
                                        .push(rectangle(run.shifted(origin.x, origin.y)));
                                }
                            }
                        }
                    }
                }
                Content::Sprite(sprite, origin) => {
                    let pixmap = self.sprites.pixmap(display, self.pen, sprite)?;
                    let from = piece.rect.origin() - *origin;
                    connection.copy_area(
                        pixmap,
                        window,
                        self.pen,
                        from.x as i16,
                        from.y as i16,
                        to.x,
                        to.y,
                        to.width,
                        to.height,
                    )?;
                }
            }
        }
        for (color, rectangles) in fills {
            connection
                .change_gc(self.pen, &ChangeGCAux::new().foreground(display.format.pixel(color)))?;
            for batch in rectangles.chunks(request_room(display) / size_of::<Rectangle>()) {
                connection.poly_fill_rectangle(window, self.pen, batch)?;
            }
        }
        Ok(())
    }
}

/// Sends `part` of `pixels`, whose top left corner lies at `origin` in `target`.
pub fn put_pixels(
    display: &Display,
    target: Drawable,
    pen: Gcontext,
    pixels: &Pixels,
    mut part: Rect,
    origin: Point,
) -> Result<()> {
    let format = &display.format;
    let rows_per_request =
        (request_room(display) / format.row_bytes(part.width as usize).max(1)).max(1);
    let mut image = Vec::new();
    while !part.is_empty() {
        let band = part.cut_top(rows_per_request as i32);
        image.clear();
        for y in band.y..band.bottom() {
            format.encode_row(&pixels.row(y)[band.x as usize..band.right() as usize], &mut image);
        }
        let to = rectangle(band.shifted(origin.x, origin.y));
        display.connection.put_image(
            ImageFormat::Z_PIXMAP,
            target,
            pen,
            to.width,
            to.height,
            to.x,
            to.y,
            0,
            format.depth,
            &image,
        )?;
    }
    Ok(())
}

/// The core limit: asking for BIG-REQUESTS would cost two round trips.
fn request_room(display: &Display) -> usize {
    usize::from(display.connection.setup().maximum_request_length) * 4 - REQUEST_HEADER_BYTES
}

fn rectangle(rect: Rect) -> Rectangle {
    Rectangle {
        x: rect.x as i16,
        y: rect.y as i16,
        width: rect.width as u16,
        height: rect.height as u16,
    }
}
