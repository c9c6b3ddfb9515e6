//! The drawing requests: fills, images and copies, each in its cheapest form.

use super::pixel_format::PixelFormat;
use super::{Display, cover, dither};
use crate::gfx::{Color, Pixels, Point, Rect, Size};
use anyhow::Result;
use std::collections::{HashMap, HashSet};
use x11rb::connection::Connection;
use x11rb::protocol::xproto::{
    self, ChangeGCAux, ConnectionExt, CoordMode, CreateGCAux, Drawable, FillStyle, Gcontext,
    ImageFormat, Pixmap, Rectangle,
};

/// Room for the fixed part of any request that is split here.
const REQUEST_HEADER_BYTES: usize = 24;

/// Pictures are judged in bands of this height, since one may hold both a photograph and flat colour.
const BAND_HEIGHT: i32 = 24;
/// Roughly what a run of one colour costs as a part of a rectangle, and what a colour does.
const RUN_BYTES: usize = 4;
const COLOR_BYTES: usize = 32;
const INKS: usize = 509;

/// What is drawn on.
#[derive(Clone, Copy)]
pub struct Target {
    pub drawable: Drawable,
    /// Where its corner will lie in a window, which is what dithering goes by.
    pub phase: Point,
}

pub struct Pen<'a> {
    pub display: &'a Display,
    pub format: &'a PixelFormat,
    window: Drawable,
    context: Gcontext,
    /// Contexts that hold a colour ready, so that using it again takes no request.
    inks: HashMap<usize, (Gcontext, Color)>,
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
        let mut pen =
            Self { display, format, window, context, inks: HashMap::new(), tile: None, bytes: 0 };
        if format.dither().is_some() {
            pen.tile = Some(pen.pixmap(Size::square(dither::SIDE))?);
        }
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
        let from = point(from);
        let to = rectangle(to);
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
    /// what is there now.
    pub fn update(
        &mut self,
        target: Target,
        pixels: &Pixels,
        shown: Option<&Pixels>,
        mut part: Rect,
        origin: Point,
    ) -> Result<()> {
        let mut flat = Rect::default();
        let mut is_flat = Vec::new();
        let top = part.y;
        while !part.is_empty() {
            let band = part.cut_top(BAND_HEIGHT);
            let changed = shown.map_or(band, |shown| pixels.changed_part(shown, band));
            // On a local display, sending an image takes less time than finding rectangles.
            let suits_rectangles =
                self.display.is_remote && !self.suits_image(pixels, shown, changed);
            is_flat.push(suits_rectangles);
            if suits_rectangles {
                flat = flat.union(changed);
            } else if let Some(color) = pixels.only_color(changed) {
                self.fill(target, color, vec![changed.shifted(origin.x, origin.y)])?;
            } else {
                self.image(target, pixels, changed, origin)?;
            }
        }
        let is_stale = |x: i32, y: i32| {
            is_flat[((y - top) / BAND_HEIGHT) as usize]
                && shown.is_none_or(|shown| shown.row(y)[x as usize] != pixels.row(y)[x as usize])
        };
        for (color, rects) in cover::layers(pixels, flat, is_stale) {
            let placed = rects.iter().map(|rect| rect.shifted(origin.x, origin.y)).collect();
            self.fill(target, color, placed)?;
        }
        Ok(())
    }

    /// An image costs all its pixels, and rectangles cost only those that differ from what is `shown`.
    fn suits_image(&self, pixels: &Pixels, shown: Option<&Pixels>, part: Rect) -> bool {
        let mut runs: Vec<Color> = Vec::new();
        for (row, y) in pixels.rows_in(part).zip(part.y..) {
            let mut x = part.x as usize;
            for run in row.chunk_by(PartialEq::eq) {
                if shown.is_none_or(|shown| shown.row(y)[x..][..run.len()] != *run) {
                    runs.push(run[0]);
                }
                x += run.len();
            }
        }
        let colors = HashSet::<&Color>::from_iter(&runs).len();
        runs.len() * RUN_BYTES + colors * COLOR_BYTES
            > part.size().area() * self.format.bytes_per_pixel
    }

    pub fn fill(&mut self, target: Target, color: Color, rects: Vec<Rect>) -> Result<()> {
        let connection = &self.display.connection;
        let context = self.context_for(color, target.phase)?;
        // A point takes half the bytes of a rectangle, but needs a request of its own and knows no tile.
        let is_dot = |rect: &Rect| rect.size().area() == 1;
        let has_dots = context != self.context
            && rects.iter().filter(|rect| is_dot(rect)).count() > 3.min(rects.len() - 1);
        let (dots, patches): (Vec<Rect>, Vec<Rect>) =
            rects.into_iter().partition(|rect| has_dots && is_dot(rect));
        let points: Vec<xproto::Point> = dots.into_iter().map(|dot| point(dot.origin())).collect();
        for batch in points.chunks(self.request_room() / size_of::<xproto::Point>()) {
            connection.poly_point(CoordMode::ORIGIN, target.drawable, context, batch)?;
        }
        let rectangles: Vec<Rectangle> = patches.into_iter().map(rectangle).collect();
        for batch in rectangles.chunks(self.request_room() / size_of::<Rectangle>()) {
            connection.poly_fill_rectangle(target.drawable, context, batch)?;
        }
        self.bytes +=
            REQUEST_HEADER_BYTES + size_of_val(&points[..]) + size_of_val(&rectangles[..]);
        Ok(())
    }

    /// A context that paints `color`.
    fn context_for(&mut self, color: Color, phase: Point) -> Result<Gcontext> {
        let Display { connection, .. } = self.display;
        let format = self.format;
        if let Some((tile, _)) = self.tile
            && format.dither().is_some_and(|dither| !dither.is_solid(color))
        {
            let pattern = Pixels::new(Size::square(dither::SIDE), color);
            self.image(
                Target { drawable: tile, phase },
                &pattern,
                pattern.size().into(),
                Point::default(),
            )?;
            connection.change_gc(
                self.context,
                &ChangeGCAux::new().fill_style(FillStyle::TILED).tile(tile),
            )?;
            return Ok(self.context);
        }
        let slot = color.0 as usize % INKS;
        let pixel = format.pixel(color);
        let ink = match self.inks.get(&slot) {
            Some(&(ink, held)) if held == color => ink,
            Some(&(ink, _)) => {
                connection.change_gc(ink, &ChangeGCAux::new().foreground(pixel))?;
                ink
            }
            None => {
                let ink = connection.generate_id()?;
                connection.create_gc(ink, self.window, &CreateGCAux::new().foreground(pixel))?;
                ink
            }
        };
        self.inks.insert(slot, (ink, color));
        Ok(ink)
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
            for (colors, y) in pixels.rows_in(band).zip(band.y..) {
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
