//! The pictures inside a drawing. Our own decoders read more formats than resvg's, and honour a
//! photo's orientation and colour profile, so resvg gets only a small PNG of each.

use super::drawing::Drawing;
use crate::files::{self, InputError};
use crate::gfx::picture::format::Format;
use crate::gfx::picture::jpeg;
use crate::gfx::picture::raster::Raster;
use image::ImageFormat;
use resvg::usvg::ImageKind;
use std::io::Cursor;
use std::sync::Arc;

const KEPT_SIDE: u32 = 1536;

pub fn decode(bytes: &[u8]) -> Result<ImageKind, InputError> {
    let raster = match Format::of(".svg", bytes) {
        Some(Format::Jpeg) => jpeg::decode(bytes, KEPT_SIDE)?,
        Some(Format::Common(format)) => Raster::decode(bytes, format)?,
        _ => return Ok(ImageKind::SVG(*Drawing::parse(&files::text(bytes))?.tree)),
    };
    let mut png = Cursor::new(Vec::new());
    raster.reduced(KEPT_SIDE).write_to(&mut png, ImageFormat::Png).map_err(InputError::new)?;
    Ok(ImageKind::PNG(Arc::new(png.into_inner())))
}
