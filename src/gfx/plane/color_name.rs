//! Colours as X users and XPM files write them, read without asking a server.

use crate::gfx::Color;
use image::DynamicImage;
use image_extras::xpm::XpmDecoder;

impl Color {
    /// Reads `#rgb` with 1 to 4 digits a channel, `rgb:r/g/b`, or a name such as `light blue`.
    pub fn parse(text: &str) -> Option<Self> {
        let text = text.trim().to_ascii_lowercase();
        if let Some(digits) = text.strip_prefix('#') {
            let (red, rest) = digits.split_at_checked(digits.len() / 3)?;
            let (green, blue) = rest.split_at_checked(red.len())?;
            if blue.len() != red.len() {
                return None;
            }
            from_hex([red, green, blue])
        } else if let Some(channels) = text.strip_prefix("rgb:") {
            from_hex(channels.split('/').collect::<Vec<_>>().try_into().ok()?)
        } else {
            from_name(&text.replace(' ', ""))
        }
    }
}

fn from_hex(channels: [&str; 3]) -> Option<Color> {
    let [red, green, blue] = channels;
    Some(Color::from_rgb([hex_level(red)?, hex_level(green)?, hex_level(blue)?]))
}

fn hex_level(digits: &str) -> Option<u8> {
    if digits.len() > 4 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    let value = u32::from_str_radix(digits, 16).ok()?;
    let full = (1 << (4 * digits.len())) - 1;
    Some(((value * 255 + full / 2) / full) as u8)
}

fn from_name(name: &str) -> Option<Color> {
    if name == "none" || !name.bytes().all(|b| b.is_ascii_alphanumeric()) {
        return None;
    }
    // The XPM decoder holds the X11R6 names, but shows them only through a picture.
    let dot = format!("/* XPM */\nstatic char *dot[] = {{\"1 1 1 1\", \"a c {name}\", \"a\"}};");
    match XpmDecoder::new(dot.as_bytes()).and_then(DynamicImage::from_decoder) {
        Ok(image) => Some(Color::from_rgb(image.into_rgb8()[(0, 0)].0)),
        // Later servers also know the CSS names.
        Err(_) => {
            let css = name.parse::<svgtypes::Color>().ok().filter(|css| css.alpha == 255)?;
            Some(Color::from_rgb([css.red, css.green, css.blue]))
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_spelling_is_read() {
        for (text, rgb) in [
            ("#123456", 0x123456),
            ("#F80", 0xff8800),
            ("#12123434abab", 0x1234ab),
            ("rgb:f/80/0000", 0xff8000),
            ("Light Goldenrod", 0xeedd82),
            ("gray50", 0x7f7f7f),
            ("green", 0x00ff00),
            ("teal", 0x008080),
        ] {
            assert_eq!(Color::parse(text), Some(Color(rgb)), "{text}");
        }
    }

    #[test]
    fn nonsense_is_refused() {
        for text in ["", "#", "#1234", "#ééé", "#+1+1+1", "rgb:1/2", "none", "blurple", "a\"b"] {
            assert_eq!(Color::parse(text), None, "{text}");
        }
    }
}
