//! Sets a drawing's text in the built-in fonts, so that it looks the same on every machine.

use resvg::usvg::{Font, FontData, FontFamily, FontKey, FontResolver};

const FONTS: [fn() -> &'static [u8]; 3] =
    [dejavu::sans::regular, dejavu::sans::bold, dejavu::sans_mono::regular];

pub struct BuiltIn;

impl FontResolver for BuiltIn {
    fn select_font(&self, font: &Font) -> Option<FontKey> {
        let is_mono = font.families().contains(&FontFamily::Monospace);
        Some(FontKey(if is_mono { 2 } else { u64::from(font.weight() >= 600) }))
    }

    /// The first font has the most letters.
    fn select_fallback(&self, _: char, _: &Font, used: &[FontKey]) -> Option<FontKey> {
        if used.contains(&FontKey(0)) { None } else { Some(FontKey(0)) }
    }

    fn load(&self, key: FontKey) -> Option<FontData> {
        FONTS.get(key.0 as usize).map(|font| FontData::new(font(), 0))
    }
}
