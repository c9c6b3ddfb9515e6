//! A decoded picture of pixels, and the limits on its size.

use super::Size;
use crate::files::{Fault, MEGABYTE};
use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, RgbaImage};

pub const MAX_SIDE: u32 = 16_384;
const MAX_DECODED_BYTES: u64 = 256 * MEGABYTE;

pub struct Raster {
    pub image: DynamicImage,
    /// The width and height in the file, of which `image` may be a reduction.
    pub full_size: (u32, u32),
    pub orientation: Orientation,
}

impl Raster {
    pub fn upright(image: DynamicImage) -> Self {
        let full_size = (image.width(), image.height());
        Self { image, full_size, orientation: Orientation::NoTransforms }
    }

    pub fn decode(mut decoder: impl ImageDecoder) -> Result<Self, Fault> {
        let (width, height) = decoder.dimensions();
        check_size(width, height, decoder.color_type().bytes_per_pixel())?;
        let orientation = decoder.orientation().map_err(Fault::new)?;
        let image = DynamicImage::from_decoder(decoder).map_err(Fault::new)?;
        Ok(Self { orientation, ..Self::upright(image) })
    }

    /// The full size, once the picture is upright.
    pub fn size(&self) -> Size {
        use Orientation::{Rotate90, Rotate90FlipH, Rotate270, Rotate270FlipH};
        let (width, height) = (self.full_size.0 as i32, self.full_size.1 as i32);
        match self.orientation {
            Rotate90 | Rotate270 | Rotate90FlipH | Rotate270FlipH => Size::new(height, width),
            _ => Size::new(width, height),
        }
    }

    /// Upright, premultiplied, and at most `keep` pixels on its longer side.
    pub fn reduced(self, keep: u32) -> RgbaImage {
        let is_large = self.image.width().max(self.image.height()) > keep;
        let mut image = if is_large { self.image.thumbnail(keep, keep) } else { self.image };
        image.apply_orientation(self.orientation);
        let mut image = image.into_rgba8();
        for pixel in image.pixels_mut() {
            let [red, green, blue, alpha] = pixel.0;
            let dim = |channel: u8| (u16::from(channel) * u16::from(alpha) / 255) as u8;
            pixel.0 = [dim(red), dim(green), dim(blue), alpha];
        }
        image
    }
}

pub fn check_size(width: u32, height: u32, bytes_per_pixel: u8) -> Result<(), Fault> {
    let is_sound = [width, height].iter().all(|side| (1..=MAX_SIDE).contains(side))
        && u64::from(width * height) * u64::from(bytes_per_pixel) <= MAX_DECODED_BYTES;
    is_sound.then_some(()).ok_or_else(|| {
        Fault::new(format!(
            "{width}x{height} is outside the limit of 1 to {MAX_SIDE} pixels each way and {} MB",
            MAX_DECODED_BYTES / MEGABYTE
        ))
    })
}
