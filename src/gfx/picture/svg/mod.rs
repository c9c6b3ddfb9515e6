//! Reads and paints SVG. A few lines of it can ask for hours of work or all the memory, and resvg
//! cannot be interrupted, so a user's file is only ever opened in a child process.

mod child;
mod drawing;
mod embedded;
mod error;
mod fonts;
#[cfg(test)]
mod tests;

pub use child::{is_svg_painter, run_svg_painter};
pub use drawing::Drawing;

use super::raster::blank_pixmap;
use crate::files::{FileErrorKind, InputError, MEGABYTE};
use crate::gfx::Size;
use error::SvgError;
use std::sync::atomic::{AtomicUsize, Ordering};
use tiny_skia::Pixmap;

/// The text is kept for as long as the picture is.
const MAX_BYTES: u64 = 24 * MEGABYTE;
/// A file is refused unless it can be painted at this size.
const TRIAL_SIZE: Size = Size::square(128);
/// Each attempt that fails holds the window up, so the next one is much smaller.
const SHRINKING: f32 = 1.0 / 3.0;

/// A user's drawing.
pub struct SvgFile {
    source: String,
    size: Size,
    trial: Pixmap,
    /// The least area at which painting it has gone past a limit.
    failed_area: AtomicUsize,
    /// Why a picture that is embedded in it could not be used.
    pub left_out: Option<String>,
}

impl SvgFile {
    pub fn read(source: String) -> Result<Self, InputError> {
        if source.len() as u64 > MAX_BYTES {
            let megabytes = MAX_BYTES / MEGABYTE;
            return Err(InputError::new(FileErrorKind::TooLarge { megabytes }));
        }
        let painting = child::paint(&source, TRIAL_SIZE).map_err(InputError::new)?;
        Ok(Self {
            source,
            size: painting.stated_size,
            trial: to_pixmap(&painting.pixels, TRIAL_SIZE),
            failed_area: AtomicUsize::new(Size::square(i32::MAX).area()),
            left_out: painting.left_out,
        })
    }

    pub fn size(&self) -> Size {
        self.size
    }

    /// Covers `size`, or a smaller one if the drawing is too heavy for it.
    pub fn paint(&self, mut size: Size) -> Pixmap {
        loop {
            // A size that is only a little smaller would most likely fail too.
            if size.area() <= self.failed_area.load(Ordering::Relaxed) / 2 {
                match child::paint(&self.source, size) {
                    Ok(painting) => return to_pixmap(&painting.pixels, size),
                    Err(SvgError::NoPainter { .. }) => return self.trial.clone(),
                    Err(_) => self.failed_area.fetch_min(size.area(), Ordering::Relaxed),
                };
            }
            size = size.scaled(SHRINKING);
            if size.area() <= TRIAL_SIZE.area() {
                return self.trial.clone();
            }
        }
    }
}

fn to_pixmap(pixels: &[u8], size: Size) -> Pixmap {
    let mut pixmap = blank_pixmap(size);
    pixmap.data_mut().copy_from_slice(pixels);
    pixmap
}
