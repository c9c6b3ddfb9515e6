//! The set's 16 colours, and the tinctures made of them.

use crate::support::xpm::{Rgb, rgb};

pub const INK: Rgb = rgb(0x14101c);
pub const PARCHMENT: Rgb = rgb(0xe6d8b8);
pub const GREY: Rgb = rgb(0xa8a8b4);
const WHITE: Rgb = rgb(0xffffff);
const CHARCOAL: Rgb = rgb(0x383644);
const PALE_GOLD: Rgb = rgb(0xfff4a0);
const GOLD: Rgb = rgb(0xfccc28);
const DARK_GOLD: Rgb = rgb(0xc88810);
const RED: Rgb = rgb(0xdc2828);
const DARK_RED: Rgb = rgb(0x941420);
const BLUE: Rgb = rgb(0x2458d4);
const DARK_BLUE: Rgb = rgb(0x183088);
const GREEN: Rgb = rgb(0x18943c);
const DARK_GREEN: Rgb = rgb(0x0c5c2c);
const PURPLE: Rgb = rgb(0x9038ac);
const DARK_PURPLE: Rgb = rgb(0x581c74);

#[derive(Clone, Copy, PartialEq)]
pub enum Tincture {
    Or,
    Argent,
    Gules,
    Azure,
    Vert,
    Purpure,
    Sable,
}

impl Tincture {
    pub fn name(self) -> &'static str {
        match self {
            Self::Or => "or",
            Self::Argent => "argent",
            Self::Gules => "gules",
            Self::Azure => "azure",
            Self::Vert => "vert",
            Self::Purpure => "purpure",
            Self::Sable => "sable",
        }
    }

    pub fn is_metal(self) -> bool {
        matches!(self, Self::Or | Self::Argent)
    }

    /// Lit, plain and shaded.
    pub fn tones(self) -> [Rgb; 3] {
        match self {
            Self::Or => [PALE_GOLD, GOLD, DARK_GOLD],
            Self::Argent => [WHITE, WHITE, GREY],
            Self::Gules => [RED, RED, DARK_RED],
            Self::Azure => [BLUE, BLUE, DARK_BLUE],
            Self::Vert => [GREEN, GREEN, DARK_GREEN],
            Self::Purpure => [PURPLE, PURPLE, DARK_PURPLE],
            Self::Sable => [CHARCOAL, CHARCOAL, INK],
        }
    }

    /// The colour of the lines inside a charge.
    pub fn line(self) -> Rgb {
        if self == Self::Sable { GREY } else { INK }
    }
}
