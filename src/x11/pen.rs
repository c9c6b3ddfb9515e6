//! The drawing requests: fills, images and copies, each in its cheapest form.

use super::Display;
use super::dither;
use super::pixel_format::PixelFormat;
use super::runs::{self, BAND_HEIGHT, Update};
use crate::gfx::{Color, Pixels, Point, Rect, Size};
use anyhow::Result;
use std::collections::BTreeMap;
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    self, ChangeGCAux, ConnectionExt, CoordMode, CreateGCAux, Drawable, FillStyle, Gcontext,
    ImageFormat, Pixmap, Rectangle,
};

/// GameEntry for the fixed part of any request that is split here.
const REQUEST_HEADER_BYTES: usize = 24;

/// What is drawn on.
#[derive(Clone, Copy)]
pub struct Target {
    pub drawable: Drawable,
    /// Where its corner will lie in a window, which is what dithering goes by.
    pub phase: Point,
}

/// Rectangles that do not overlap, gathered by colour.
pub type Fills = BTreeMap<Color, Vec<Rect>>;

pub struct Pen<'a> {
    pub display: &'a Display,
    pub format: &'a PixelFormat,
    context: Gcontext,
    /// The pixmap through which a fill is dithered. Without it, fills take the nearest colour.
    pub tile: Option<(Pixmap, u16)>,
    /// Roughly what has been sent.
    pub bytes: usize,
}

impl<'a> Pen<'a> {
    /// It can draw on anything of the same depth as `window`.
    pub fn new(display: &'a Display, format: &'a PixelFormat, window: Drawable) -> Result<Self> {
        let context = display.connection.generate_id()?;
        display.connection.create_gc(context, window, &CreateGCAux::new().graphics_exposures(0))?;
        let mut pen = Self { display, format, context, tile: None, bytes: 0 };
        pen.tile = format.dither().map(|_| pen.pixmap(Size::square(dither::SIDE))).transpose()?;
        Ok(pen)
    }

    /// A new pixmap, and the number of its request, by which a refusal will be known.
    pub fn pixmap(&self, size: Size) -> Result<(Pixmap, u16)> {
        let Display { connection, screen, .. } = self.display;
        let pixmap = connection.generate_id()?;
        let request = connection.create_pixmap(
            self.format.depth,
            pixmap,
            screen.root,
            size.width as u16,
            size.height as u16,
        )?;
        Ok((pixmap, request.sequence_number() as u16))
    }

    pub fn copy(&mut self, source: Drawable, from: Point, target: Target, to: Rect) -> Result<()> {
        let (from, to) = (point(from), rectangle(to));
        self.display.connection.copy_area(
            source,
            target.drawable,
            self.context,
            from.x,
            from.y,
            to.x,
            to.y,
            to.width,
            to.height,
        )?;
        self.bytes += REQUEST_HEADER_BYTES;
        Ok(())
    }

    /// Brings `part` of `pixels` to `target`, where their corner lies at `origin` and `shown` is
    /// what is there now. What is cheaper as rectangles is added to `fills`.
    pub fn update(
        &mut self,
        target: Target,
        (pixels, shown): (&Pixels, Option<&Pixels>),
        mut part: Rect,
        origin: Point,
        fills: &mut Fills,
    ) -> Result<()> {
        // On a local display, a byte of image takes far less time than a byte of rectangles.
        let pixel_cost = if self.display.is_remote { self.format.bytes_per_pixel } else { 1 };
        while !part.is_empty() {
            match runs::update(pixels, shown, part.cut_top(BAND_HEIGHT), pixel_cost) {
                Update::Image(changed) => self.image(target, pixels, changed, origin)?,
                Update::Runs(runs) => {
                    for (color, run) in runs {
                        fills.entry(color).or_default().push(run.shifted(origin.x, origin.y));
                    }
                }
            }
        }
        Ok(())
    }

    pub fn fill(&mut self, target: Target, fills: Fills) -> Result<()> {
        let connection = &self.display.connection;
        for (color, rects) in fills {
            let is_tiled = self.dip(color, target.phase)?;
            // A point takes half the bytes of a rectangle, but knows no tile.
            let (dots, patches): (Vec<Rect>, Vec<Rect>) =
                rects.into_iter().partition(|rect| !is_tiled && rect.size().area() == 1);
            let points: Vec<xproto::Point> =
                dots.into_iter().map(|dot| point(dot.origin())).collect();
            for batch in points.chunks(self.request_room() / size_of::<xproto::Point>()) {
                connection.poly_point(CoordMode::ORIGIN, target.drawable, self.context, batch)?;
            }
            let rectangles: Vec<Rectangle> = patches.into_iter().map(rectangle).collect();
            for batch in rectangles.chunks(self.request_room() / size_of::<Rectangle>()) {
                connection.poly_fill_rectangle(target.drawable, self.context, batch)?;
            }
            self.bytes +=
                REQUEST_HEADER_BYTES + size_of_val(&points[..]) + size_of_val(&rectangles[..]);
        }
        Ok(())
    }

    /// Takes up `color`. Returns whether it needs the tile.
    fn dip(&mut self, color: Color, phase: Point) -> Result<bool> {
        let tile = self
            .tile
            .filter(|_| self.format.dither().is_some_and(|dither| !dither.is_solid(color)));
        let mut change = ChangeGCAux::new();
        if let Some((tile, _)) = tile {
            let pattern = Pixels::new(Size::square(dither::SIDE), color);
            self.image(
                Target { drawable: tile, phase },
                &pattern,
                pattern.size().into(),
                Point::default(),
            )?;
            change = change.fill_style(FillStyle::TILED).tile(tile);
        } else {
            change = change
                .foreground(self.format.pixel(color))
                .fill_style(self.format.dither().map(|_| FillStyle::SOLID));
        }
        self.display.connection.change_gc(self.context, &change)?;
        Ok(tile.is_some())
    }

    fn image(
        &mut self,
        target: Target,
        pixels: &Pixels,
        mut part: Rect,
        origin: Point,
    ) -> Result<()> {
        let rows_per_request =
            (self.request_room() / self.format.row_bytes(part.width as usize).max(1)).max(1);
        let mut image = Vec::new();
        while !part.is_empty() {
            let band = part.cut_top(rows_per_request as i32);
            image.clear();
            for y in band.y..band.bottom() {
                let colors = &pixels.row(y)[band.x as usize..band.right() as usize];
                self.format.encode_row(
                    colors,
                    target.phase + origin + Point::new(band.x, y),
                    &mut image,
                );
            }
            let to = rectangle(band.shifted(origin.x, origin.y));
            self.display.connection.put_image(
                ImageFormat::Z_PIXMAP,
                target.drawable,
                self.context,
                to.width,
                to.height,
                to.x,
                to.y,
                0,
                self.format.depth,
                &image,
            )?;
            self.bytes += REQUEST_HEADER_BYTES + image.len();
        }
        Ok(())
    }

    /// The core limit: asking for BIG-REQUESTS would cost two round trips.
    fn request_room(&self) -> usize {
        usize::from(self.display.connection.setup().maximum_request_length) * 4
            - REQUEST_HEADER_BYTES
    }
}

fn point(at: Point) -> xproto::Point {
    xproto::Point { x: at.x as i16, y: at.y as i16 }
}

fn rectangle(rect: Rect) -> Rectangle {
    Rectangle {
        x: rect.x as i16,
        y: rect.y as i16,
        width: rect.width as u16,
        height: rect.height as u16,
    }
}
