use super::*;
use crate::chance::Chance;
use crate::mutation::fuzz_bytes;
use flate2::{Compression, write::GzEncoder};
use image::codecs::jpeg::JpegEncoder;
use image::{ImageEncoder, ImageFormat, Rgb, RgbImage};
use std::io::{Cursor, Write};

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
    let mut chance = Chance::new(1);
    let mut bytes = Cursor::new(Vec::new());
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
    header[8] = 1;
    header[65] = 3;
    header[66] = 2;
    [&header[..], &[0xc2, 0, 0xc2, 0, 0xc2, 255]].concat()
}

#[test]
fn every_format_is_read_whatever_its_name() {
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="6" height="8"><rect width="6" height="8" fill="blue"/></svg>"#;
    for (name, bytes, size, middle) in [
        ("a.xpm", STRIPES.into(), Size::new(3, 1), GREEN),
        ("a.XPM.gz", gzipped(STRIPES.as_bytes()), Size::new(3, 1), GREEN),
        ("a.pcx", blue_pcx(), Size::new(2, 1), BLUE),
        ("a.png", encoded(ImageFormat::Png), Size::new(40, 20), u32::MAX),
        ("a.JPG", encoded(ImageFormat::Jpeg), Size::new(40, 20), u32::MAX),
        ("a.png", encoded(ImageFormat::Gif), Size::new(40, 20), u32::MAX),
        ("a.svg", encoded(ImageFormat::WebP), Size::new(40, 20), u32::MAX),
        ("scan", encoded(ImageFormat::Tiff), Size::new(40, 20), u32::MAX),
        ("a.xpm", encoded(ImageFormat::Bmp), Size::new(40, 20), u32::MAX),
        ("a.jpg", blue_pcx(), Size::new(2, 1), BLUE),
        ("a.svgz", gzipped(svg.as_bytes()), Size::new(6, 8), BLUE),
        ("a.png", format!("\u{feff}{svg}").into(), Size::new(6, 8), BLUE),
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
    use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
    for (name, format) in
        [Png, Jpeg, Gif, Bmp, Tiff, WebP].map(|format| (format.extensions_str()[0], format))
    {
        let whole = noise(format);
        for keep in [8, 64] {
            for length in (0..whole.len() - 100).step_by(37) {
                assert!(Picture::decode(name, &whole[..length], keep).is_err(), "{name} {length}");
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
fn a_jpeg_with_all_its_pixels_needs_no_end_marker() {
    let whole = noise(ImageFormat::Jpeg);
    let look =
        |bytes: &[u8]| Picture::decode("a.jpg", bytes, 64).unwrap().to_argb(Size::square(64));
    for tail in [&b""[..], b"\xff", b"\0\0panorama\xff\x31\0\0"] {
        assert_eq!(look(&[&whole[..whole.len() - 2], tail].concat()), look(&whole));
    }
}

#[test]
fn a_colour_profile_is_honoured_and_a_broken_one_is_not_minded() {
    let wide = moxcms::ColorProfile::new_adobe_rgb().encode().unwrap();
    for (profile, expected) in [(wide, [230, 57, 57]), (b"junk".to_vec(), [200, 60, 60])] {
        let mut png = Vec::new();
        let mut jpeg = Vec::new();
        fn write(mut encoder: impl ImageEncoder, profile: &[u8]) {
            encoder.set_icc_profile(profile.to_vec()).unwrap();
            encoder.write_image(&[200, 60, 60], 1, 1, image::ExtendedColorType::Rgb8).unwrap();
        }
        write(image::codecs::png::PngEncoder::new(&mut png), &profile);
        write(JpegEncoder::new_with_quality(&mut jpeg, 100), &profile);
        for bytes in [png, jpeg] {
            let shown =
                Picture::decode("", &bytes, 8).unwrap().to_argb(Size::square(1))[0].to_be_bytes();
            assert!((0..3).all(|i| shown[i + 1].abs_diff(expected[i]) <= 2), "{shown:?}");
        }
    }
}

#[test]
fn a_smaller_copy_is_a_likeness_and_a_small_change_is_not() {
    let scene = RgbImage::from_fn(600, 400, |x, y| {
        Rgb([(x / 3) as u8, (y / 2) as u8, if (x / 50 + y / 70) % 2 == 0 { 40 } else { 200 }])
    });
    let likeness = |image: &RgbImage| {
        let mut jpeg = Vec::new();
        JpegEncoder::new_with_quality(&mut jpeg, 60).encode_image(image).unwrap();
        Likeness::of(&Picture::decode("", &jpeg, 1024).unwrap())
    };
    let mut changed = scene.clone();
    imageops::replace(&mut changed, &RgbImage::new(12, 12), 300, 200);
    assert!(likeness(&scene).matches(&likeness(&imageops::thumbnail(&scene, 300, 200))));
    assert!(!likeness(&scene).matches(&likeness(&changed)));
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
    pcx[9] = 0x3f;
    pcx[11] = 0x3f;
    pcx[67] = 0x3f;
    let mut jpeg = encoded(ImageFormat::Jpeg);
    let frame = jpeg.windows(2).position(|marker| marker == b"\xff\xc0").unwrap();
    jpeg[frame + 5] = 0x3f;
    jpeg[frame + 7] = 0x3f;
    let bomb = gzipped(&[b' '; 1 << 20]).repeat(65);
    let huge = |format: ImageFormat, places: &[usize]| {
        let mut bytes = encoded(format);
        for &place in places.iter() {
            bytes[place] = 0x3f;
        }
        ("", bytes)
    };
    let heic = b"\0\0\0\x10ftypheic\0\0\0\0\0\0\0\x14ispe\0\0\0\0\0\0\x3f\0\0\0\x3f\0".to_vec();
    let mut webp = encoded(ImageFormat::WebP);
    webp[21..25].copy_from_slice(&(0x3f00_u32 | 0x3f00 << 14).to_le_bytes());
    let tiff = encoded(ImageFormat::Tiff);
    let side = |tag: u8| {
        tiff.windows(8).position(|entry| entry == [tag, 1, 4, 0, 1, 0, 0, 0]).unwrap() + 9
    };
    let newer = [
        huge(ImageFormat::Gif, &[7, 9]),
        huge(ImageFormat::Bmp, &[19, 23]),
        huge(ImageFormat::Tiff, &[side(0), side(1), side(0x16)]),
        ("", webp),
        ("", heic),
    ];
    for (name, bytes) in
        [("a.pcx", pcx), ("a.jpg", jpeg), ("a.xpm.gz", bomb)].into_iter().chain(newer)
    {
        let error = Picture::decode(name, &bytes, 16).err().unwrap();
        assert!(error.to_string().contains("limit"), "{name}: {error}");
    }
}

#[test]
fn fuzzed_pictures_are_painted_or_refused() {
    for (name, sample) in [
        ("a.pcx", blue_pcx()),
        ("a.png", encoded(ImageFormat::Png)),
        ("a.jpg", encoded(ImageFormat::Jpeg)),
        ("a.gif", encoded(ImageFormat::Gif)),
        ("a.bmp", encoded(ImageFormat::Bmp)),
        ("a.tif", encoded(ImageFormat::Tiff)),
        ("a.webp", encoded(ImageFormat::WebP)),
        ("a.xpm.gz", gzipped(STRIPES.as_bytes())),
    ] {
        fuzz_bytes(&[&sample], |bytes| {
            if let Ok(picture) = Picture::decode(name, bytes, 16) {
                assert_eq!(picture.to_argb(Size::new(3, 5)).len(), 15);
            }
        });
    }
}
