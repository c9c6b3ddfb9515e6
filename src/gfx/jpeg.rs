//! Decodes JPEG. Through `image`, the same decoder could neither skip the detail that a card
//! does not show, nor tell that a file is cut off.

use super::raster::{MAX_SIDE, Raster, check_size};
use crate::files::Fault;
use image::RgbImage;
use image::metadata::Orientation;
use zune_jpeg::errors::DecodeErrors;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::options::DecoderOptions;
use zune_jpeg::{JpegDecoder, JpegScale};

pub const SIGNATURE: &[u8] = b"\xff\xd8\xff";
/// Each scan of a progressive file passes over the whole picture. Cameras and editors write ten.
const MAX_SCANS: usize = 32;

/// The longer side keeps at least `keep` pixels, if it has them.
pub fn decode(bytes: &[u8], keep: u32) -> Result<Raster, Fault> {
    let options = DecoderOptions::default()
        .set_strict_mode(false)
        .set_max_width(MAX_SIDE as usize)
        .set_max_height(MAX_SIDE as usize)
        .jpeg_set_max_scans(MAX_SCANS);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(bytes), options);
    // This makes an early end an error, while strict mode would also refuse harmless oddities.
    decoder.set_incremental_mode(true);
    decoder.decode_headers().map_err(fault)?;
    let info = decoder.info().expect("the headers are decoded");
    let (width, height) = (u32::from(info.width), u32::from(info.height));
    // A progressive file is held whole, in 16 bits, until its last scan.
    let sample_bytes = if decoder.buffers_all_coefficients() == Some(true) { 2 } else { 1 };
    check_size(width, height, info.components.max(3) * sample_bytes)?;
    let orientation = decoder.exif().and_then(|exif| Orientation::from_exif_chunk(exif));

    let scale = [JpegScale::Eighth, JpegScale::Quarter, JpegScale::Half]
        .into_iter()
        .find(|scale| width.max(height) / scale.denominator() as u32 >= keep);
    decoder.set_options(options.jpeg_set_scale(scale));
    let pixels = decoder.decode().map_err(fault)?;
    let image = decoder
        .output_dimensions()
        .and_then(|(width, height)| RgbImage::from_raw(width as u32, height as u32, pixels))
        .ok_or_else(|| Fault::new("this kind of JPEG is not supported"))?;
    let orientation = orientation.unwrap_or(Orientation::NoTransforms);
    Ok(Raster { image: image.into(), full_size: (width, height), orientation })
}

fn fault(error: DecodeErrors) -> Fault {
    if error.is_recoverable_eof() {
        Fault::new("the file ends before the picture does")
    } else {
        Fault::new(error.to_string().trim().trim_matches('"').trim_end_matches("\\n").trim_end())
    }
}
