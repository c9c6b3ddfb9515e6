//! The grain of wood, generated once: a plank that repeats both ways, in one shade from pale to deep.
//! Wood changes slowly along its fibres, so few rows are enough.

use super::instructions::Vector;
use super::lanes::Floats;
use super::texture;
use std::sync::OnceLock;

const ACROSS: usize = 1024;
const ALONG: usize = 128;
/// Points in a unit of length.
const DENSITY_ACROSS: f32 = 256.0;
const DENSITY_ALONG: f32 = 24.0;
/// Each row is followed by copies of half its length, a quarter and so on, for wood seen from afar.
const LEVELS: usize = 7;
/// It is no power of two, so that rows do not push each other out of the cache.
const ROW_WORDS: usize = 2 * ACROSS - (ACROSS >> (LEVELS - 1));
const RINGS: usize = 44;

pub struct Grain(Vec<u32>);

/// Where on the plank 16 pixels lie.
#[derive(Clone, Copy)]
pub struct Cut<V> {
    pub across: Floats<V>,
    pub along: Floats<V>,
    /// A pixel's width across the fibres.
    pub blur: Floats<V>,
}

impl<V: Vector> Cut<V> {
    #[inline(always)]
    pub fn finer(self, factor: f32) -> Self {
        Self { across: self.across * factor, along: self.along * factor, blur: self.blur * factor }
    }
}

/// Begins on another thread what the first picture would have to do.
pub fn prepare_grain() {
    std::thread::Builder::new().spawn(Grain::shared).ok();
}

impl Grain {
    pub fn shared() -> &'static Self {
        static GRAIN: OnceLock<Grain> = OnceLock::new();
        GRAIN.get_or_init(Self::generate)
    }

    fn generate() -> Self {
        let plank = Plank::new();
        let mut quads = Vec::with_capacity(ALONG * ROW_WORDS);
        let first = levels_of(plank.row(0));
        let mut upper = first.clone();
        for row in 1..=ALONG {
            let lower = if row == ALONG { first.clone() } else { levels_of(plank.row(row)) };
            for (upper, lower) in upper.iter().zip(&lower) {
                texture::push_quads(upper, lower, &mut quads);
            }
            upper = lower;
        }
        Self(quads)
    }

    /// From 0 for the palest wood to 1 for the deepest.
    #[inline(always)]
    pub fn at<V: Vector>(&self, Cut { across, along, blur }: Cut<V>) -> Floats<V> {
        let points_in_pixel =
            (blur * (DENSITY_ACROSS * 1.1)).max(1.0).min((1 << (LEVELS - 1)) as f32);
        // One over the power of two below that, from the bits of the exponent.
        let exponent = points_in_pixel.0.and_bits(V::splat(0x7f80_0000));
        let scale = Floats(V::splat(0x7f00_0000).sub_bits(exponent));
        let length = scale * ACROSS as f32;
        let start = Floats::from(2.0 * ACROSS as f32) - length - length;
        let x = (across * (DENSITY_ACROSS / ACROSS as f32)).fraction() * length - 0.5;
        let y = along * DENSITY_ALONG;
        let column = x.floor();
        let row = y.floor();
        let wrapped = column.if_less(0.0, length - 1.0, column);
        let row_number = row.whole(V::splat(ALONG as u32 - 1));
        let row_start = row_number.mul_bits(V::splat(ROW_WORDS as u32));
        let index = (start + wrapped).whole(V::splat(2 * ACROSS as u32 - 1)).add_bits(row_start);
        texture::between(index.look_up_bits(&self.0), x - column, y - row)
    }
}

fn levels_of(row: Vec<u8>) -> Vec<Vec<u8>> {
    let mut levels = vec![row];
    for level in 1..LEVELS {
        let pairs = levels[level - 1].as_chunks().0.iter();
        levels.push(pairs.map(|&[one, other]| u8::midpoint(one, other)).collect());
    }
    levels
}

