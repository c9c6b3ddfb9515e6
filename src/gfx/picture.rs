//! Decodes XPM, PNG, JPEG, PCX and SVG, and renders them at any size.

use super::canvas::blank_pixmap;
use super::{Size, xpm};
use crate::files::{self, Fault, MEGABYTE};
use flate2::read::MultiGzDecoder;
use image::imageops::{self, FilterType};
use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Limits, RgbaImage};
use image_extras::pcx::PCXDecoder;
use resvg::usvg;
use std::io::Cursor;
use tiny_skia::{Pixmap, Transform};

/// For a file, and for what a gzipped one unpacks to.
pub const MAX_PICTURE_BYTES: u64 = 64 * MEGABYTE;
const MAX_SIDE: u32 = 16_384;
const MAX_DECODED_BYTES: u64 = 256 * MEGABYTE;
/// Pictures up to this size are taken for pixel art, and enlarged without blur.
const PIXEL_ART_SIDE: u32 = 128;
const EXTENSIONS: [&str; 7] = [".xpm", ".xpm.gz", ".png", ".jpg", ".jpeg", ".pcx", ".svg"];

/// The full extension of a picture's file name, in lower case.
pub fn picture_extension(file_name: &str) -> Option<&'static str> {
    let lower = file_name.to_ascii_lowercase();
    EXTENSIONS.into_iter().find(|extension| lower.ends_with(extension))
}

pub struct Picture {
    size: Size,
    art: Art,
}

enum Art {
    Vector(Box<usvg::Tree>),
    /// Premultiplied, so that the colour of a clear pixel cannot bleed when it is scaled.
    Raster(RgbaImage),
}

impl Picture {
    /// A raster picture is kept at no more than `keep` pixels on its longer side.
    pub fn decode(file_name: &str, bytes: &[u8], keep: u32) -> Result<Self, Fault> {
        let read_xpm = |bytes: &[u8]| xpm::decode(&files::text(bytes)).map(DynamicImage::from);
        let image = match picture_extension(file_name) {
            Some(".svg") => return Self::from_svg(&files::text(bytes)),
            Some(".xpm") => read_xpm(bytes)?,
            Some(".xpm.gz") => {
                read_xpm(&files::read_at_most(MultiGzDecoder::new(bytes), MAX_PICTURE_BYTES)?)?
            }
            Some(".pcx") => {
                PCXDecoder::new(Cursor::new(bytes)).and_then(decode_upright).map_err(Fault::new)?
            }
            Some(_) => ImageReader::new(Cursor::new(bytes))
                .with_guessed_format()?
                .into_decoder()
                .and_then(decode_upright)
                .map_err(Fault::new)?,
            None => {
                return Err(Fault::new(format!(
                    "a picture's name must end in one of {}",
                    EXTENSIONS.join(" ")
                )));
            }
        };
        let size = Size::new(image.width() as i32, image.height() as i32);
        let is_large = image.width().max(image.height()) > keep;
        let mut image = if is_large { image.thumbnail(keep, keep) } else { image }.into_rgba8();
        for pixel in image.pixels_mut() {
            let [red, green, blue, alpha] = pixel.0;
            let dim = |channel: u8| (u16::from(channel) * u16::from(alpha) / 255) as u8;
            pixel.0 = [dim(red), dim(green), dim(blue), alpha];
        }
        Ok(Self { size, art: Art::Raster(image) })
    }

    /// For an SVG that is part of the program.
    pub fn built_in(source: &str) -> Self {
        Self::from_svg(source).expect("the built-in drawings are sound")
    }

