//! Reduces a picture to a small palette of its own.

use crate::support::xpm::Rgb;
use glam::{DVec3, Vec3};

const MAX_COLORS: usize = 88;

/// Keeps splitting the group of colours that its mean serves worst.
pub fn reduce(pixels: &[Vec3]) -> Vec<Rgb> {
    let mut groups: Vec<Group> = vec![Group::new(pixels.to_vec())];
    while groups.len() < MAX_COLORS {
        groups.sort_by(|a, b| a.error.element_sum().total_cmp(&b.error.element_sum()));
        let Some(worst) = groups.pop_if(|group| group.error.max_element() > 1.0) else { break };
        let channel: usize = worst.error.max_position();
        let (low, high): (Vec<Vec3>, Vec<Vec3>) =
            worst.colors.iter().partition(|color| color[channel] < worst.mean[channel]);
        groups.extend([Group::new(low), Group::new(high)]);
    }
    let nearest = |pixel: &Vec3| {
        let means = groups.iter().map(|group| group.mean);
        means.min_by(|a, b| a.distance_squared(*pixel).total_cmp(&b.distance_squared(*pixel)))
    };
    pixels.iter().filter_map(nearest).map(|color| color.round().as_u8vec3().to_array()).collect()
}

struct Group {
    colors: Vec<Vec3>,
    mean: Vec3,
    /// The sum of squared distances from the mean, by channel.
    error: Vec3,
}

impl Group {
    fn new(colors: Vec<Vec3>) -> Self {
        // A sum in single precision drifts over a large flat ground.
        let sum: DVec3 = colors.iter().map(|color| color.as_dvec3()).sum();
        let mean: Vec3 = (sum / colors.len() as f64).as_vec3();
        let error: Vec3 = colors.iter().map(|color| (color - mean) * (color - mean)).sum();
        Self { colors, mean, error }
    }
}
