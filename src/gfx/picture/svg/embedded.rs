//! The pictures inside a drawing. They pass through our own decoders and limits, and resvg gets
//! only a small PNG of each.

use super::error::SvgError;
use crate::files::{self, InputError};
use crate::gfx::picture::format::Format;
use crate::gfx::picture::jpeg;
use crate::gfx::picture::raster::Raster;
use image::ImageFormat;
use resvg::usvg::{ImageKind, Tree};
use std::io::Cursor;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, OnceLock};

const KEPT_SIDE: u32 = 1536;
/// For all of them together, each counted as often as it is used.
const MAX_PIXELS: usize = 64 << 20;
/// What a drawing inside a drawing counts as, and the least for any picture.
const DRAWING_PIXELS: usize = MAX_PIXELS / 8;
const LEAST_PIXELS: usize = MAX_PIXELS / 1024;

#[derive(Default)]
pub struct Embedded {
    pixels: AtomicUsize,
    first_fault: OnceLock<InputError>,
}

type ParseDrawing = fn(&str, &Embedded) -> Result<Tree, InputError>;

impl Embedded {
    pub fn decode(&self, bytes: &[u8], parse: ParseDrawing) -> Option<ImageKind> {
        self.try_decode(bytes, parse).map_err(|fault| self.first_fault.set(fault)).ok()
    }

    pub fn into_fault(self) -> Option<InputError> {
        self.first_fault.into_inner()
    }

    fn try_decode(&self, bytes: &[u8], parse: ParseDrawing) -> Result<ImageKind, InputError> {
        if self.pixels.fetch_add(LEAST_PIXELS, Ordering::Relaxed) >= MAX_PIXELS {
            return Err(InputError::new(SvgError::TooManyPixels));
        }
        let raster = match Format::of(".svg", bytes) {
            Some(Format::Jpeg) => jpeg::decode(bytes, KEPT_SIDE),
            Some(Format::Common(format)) => Raster::decode(bytes, format),
            _ => {
                self.pixels.fetch_add(DRAWING_PIXELS, Ordering::Relaxed);
                return parse(&files::text(bytes), self).map(ImageKind::SVG);
            }
        };
        // One that fails at its end has taken its time too.
        let work = raster.as_ref().map_or(DRAWING_PIXELS, |raster| raster.size().area());
        self.pixels.fetch_add(work, Ordering::Relaxed);
        let mut png = Cursor::new(Vec::new());
        raster?.reduced(KEPT_SIDE).write_to(&mut png, ImageFormat::Png).map_err(InputError::new)?;
        Ok(ImageKind::PNG(Arc::new(png.into_inner())))
    }
}
