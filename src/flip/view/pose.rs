//! Where the coin and the cup are, and how both looks see them.

use crate::gfx::Size;

/// The camera's angle above the table, in radians, and its distance in radii of the coin.
pub const PITCH: f32 = 0.85;
pub const DISTANCE: f32 = 9.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct CoinPose {
    /// The angle from heads up, in radians.
    pub turn: f32,
    pub height: f32,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Pose {
    pub coin: Option<CoinPose>,
    pub cup_height: Option<f32>,
}

pub const COVERED: Pose = Pose { coin: None, cup_height: Some(0.0) };

/// The coin's radius in pixels, in a picture of this `size`.
pub fn unit(size: Size) -> f32 {
    size.width.min(size.height) as f32 / 3.4
}
