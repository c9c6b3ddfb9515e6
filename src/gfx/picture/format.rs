//! Tells a picture's format from its first bytes, or failing that from its name.

use image::ImageFormat;

/// Those that a picture's name may have, the unsupported ones last.
pub const PICTURE_ENDINGS: [&str; 31] = [
    ".xpm", ".xpm.gz", ".svg", ".svgz", ".png", ".jpg", ".jpeg", ".jpe", ".jfif", ".pcx", ".webp",
    ".gif", ".bmp", ".tif", ".tiff", ".heic", ".heif", ".hif", ".avif", ".jxl", ".arw", ".cr2",
    ".cr3", ".dng", ".nef", ".nrw", ".orf", ".pef", ".raf", ".rw2", ".srw",
];
const FIRST_UNSUPPORTED: usize = 19;
const HEIF_BRANDS: [&[u8]; 7] = [b"heic", b"heix", b"hevc", b"heim", b"mif1", b"msf1", b"avif"];
/// Text formats show their kind within so many bytes.
const HEAD_BYTES: usize = 1024;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    Svg,
    Xpm,
    Pcx,
    Jpeg,
    Heif,
    /// One that the `image` crate reads.
    Common(ImageFormat),
    Unsupported,
}

/// The full extension of a picture's file name, in lower case.
pub fn picture_extension(file_name: &str) -> Option<&'static str> {
    let lower = file_name.to_ascii_lowercase();
    PICTURE_ENDINGS.into_iter().find(|extension| lower.ends_with(extension))
}

/// Whether a file that begins with `head` is a picture, whatever its name.
pub fn is_picture(head: &[u8]) -> bool {
    Format::of("", head).is_some()
}

impl Format {
    pub fn of(file_name: &str, bytes: &[u8]) -> Option<Self> {
        let ending = picture_extension(file_name).unwrap_or_default();
        match Self::by_content(&bytes[..bytes.len().min(HEAD_BYTES)]) {
            // Most raw files are TIFF outside, with only a thumbnail where the picture would be.
            None | Some(Self::Common(ImageFormat::Tiff))
                if PICTURE_ENDINGS[FIRST_UNSUPPORTED..].contains(&ending) =>
            {
                Some(Self::Unsupported)
            }
            None if ending.starts_with(".xpm") => Some(Self::Xpm),
            None if ending.starts_with(".svg") => Some(Self::Svg),
            None if ending == ".pcx" => Some(Self::Pcx),
            format => format,
        }
    }

    fn by_content(head: &[u8]) -> Option<Self> {
        use ImageFormat::{Bmp, Gif, Jpeg, Png, Tiff, WebP};
        let part = |start: usize| head.get(start..start + 4).unwrap_or_default();
        let text = crate::files::text(head);
        match image::guess_format(head) {
            Ok(Jpeg) => Some(Self::Jpeg),
            // Its two letters could begin any text.
            Ok(Bmp) if part(14).get(1..) == Some(&[0; 3]) => Some(Self::Common(Bmp)),
            Ok(Bmp) => None,
            Ok(format @ (Png | Gif | WebP | Tiff)) => Some(Self::Common(format)),
            _ if [b"II+\0", b"MM\0+"].iter().any(|big| part(0) == *big) => Some(Self::Common(Tiff)),
            _ if part(4) == b"ftyp" && HEIF_BRANDS.contains(&part(8)) => Some(Self::Heif),
            _ if matches!(head, [0x0a, 0 | 2..=5, 0 | 1, 1 | 2 | 4 | 8, ..]) => Some(Self::Pcx),
            _ if text.trim_start().starts_with("/* XPM */") => Some(Self::Xpm),
            _ if is_svg(&text) => Some(Self::Svg),
            _ => None,
        }
    }
}

fn is_svg(head: &str) -> bool {
    head.trim_start().starts_with('<') && head.contains("<svg") && !head.contains("<html")
}
