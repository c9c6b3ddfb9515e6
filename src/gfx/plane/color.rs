//! Opaque sRGB colours.

use serde::{Deserialize, Serialize};

/// `0xRRGGBB`.
#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize,
)]
#[repr(transparent)]
pub struct Color(pub u32);

// SAFETY: it is nothing but a `u32`.
unsafe impl bytemuck::Zeroable for Color {}
unsafe impl bytemuck::Pod for Color {}

impl Color {
    pub const BLACK: Self = Self(0);
    pub const WHITE: Self = Self(0xff_ffff);

    pub const fn from_rgb([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub const fn rgb(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// This colour with a `share` from 0 to 1 of `other` in it.
    pub fn mix(self, other: Self, share: f32) -> Self {
        let from = self.rgb().map(f32::from);
        let to = other.rgb().map(f32::from);
        Self::from_rgb([0, 1, 2].map(|i| (from[i] + (to[i] - from[i]) * share).round() as u8))
    }

    pub fn lightness(self) -> u8 {
        let [red, green, blue] = self.rgb().map(u32::from);
        ((299 * red + 587 * green + 114 * blue) / 1000) as u8
    }

    pub fn is_dark(self) -> bool {
        self.lightness() < 128
    }
}
