//! Decodes XPM, PNG, JPEG, PCX and SVG, and renders them at any size.

use super::canvas::blank_pixmap;
use super::raster::Raster;
use super::svg::Svg;
use super::{Size, jpeg, xpm};
use crate::files::{self, Fault, MEGABYTE};
use flate2::read::MultiGzDecoder;
use image::imageops::{self, FilterType};
use image::{ImageReader, Limits, RgbaImage};
use image_extras::pcx::PCXDecoder;
use std::io::Cursor;
use tiny_skia::Pixmap;

/// For a file, and for what a gzipped one unpacks to.
pub const MAX_PICTURE_BYTES: u64 = 64 * MEGABYTE;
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
    Vector(Svg),
    /// Premultiplied, so that the colour of a clear pixel cannot bleed when it is scaled.
    Raster(RgbaImage),
}

impl Picture {
    /// A raster picture is kept at no more than `keep` pixels on its longer side.
    pub fn decode(file_name: &str, bytes: &[u8], keep: u32) -> Result<Self, Fault> {
        let read_xpm =
            |bytes: &[u8]| xpm::decode(&files::text(bytes)).map(|xpm| Raster::upright(xpm.into()));
        let raster = match picture_extension(file_name) {
            Some(".svg") => return Self::from_svg(&files::text(bytes)),
            Some(".xpm") => read_xpm(bytes)?,
            Some(".xpm.gz") => {
                read_xpm(&files::read_at_most(MultiGzDecoder::new(bytes), MAX_PICTURE_BYTES)?)?
            }
            Some(".pcx") => {
                Raster::decode(PCXDecoder::new(Cursor::new(bytes)).map_err(Fault::new)?)?
            }
            Some(_) if bytes.starts_with(jpeg::SIGNATURE) => jpeg::decode(bytes, keep)?,
            Some(_) => {
                let mut reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
                // For what a PNG unpacks beside its pixels, such as a colour profile.
                let mut limits = Limits::default();
                limits.max_alloc = Some(MAX_PICTURE_BYTES);
                reader.limits(limits);
                Raster::decode(reader.into_decoder().map_err(Fault::new)?)?
            }
            None => {
                return Err(Fault::new(format!(
                    "a picture's name must end in one of {}",
                    EXTENSIONS.join(" ")
                )));
            }
        };
        Ok(Self { size: raster.size(), art: Art::Raster(raster.reduced(keep)) })
    }

    /// For an SVG that is part of the program.
    pub fn built_in(source: &str) -> Self {
        Self::from_svg(source).expect("the built-in drawings are sound")
    }

    fn from_svg(source: &str) -> Result<Self, Fault> {
        let svg = Svg::read(source)?;
        Ok(Self { size: svg.size(), art: Art::Vector(svg) })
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
        let (width, height) = (pixmap.width(), pixmap.height());
        let scaled = match &self.art {
            Art::Raster(image) => cover(image, width, height),
            Art::Vector(svg) => {
                let painted = svg.paint(size);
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
    use crate::chance::Chance;
    use crate::mutation::fuzz_bytes;
    use flate2::{Compression, write::GzEncoder};
    use image::codecs::jpeg::JpegEncoder;
    use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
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

    fn noise(format: ImageFormat) -> Vec<u8> {
        let (mut chance, mut bytes) = (Chance::new(1), Cursor::new(Vec::new()));
        let image = RgbImage::from_fn(64, 64, |_, _| Rgb([chance.below(256) as u8; 3]));
        image.write_to(&mut bytes, format).unwrap();
        bytes.into_inner()
    }

    fn gzipped(bytes: &[u8]) -> Vec<u8> {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::fast());
        gzip.write_all(bytes).unwrap();
        gzip.finish().unwrap()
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
        let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="6" height="8"><rect width="6" height="8" fill="blue"/></svg>"#;
        for (name, bytes, size, middle) in [
            ("a.xpm", STRIPES.into(), Size::new(3, 1), GREEN),
            ("a.XPM.gz", gzipped(STRIPES.as_bytes()), Size::new(3, 1), GREEN),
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
    fn a_picture_that_is_cut_off_is_refused_and_one_with_a_tail_is_not() {
        for (name, format) in [("a.png", ImageFormat::Png), ("a.jpg", ImageFormat::Jpeg)] {
            let whole = noise(format);
            for keep in [8, 64] {
                for length in (0..whole.len() - 20).step_by(37) {
                    assert!(
                        Picture::decode(name, &whole[..length], keep).is_err(),
                        "{name} {length}"
                    );
                }
                let motion_photo = [&whole[..], b"\0\0\0\x18ftypmp42\xff\xd8\xff\xda"].concat();
                assert_eq!(
                    Picture::decode(name, &motion_photo, keep).unwrap().size(),
                    Size::square(64)
                );
            }
        }
    }

    #[test]
    fn a_reduced_photo_is_turned_and_states_its_full_size() {
        let dark_left = RgbImage::from_fn(256, 128, |x, _| Rgb([if x < 128 { 0 } else { 255 }; 3]));
        let turn_right = b"MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0";
        let mut bytes = Vec::new();
        let mut encoder = JpegEncoder::new(&mut bytes);
        encoder.set_exif_metadata(turn_right.into()).unwrap();
        encoder.encode_image(&dark_left).unwrap();
        for keep in [20, 60, 100, 300] {
            let picture = Picture::decode("a.jpg", &bytes, keep).unwrap();
            let pixels = picture.to_argb(Size::new(2, 4));
            assert_eq!(picture.size(), Size::new(128, 256));
            assert!(pixels[0] & 0xff < 8 && pixels[7] & 0xff > 247, "{keep}: {pixels:x?}");
        }
    }

    #[test]
    fn a_huge_header_or_a_gzip_bomb_is_refused() {
        let mut pcx = blue_pcx();
        (pcx[9], pcx[11], pcx[67]) = (0x3f, 0x3f, 0x3f);
        let mut jpeg = encoded(ImageFormat::Jpeg);
        let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
        (jpeg[frame + 5], jpeg[frame + 7]) = (0x3f, 0x3f);
        let bomb = gzipped(&[b' '; 1 << 20]).repeat(65);
        for (name, bytes) in [("a.pcx", pcx), ("a.jpg", jpeg), ("a.xpm.gz", bomb)] {
            let fault = Picture::decode(name, &bytes, 16).err().unwrap();
            assert!(fault.cause.contains("limit"), "{name}: {fault}");
        }
    }

    #[test]
    fn fuzzed_pictures_are_painted_or_refused() {
        for (name, sample) in [
            ("a.pcx", blue_pcx()),
            ("a.png", encoded(ImageFormat::Png)),
            ("a.jpg", encoded(ImageFormat::Jpeg)),
            ("a.xpm.gz", gzipped(STRIPES.as_bytes())),
        ] {
            fuzz_bytes(&[&sample], |bytes| {
                if let Ok(picture) = Picture::decode(name, bytes, 16) {
                    assert_eq!(picture.to_argb(Size::new(3, 5)).len(), 15);
                }
            });
        }
    }
}
