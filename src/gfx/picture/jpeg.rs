//! Decodes JPEG. Through `image`, the same decoder could neither skip the detail that a card
//! does not show, nor tell that a file is cut off.

use super::error::BadPicture;
use super::profile;
use super::raster::{MAX_SIDE, Raster, check_size};
use crate::files::InputError;
use image::RgbImage;
use image::metadata::Orientation;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

/// Each scan of a progressive file passes over the whole picture. Cameras and editors write ten.
const MAX_SCANS: usize = 32;

/// The longer side keeps at least `keep` pixels, if it has them.
pub fn decode(bytes: &[u8], keep: u32) -> Result<Raster, InputError> {
    decode_whole(bytes, keep).or_else(|error| without_end_marker(bytes, keep).ok_or(error))
}

/// Phones write panoramas with no end marker. All the pixels are there if nothing that is put
/// between them and a marker can change the picture.
fn without_end_marker(bytes: &[u8], keep: u32) -> Option<Raster> {
    let (end, scans) = last_scan_end(bytes)?;
    // A later scan holds only detail, whose loss a reduced picture would hide.
    let keep = if scans > 1 { MAX_SIDE } else { keep };
    let data = bytes[..end].strip_suffix(b"\xff").unwrap_or(&bytes[..end]);
    let ended_after = |filler: u8| decode_whole(&[data, &[filler; 64], b"\xff\xd9"].concat(), keep);
    let one = ended_after(0x00).ok()?;
    let other = ended_after(0xa5).ok()?;
    if one.image == other.image { Some(one) } else { None }
}

/// Where the scan ends that completes every coefficient, and how many scans that takes.
fn last_scan_end(bytes: &[u8]) -> Option<(usize, usize)> {
    let next_marker = |from: usize| {
        let is_marker = |pair: &[u8]| pair[0] == 0xff && !matches!(pair[1], 0 | 0xd0..=0xd7 | 0xff);
        Some(from + bytes.get(from..)?.windows(2).position(is_marker)?)
    };
    let mut end = 2;
    let mut scans = 0;
    // The frame's header tells how many coefficients there are.
    let mut missing: Option<usize> = None;
    while missing != Some(0) {
        let start = next_marker(end)?;
        end = start + 2 + usize::from(u16::from_be_bytes(*bytes.get(start + 2..)?.first_chunk()?));
        match *bytes.get(start + 1..end)? {
            [0xc0..=0xc2, _, _, _, _, _, _, _, components, ..] => {
                missing = Some(64 * usize::from(components))
            }
            [0xda, _, _, components, .., first, last, precision] => {
                let coefficients = usize::from(last.checked_sub(first)?) + 1;
                let is_final = precision & 0xf == 0;
                if is_final && let Some(missing) = &mut missing {
                    *missing = missing.saturating_sub(usize::from(components) * coefficients);
                }
                scans += 1;
            }
            _ => {}
        }
    }
    Some((next_marker(end).unwrap_or(bytes.len()), scans))
}

fn decode_whole(bytes: &[u8], keep: u32) -> Result<Raster, InputError> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(MAX_SIDE as usize)
        .set_max_height(MAX_SIDE as usize)
        .jpeg_set_max_scans(MAX_SCANS);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    // This makes an early end an error, while strict mode would also refuse harmless oddities.
    decoder.set_incremental_mode(true);
    decoder.decode_headers().map_err(input_error)?;
    let info = decoder.info().expect("the headers are decoded");
    let width = u32::from(info.width);
    let height = u32::from(info.height);
    // A progressive file is held whole, in 16 bits, until its last scan.
    let sample_bytes = if decoder.buffers_all_coefficients() == Some(true) { 2 } else { 1 };
    check_size(width, height, info.components.max(3) * sample_bytes)?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));

    let scale = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half]
        .into_iter()
        .find(|scale| width.max(height) / scale.denominator() as u32 >= keep);
    let profile = decoder.icc_profile();
    let space = decoder.input_colorspace();
    let inked = space.zip(profile.as_deref()).filter(|&(space, profile)| {
        matches!(space, ColorSpace::CMYK | ColorSpace::YCCK)
            && profile::inks_to_srgb(&[0; 4], profile).is_some()
    });
    let output = inked.map_or(ColorSpace::RGB, |(space, _)| space);
    decoder.set_options(options.jpeg_set_scale(scale).jpeg_set_out_colorspace(output));
    let mut pixels = decoder.decode().map_err(input_error)?;
    if let Some((space, profile)) = inked {
        for pixel in pixels.as_chunks_mut().0.iter_mut() {
            *pixel = inks(*pixel, space);
        }
        pixels = profile::inks_to_srgb(&pixels, profile).unwrap_or_default();
    }
    let image = decoder
        .output_dimensions()
        .and_then(|(width, height)| RgbImage::from_raw(width as u32, height as u32, pixels))
        .ok_or_else(|| InputError::new(BadPicture::OddJpeg))?;
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    Ok(Raster { image: image.into(), full_size: (width, height), orientation, profile })
}

/// Adobe stores the inks inverted, or three of them as if they were light.
fn inks(stored: [u8; 4], space: ColorSpace) -> [u8; 4] {
    if space == ColorSpace::CMYK {
        return stored.map(|level| !level);
    }
    let luma = f32::from(stored[0]);
    let blue = f32::from(stored[1]) - 128.0;
    let red = f32::from(stored[2]) - 128.0;
    let [cyan, magenta, yellow] = [1.402 * red, -0.344 * blue - 0.714 * red, 1.772 * blue]
        .map(|chroma| (luma + chroma).round() as u8);
    [cyan, magenta, yellow, !stored[3]]
}

fn input_error(error: DecodeErrors) -> InputError {
    if error.is_recoverable_eof() {
        InputError::new(BadPicture::CutShort)
    } else {
        let words = error.to_string();
        let unquoted = words.trim().trim_matches('"');
        let detail = unquoted.trim_end_matches("\\n").trim_end().to_owned();
        InputError::new(BadPicture::BadJpeg { detail })
    }
}
