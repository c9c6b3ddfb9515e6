//! Encodes XPM 3, with one character for each pixel.

use anyhow::{Result, ensure};
use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Write;

pub type Rgb = [u8; 3];

pub const fn rgb(hex: u32) -> Rgb {
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

/// Takes the pixels of a square picture, row by row.
pub fn encode(pixels: &[Rgb]) -> Result<String> {
    let side: usize = pixels.len().isqrt();
    let colors: BTreeSet<Rgb> = pixels.iter().copied().collect();
    // An XPM is C source, where these would end a string or begin an escape or a trigraph.
    let alphabet = (' '..='~').filter(|code| !matches!(code, '"' | '\\' | '?'));
    let codes: BTreeMap<Rgb, char> = colors.iter().copied().zip(alphabet).collect();
    ensure!(codes.len() == colors.len(), "{} colours are too many", colors.len());

    let mut text: String = "/* XPM */\nstatic char *picture[] = {\n".to_owned();
    write!(text, "\"{side} {side} {} 1\"", codes.len())?;
    for ([red, green, blue], code) in &codes {
        write!(text, ",\n\"{code} c #{red:02x}{green:02x}{blue:02x}\"")?;
    }
    for row in pixels.chunks(side) {
        write!(text, ",\n\"{}\"", row.iter().map(|pixel| codes[pixel]).collect::<String>())?;
    }
    Ok(text + "\n};\n")
}
