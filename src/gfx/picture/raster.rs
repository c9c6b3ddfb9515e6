//! A decoded picture of pixels, and the limits on its size.

use super::error::BadPicture;
use super::profile;
use super::shield::shielded;
use crate::files::{InputError, MEGABYTE};
use crate::gfx::Size;
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, Limits, RgbaImage};
use image_extras::pcx::PCXDecoder;
use std::io::Cursor;
use tiny_skia::Pixmap;

/// For a file, and for what a gzipped one unpacks to.
pub const MAX_PICTURE_BYTES: u64 = 64 * MEGABYTE;
pub const MAX_SIDE: u32 = 16_384;
const MAX_DECODED_BYTES: u64 = 256 * MEGABYTE;

pub struct Raster {
    pub image: DynamicImage,
    /// The width and height in the file, of which `image` may be a reduction.
    pub full_size: (u32, u32),
    pub orientation: Orientation,
    /// An ICC profile.
    pub profile: Option<Vec<u8>>,
}

impl Raster {
    pub fn upright(image: DynamicImage) -> Self {
        let full_size = (image.width(), image.height());
        Self { image, full_size, orientation: Orientation::NoTransforms, profile: None }
    }

    /// Of an animation or several pages, the first.
    pub fn decode(bytes: &[u8], format: ImageFormat) -> Result<Self, InputError> {
        let mut reader = ImageReader::with_format(Cursor::new(bytes), format);
        let mut limits = Limits::default();
        // For what is unpacked beside the pixels. TIFF and GIF count a copy of those too.
        let copies = if format == ImageFormat::Png { 0 } else { 2 };
        limits.max_alloc = Some(MAX_PICTURE_BYTES + copies * MAX_DECODED_BYTES);
        reader.limits(limits);
        shielded(|| Self::read(reader.into_decoder().map_err(InputError::new)?))
            .unwrap_or_else(|| Err(InputError::new(BadPicture::Damaged)))
    }

    pub fn decode_pcx(bytes: &[u8]) -> Result<Self, InputError> {
        Self::read(PCXDecoder::new(Cursor::new(bytes)).map_err(InputError::new)?)
    }

    fn read(mut decoder: impl ImageDecoder) -> Result<Self, InputError> {
        let (width, height) = decoder.dimensions();
        check_size(width, height, decoder.color_type().bytes_per_pixel())?;
        let orientation = decoder.orientation().unwrap_or(Orientation::NoTransforms);
        let profile = decoder.icc_profile().ok().flatten();
        let image = DynamicImage::from_decoder(decoder).map_err(InputError::new)?;
        Ok(Self { orientation, profile, ..Self::upright(image) })
    }

    /// The full size, once the picture is upright.
    pub fn size(&self) -> Size {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let width = self.full_size.0 as i32;
        let height = self.full_size.1 as i32;
        match self.orientation {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => Size::new(height, width),
            _ => Size::new(width, height),
        }
    }

    /// Upright, in sRGB, and at most `keep` pixels on its longer side.
    pub fn reduced(self, keep: u32) -> RgbaImage {
        let is_large = self.image.width().max(self.image.height()) > keep;
        let mut image = if is_large { self.image.thumbnail(keep, keep) } else { self.image };
        image.apply_orientation(self.orientation);
        let mut image = image.into_rgba8();
        if let Some(profile) = &self.profile {
            profile::to_srgb(&mut image, profile);
        }
        image
    }
}

pub fn check_size(width: u32, height: u32, bytes_per_pixel: u8) -> Result<(), InputError> {
    let is_sound = [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side))
        && u64::from(width * height) * u64::from(bytes_per_pixel) <= MAX_DECODED_BYTES;
    if is_sound {
        return Ok(());
    }
    let megabytes = MAX_DECODED_BYTES / MEGABYTE;
    Err(InputError::new(BadPicture::TooLarge { width, height, side: MAX_SIDE, megabytes }))
}

pub fn blank_pixmap(size: Size) -> Pixmap {
    Pixmap::new(size.width.max(1) as u32, size.height.max(1) as u32)
        .expect("a window's size is within a pixmap's")
}
