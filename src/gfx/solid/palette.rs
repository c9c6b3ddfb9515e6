//! Eight colours in 32 tones each.

use crate::gfx::Color;

pub const COLORS: usize = 8;
const TONES: usize = 32;
/// The tone that is the colour itself. Those above it are highlights.
const PLAIN_TONE: usize = 25;
/// The tone of a face that the light does not reach.
const AMBIENT_TONE: f32 = 9.0;
const SHADOW_TONES: usize = 4;

#[derive(Clone, Debug)]
pub struct Palette {
    tones: [[Color; TONES]; COLORS],
    /// Each tone and what a shadow makes of it, sorted.
    shadowed: Vec<(Color, Color)>,
}

impl Palette {
    pub fn new(colors: [Color; COLORS]) -> Self {
        let tones = colors.map(|color| std::array::from_fn(|index| tone(color, index)));
        let pairs = |ramp: [Color; TONES]| {
            (0..TONES).map(move |tone| (ramp[tone], ramp[tone.saturating_sub(SHADOW_TONES)]))
        };
        let mut shadowed: Vec<_> = tones.into_iter().flat_map(pairs).collect();
        shadowed.sort();
        Self { tones, shadowed }
    }

    /// The plain tone of `color`, and every so many on either side of it that light can give. A
    /// screen with few colours mixes the others from these.
    pub fn landmarks(color: Color, every: usize) -> impl Iterator<Item = Color> {
        let seen = AMBIENT_TONE as usize - SHADOW_TONES..TONES;
        seen.filter(move |index| index.abs_diff(PLAIN_TONE) % every == 0)
            .map(move |index| tone(color, index))
    }

    /// Lambert's law: `facing` is the cosine between a face's normal and the light.
    pub(super) fn lit(&self, color: usize, facing: f32) -> Color {
        let tone = AMBIENT_TONE + (TONES as f32 - AMBIENT_TONE) * facing.max(0.0);
        self.tones[color][(tone as usize).min(TONES - 1)]
    }

    /// A tone of the palette stays within it.
    pub(super) fn in_shadow(&self, color: Color) -> Color {
        let found = self.shadowed.binary_search_by_key(&color, |&(lit, _)| lit);
        found.map_or_else(|_| color.mix(Color::BLACK, 0.12), |index| self.shadowed[index].1)
    }
}

fn tone(color: Color, index: usize) -> Color {
    match index.checked_sub(PLAIN_TONE) {
        Some(above) => color.mix(Color::WHITE, above as f32 * 0.035),
        None => color.mix(Color::BLACK, (PLAIN_TONE - index) as f32 * 0.031),
    }
}