    fn from_svg(source: &str) -> Result<Self, Fault> {
        let mut resolvers = usvg::Resolvers::default();
        // A picture must not be able to read other files.
        resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
        let tree = usvg::Tree::from_str(source.trim_start(), &usvg::Options::default(), &resolvers)
            .map_err(Fault::new)?;
        let side = |length: f32| (length.round() as i32).clamp(1, MAX_SIDE as i32);
        let size = Size::new(side(tree.size().width()), side(tree.size().height()));
        Ok(Self { size, art: Art::Vector(Box::new(tree)) })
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

    /// Covers `size`, keeping the picture's shape and cropping what sticks out.
    pub(super) fn render(&self, size: Size) -> Pixmap {
        let mut pixmap = blank_pixmap(size);
        match &self.art {
            Art::Vector(tree) => {
                let (width, height) = (pixmap.width() as f32, pixmap.height() as f32);
                let source = tree.size();
                let scale = (width / source.width()).max(height / source.height());
                let (left, top) = (
                    (width - source.width() * scale) / 2.0,
                    (height - source.height() * scale) / 2.0,
                );
                resvg::render(
                    tree,
                    Transform::from_row(scale, 0.0, 0.0, scale, left, top),
                    &mut pixmap.as_mut(),
                );
            }
            Art::Raster(image) => {
                let scaled = cover(image, pixmap.width(), pixmap.height());
                pixmap.data_mut().copy_from_slice(&scaled);
            }
        }
        pixmap
    }
}

fn decode_upright(mut decoder: impl ImageDecoder) -> ImageResult<DynamicImage> {
    let mut limits = Limits::default();
    limits.max_image_width = Some(MAX_SIDE);
    limits.max_image_height = Some(MAX_SIDE);
    limits.max_alloc = Some(MAX_DECODED_BYTES);
    decoder.set_limits(limits.clone())?;
    limits.reserve(decoder.total_bytes())?;
    let orientation = decoder.orientation()?;
    let mut image = DynamicImage::from_decoder(decoder)?;
    image.apply_orientation(orientation);
    Ok(image)
}

fn cover(image: &RgbaImage, width: u32, height: u32) -> RgbaImage {
    let target = Size::new(width as i32, height as i32);
    let part =
        target.scaled(target.factor_to_fit(Size::new(image.width() as i32, image.height() as i32)));
    let (part_width, part_height) = (part.width as u32, part.height as u32);
    let (left, top) = ((image.width() - part_width) / 2, (image.height() - part_height) / 2);
    let mut part = imageops::crop_imm(image, left, top, part_width, part_height).to_image();
    if image.width().max(image.height()) <= PIXEL_ART_SIDE {
        let times = width.div_ceil(part_width);
        part =
            imageops::resize(&part, part_width * times, part_height * times, FilterType::Nearest);
    }
    imageops::resize(&part, width, height, FilterType::Triangle)
}

#[cfg(test)]
mod tests {
    use super::*;
    use flate2::{Compression, write::GzEncoder};
    use image::{ImageFormat, Rgb, RgbImage};
    use std::io::Write;

    const STRIPES: &str = r#""3 1 3 1" "r c red" "g c #00ff00" "b c blue" "rgb""#;
    const RED: u32 = 0xffff_0000;
    const GREEN: u32 = 0xff00_ff00;
    const BLUE: u32 = 0xff00_00ff;

    fn encoded(format: ImageFormat) -> Vec<u8> {
        let mut bytes = Cursor::new(Vec::new());
        RgbImage::from_pixel(40, 20, Rgb([255; 3])).write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    /// Two pixels in three planes, each plane one run.
    fn blue_pcx() -> Vec<u8> {
        let mut header = [0; 128];
        header[..4].copy_from_slice(&[0x0a, 5, 1, 8]);
        (header[8], header[65], header[66]) = (1, 3, 2);
        [&header[..], &[0xc2, 0, 0xc2, 0, 0xc2, 255]].concat()
    }

    #[test]
    fn every_format_is_read_in_any_letter_case() {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
        gzip.write_all(STRIPES.as_bytes()).unwrap();
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="6" height="8"><rect width="6" height="8" fill="blue"/></svg>"#;
        for (name, bytes, size, middle) in [
            ("a.xpm", STRIPES.into(), Size::new(3, 1), GREEN),
            ("a.XPM.gz", gzip.finish().unwrap(), Size::new(3, 1), GREEN),
            ("a.pcx", blue_pcx(), Size::new(2, 1), BLUE),
            ("a.png", encoded(ImageFormat::Png), Size::new(40, 20), u32::MAX),
            ("a.JPG", encoded(ImageFormat::Jpeg), Size::new(40, 20), u32::MAX),
            ("a.svg", format!("\u{feff}{svg}").into(), Size::new(6, 8), BLUE),
        ] {
            let picture = Picture::decode(name, &bytes, 16).unwrap();
            assert_eq!(
                (picture.size(), picture.to_argb(Size::square(1))),
                (size, vec![middle]),
                "{name}"
            );
            assert!(Picture::decode(name, &bytes[..bytes.len() / 8], 16).is_err(), "{name}");
        }
    }

    #[test]
    fn pixel_art_is_enlarged_without_blur() {
        let picture = Picture::decode("a.xpm", STRIPES.as_bytes(), 16).unwrap();
        assert_eq!(picture.to_argb(Size::new(6, 2))[..6], [RED, RED, GREEN, GREEN, BLUE, BLUE]);
    }

    #[test]
    fn an_svg_cannot_show_another_file() {
        let svg = |body: &str| {
            format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="4">{body}</svg>"#)
        };
        let folder = tempfile::tempdir().unwrap();
        let other = folder.path().join("other.svg");
        std::fs::write(&other, svg(r#"<rect width="4" height="4"/>"#)).unwrap();
        let linking = svg(&format!(r#"<image width="4" height="4" href="{}"/>"#, other.display()));
        assert_eq!(Picture::from_svg(&linking).unwrap().to_argb(Size::square(1)), [0]);
    }
}
