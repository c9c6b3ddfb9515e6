//! Decodes pictures of every format, and renders them at any size.

mod error;
mod format;
mod framing;
mod heif;
mod jpeg;
mod likeness;
mod profile;
mod raster;
mod shield;
mod svg;
#[cfg(test)]
mod tests;
mod xpm;

pub use format::{PICTURE_ENDINGS, is_picture, picture_extension};
pub use framing::Framing;
pub use likeness::Likeness;
pub use raster::MAX_PICTURE_BYTES;
pub(super) use raster::blank_pixmap;
pub use svg::{is_svg_painter, run_svg_painter};

use super::Size;
use crate::files::{self, FileError, InputError};
use error::BadPicture;
use flate2::read::MultiGzDecoder;
use format::Format;
use image::RgbaImage;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{self, FilterType};
use raster::Raster;
use std::path::Path;
use svg::{Drawing, SvgFile};
use tiny_skia::Pixmap;

/// Pictures up to this size are taken for pixel art, and enlarged without blur.
const PIXEL_ART_SIDE: u32 = 128;
const JPEG_QUALITY: u8 = 92;
const GZIP_MAGIC: &[u8] = b"\x1f\x8b";

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum PictureError {
    #[error(transparent)]
    Damaged(#[from] InputError),
    #[error("{}", tr!("picture-no-heif-decoder"))]
    NoHeifDecoder,
    #[error("{}", tr!("picture-unsupported"))]
    Unsupported,
}

impl PictureError {
    pub fn in_file(self, path: &Path) -> FileError {
        match self {
            Self::Damaged(error) => error.in_file(path),
            other => FileError::new(path, other),
        }
    }
}

pub struct Picture {
    size: Size,
    art: Art,
}

enum Art {
    OwnDrawing(Drawing),
    SvgFile(SvgFile),
    /// Premultiplied, so that the colour of a clear pixel cannot bleed when it is scaled.
    Raster(RgbaImage),
}

impl Picture {
    /// Goes by the content, and by the name only where that does not tell. A raster picture is
    /// kept at no more than `keep` pixels on its longer side.
    pub fn decode(file_name: &str, bytes: &[u8], keep: u32) -> Result<Self, PictureError> {
        let unpacked;
        let bytes = if bytes.starts_with(GZIP_MAGIC) {
            unpacked = files::read_at_most(MultiGzDecoder::new(bytes), MAX_PICTURE_BYTES)?;
            &unpacked
        } else {
            bytes
        };
        let raster = match Format::of(file_name, bytes) {
            Some(Format::Svg) => return Ok(Self::from_svg_file(file_name, files::text(bytes))?),
            Some(Format::Xpm) => Raster::upright(xpm::decode(&files::text(bytes))?.into()),
            Some(Format::Jpeg) => jpeg::decode(bytes, keep)?,
            Some(Format::Heif) => heif::decode(bytes, keep)?,
            Some(Format::Pcx) => Raster::decode_pcx(bytes)?,
            Some(Format::Common(format)) => Raster::decode(bytes, format)?,
            Some(Format::Unsupported) => return Err(PictureError::Unsupported),
            None => return Err(InputError::new(BadPicture::UnknownFormat).into()),
        };
        Ok(Self { size: raster.size(), art: Art::Raster(premultiplied(raster.reduced(keep))) })
    }

    /// For an SVG that is part of the program.
    pub fn built_in(source: &str) -> Self {
        Self::from_own_svg(source).expect("the built-in drawings are sound")
    }

    /// For an SVG that the program has written. No limit of time or memory applies.
    pub(super) fn from_own_svg(source: &str) -> Result<Self, InputError> {
        let drawing = Drawing::parse(source)?;
        Ok(Self { size: drawing.size(), art: Art::OwnDrawing(drawing) })
    }

    fn from_svg_file(file_name: &str, source: String) -> Result<Self, InputError> {
        let file = SvgFile::read(source)?;
        if let Some(cause) = &file.left_out {
            log::warn!("{}: a picture in it is left out: {cause}", files::printable(file_name));
        }
        Ok(Self { size: file.size(), art: Art::SvgFile(file) })
    }

    /// The size that the file states.
    pub fn size(&self) -> Size {
        self.size
    }

    /// `0xAARRGGBB` pixels, not premultiplied, row by row.
    pub fn to_argb(&self, size: Size) -> Vec<u32> {
        let argb =
            |c: tiny_skia::ColorU8| u32::from_be_bytes([c.alpha(), c.red(), c.green(), c.blue()]);
        self.render(size).pixels().iter().map(|pixel| argb(pixel.demultiply())).collect()
    }

    /// Covers `size`, on white.
    pub fn to_jpeg(&self, size: Size) -> Vec<u8> {
        let pixmap = self.render(size);
        let mut bytes = Vec::new();
        let on_white = |pixel: &tiny_skia::PremultipliedColorU8| {
            [pixel.red(), pixel.green(), pixel.blue()]
                .map(|channel| channel.saturating_add(255 - pixel.alpha()))
        };
        let colors: Vec<u8> = pixmap.pixels().iter().flat_map(on_white).collect();
        JpegEncoder::new_with_quality(&mut bytes, JPEG_QUALITY)
            .encode(&colors, pixmap.width(), pixmap.height(), image::ExtendedColorType::Rgb8)
            .expect("a card fits a JPEG");
        bytes
    }

    /// Covers `size`, keeping the picture's shape and cropping what sticks out.
    pub(super) fn render(&self, size: Size) -> Pixmap {
        let mut pixmap = blank_pixmap(size);
        let width = pixmap.width();
        let height = pixmap.height();
        let scaled = match &self.art {
            Art::Raster(image) => cover(image, width, height),
            Art::OwnDrawing(drawing) => return drawing.paint(size),
            Art::SvgFile(file) => {
                let painted = file.paint(size);
                if (painted.width(), painted.height()) == (width, height) {
                    return painted;
                }
                let small = RgbaImage::from_raw(painted.width(), painted.height(), painted.take());
                cover(&small.expect("a pixmap is RGBA"), width, height)
            }
        };
        pixmap.data_mut().copy_from_slice(&scaled);
        pixmap
    }
}

fn premultiplied(mut image: RgbaImage) -> RgbaImage {
    for pixel in image.pixels_mut() {
        let [red, green, blue, alpha] = pixel.0;
        let dim = |channel: u8| (u16::from(channel) * u16::from(alpha) / 255) as u8;
        pixel.0 = [dim(red), dim(green), dim(blue), alpha];
    }
    image
}

fn cover(image: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let target = Size::new(width as i32, height as i32);
    let part =
        target.scaled(target.factor_to_fit(Size::new(image.width() as i32, image.height() as i32)));
    let part_width = part.width as u32;
    let part_height = part.height as u32;
    let left = (image.width() - part_width) / 2;
    let top = (image.height() - part_height) / 2;
    let mut part = imageops::crop_imm(image, left, top, part_width, part_height).to_image();
    if image.width().max(image.height()) <= PIXEL_ART_SIDE {
        let times = width.div_ceil(part_width);
        part =
            imageops::resize(&part, part_width * times, part_height * times, FilterType::Nearest);
    }
    imageops::resize(&part, width, height, FilterType::Triangle)
}
