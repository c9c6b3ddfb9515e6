//! Brings colours from a picture's ICC profile to sRGB, which is what a display is taken to show.

use super::shield::shielded;
use image::RgbaImage;
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};

/// A profile that is damaged or of another kind is passed over, as browsers do.
pub fn to_srgb(image: &mut RgbaImage, profile: &[u8]) {
    let converted = convert(profile, DataColorSpace::Rgb, [Layout::Rgba; 2], image).or_else(|| {
        let greys: Vec<u8> = image.pixels().flat_map(|pixel| [pixel[0], pixel[3]]).collect();
        convert(profile, DataColorSpace::Gray, [Layout::GrayAlpha, Layout::Rgba], &greys)
    });
    if let Some(converted) = converted {
        image.copy_from_slice(&converted);
    }
}

/// Three bytes of RGB for every four of `inks`.
pub fn inks_to_srgb(inks: &[u8], profile: &[u8]) -> Option<Vec<u8>> {
    convert(profile, DataColorSpace::Cmyk, [Layout::Rgba, Layout::Rgb], inks)
}

fn convert(
    profile: &[u8],
    space: DataColorSpace,
    [from, to]: [Layout; 2],
    samples: &[u8],
) -> Option<Vec<u8>> {
    let convert = || {
        let source = ColorProfile::new_from_slice(profile).ok()?;
        if source.color_space != space {
            return None;
        }
        let transform = source.create_transform_8bit(
            from,
            &ColorProfile::new_srgb(),
            to,
            TransformOptions::default(),
        );
        let mut converted = vec![0; samples.len() / from.channels() * to.channels()];
        transform.ok()?.transform(samples, &mut converted).ok()?;
        Some(converted)
    };
    shielded(convert).flatten()
}