struct Plank {
    /// A cut through the year rings, before they are bent.
    rings: Vec<f32>,
    sweep: Noise,
    ripple: Noise,
    tone: Noise,
    streaks: Noise,
}

impl Plank {
    fn new() -> Self {
        let mut rings = Vec::with_capacity(2 * ACROSS);
        let spacing = Noise::new(1, 16, 1).row(0);
        for point in 0..2 * ACROSS {
            let phase =
                (point * RINGS) as f32 / (2 * ACROSS) as f32 + 1.3 * spacing[point / 2] + 2.0;
            let strength = 0.7 + 0.6 * chance(2, phase as usize % RINGS, 0);
            // The wood of a year darkens slowly, and the next spring's begins at once.
            let season = phase.fract();
            let late = (season / 0.84).powi(3).min((1.0 - season) / 0.16);
            rings.push(late * strength);
        }
        Self {
            rings,
            sweep: Noise::new(3, 4, 2),
            ripple: Noise::new(4, 16, 9),
            tone: Noise::new(5, 16, 3),
            streaks: Noise::new(6, 256, 7),
        }
    }

    fn row(&self, row: usize) -> Vec<u8> {
        let sweep = self.sweep.row(row);
        let ripple = self.ripple.row(row);
        let tone = self.tone.row(row);
        let streaks = self.streaks.row(row);
        let mut shades = vec![0; ACROSS];
        for (point, shade) in shades.iter_mut().enumerate() {
            let bend = 190.0 * sweep[point] + 11.0 * ripple[point];
            let bent = (2.0 * ((point + ACROSS) as f32 + bend)) as i32 as usize % (2 * ACROSS);
            let ring = self.rings[bent];
            // A pore is a dash a few rows long.
            let fibre = chance(7, point, (row + point * 7 % 5) % ALONG / 4);
            let pore = (fibre - 0.36).max(0.0) * (1.0 + 2.5 * ring);
            let depth = 0.3 + 0.4 * ring + 0.3 * tone[bent / 2] + 0.24 * streaks[bent / 2];
            *shade = (255.0 * (depth + 0.14 * fibre + pore)) as u8;
        }
        shades
    }
}

/// Smooth chance values that repeat with the plank.
struct Noise {
    seed: u32,
    rows: usize,
    /// How far each point of a cell has come towards the next cell.
    shares: Vec<f32>,
}

impl Noise {
    fn new(seed: u32, columns: usize, rows: usize) -> Self {
        let width = ACROSS / columns;
        let shares = (0..width).map(|point| ease(point as f32 / width as f32)).collect();
        Self { seed, rows, shares }
    }

    fn row(&self, row: usize) -> Vec<f32> {
        let upper = row * self.rows / ALONG;
        let down = ease((row * self.rows % ALONG) as f32 / ALONG as f32);
        let lower = (upper + 1) % self.rows;
        let knot = |column: usize| {
            chance(self.seed, column, upper) * (1.0 - down)
                + chance(self.seed, column, lower) * down
        };
        let mut knots: Vec<f32> = (0..ACROSS / self.shares.len()).map(knot).collect();
        knots.push(knots[0]);
        let mut values = vec![0.0; ACROSS];
        for (cell, ends) in values.chunks_exact_mut(self.shares.len()).zip(knots.windows(2)) {
            for (value, share) in cell.iter_mut().zip(&self.shares) {
                *value = ends[0] + (ends[1] - ends[0]) * share;
            }
        }
        values
    }
}

fn ease(share: f32) -> f32 {
    share * share * (3.0 - 2.0 * share)
}

/// From -0.5 to 0.5, and always the same for the same place.
#[inline(always)]
fn chance(seed: u32, column: usize, row: usize) -> f32 {
    let mut bits = (seed << 24 | (row as u32) << 12 | column as u32).wrapping_mul(0x9e37_79b1);
    bits = (bits ^ bits >> 15).wrapping_mul(0x85eb_ca6b);
    bits = (bits ^ bits >> 13).wrapping_mul(0xc2b2_ae35);
    bits as i32 as f32 / 4_294_967_296.0
}
