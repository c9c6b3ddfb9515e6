//! Paints an object into a band in two passes. The first finds the nearest face at each sample.
//! The second lights each pixel once, by the mean of its samples.

use super::band::{self, BLOCK_WIDTH, Band};
use super::instructions::{Block, Kernel, LANES, Vector};
use super::lanes::{Floats, Triples};
use super::mesh::Quad;
use super::projection::Projection;
use super::shader::{Shader, Surfaces};
use crate::gfx::Rect;

/// The low three bytes of a sample hold its normal, and the top byte its material's number plus 1.
const NORMAL_SCALE: f32 = 126.5;
const NORMAL_ZERO: f32 = 128.0;

/// Where the samples of one vector lie, from the corner of their first pixel.
#[derive(Clone, Copy)]
struct Pattern {
    x: [f32; LANES],
    y: [f32; LANES],
}

impl Pattern {
    /// Four samples lie on a turned grid, which gives a nearly level or upright edge four steps.
    const fn of(samples: usize) -> Self {
        let mut pattern = Self { x: [0.0; LANES], y: [0.0; LANES] };
        let grid = [(0.375, 0.125), (0.875, 0.375), (0.125, 0.625), (0.625, 0.875)];
        let mut lane = 0;
        while lane < LANES {
            let (x, y) = if samples == 1 { (0.5, 0.5) } else { grid[lane % 4] };
            pattern.x[lane] = (lane / samples) as f32 + x;
            pattern.y[lane] = y;
            lane += 1;
        }
        pattern
    }
}

/// What the first pass has found at 16 samples. All is 0 where it has found nothing, and the second
/// pass leaves it so.
#[derive(Clone, Copy, Default)]
pub struct Samples {
    nearness: Block,
    surface: Block,
}

/// With so many `SAMPLES` in a pixel, which are 1 or 4.
pub struct PaintObject<'a, const SAMPLES: usize> {
    pub shader: &'a Shader<'a>,
    pub projection: &'a Projection,
    pub samples: &'a mut Vec<Samples>,
    pub band: &'a mut Band,
}

impl<const SAMPLES: usize> Kernel for PaintObject<'_, SAMPLES> {
    #[inline(always)]
    fn run<V: Vector>(mut self) {
        let area = self.projection.bounds.intersect(self.band.rect);
        if area.is_empty() {
            return;
        }
        let area = band::in_whole_blocks(area);
        let count = area.size().area() * SAMPLES / LANES;
        if self.samples.len() < count {
            self.samples.resize(count, Samples::default());
        }
        for quad in self.projection.quads(self.band.rect.y) {
            self.cover::<V>(quad, area);
        }
        self.light::<V>(area);
    }
}

impl<const SAMPLES: usize> PaintObject<'_, SAMPLES> {
    const PATTERN: Pattern = Pattern::of(SAMPLES);
    /// The pixels in one vector.
    const STEP: usize = LANES / SAMPLES;

    #[inline(always)]
    fn cover<V: Vector>(&mut self, quad: &Quad, area: Rect) {
        let a = &self.projection.corners[quad.corners[0] as usize];
        let b = &self.projection.corners[quad.corners[1] as usize];
        let c = &self.projection.corners[quad.corners[2] as usize];
        let d = &self.projection.corners[quad.corners[3] as usize];
        // No sample is nearer than an eighth to its pixel's edge.
        let least = a.pixel.min(b.pixel).min(c.pixel.min(d.pixel)) + 0.12;
        let most = a.pixel.max(b.pixel).max(c.pixel.max(d.pixel)) + 0.88;
        let left = (least.x as i32).max(area.x);
        let right = (most.x as i32).min(area.right());
        let rows = (least.y as i32).max(area.y)..(most.y as i32).min(area.bottom());
        if left >= right {
            return;
        }
        let first = (left - area.x) as usize / Self::STEP;
        let count = ((right - area.x) as usize).div_ceil(Self::STEP) - first;
        let stride = area.width as usize / Self::STEP;

        // The diagonal from a to c has b's triangle on one side, and d's on the other.
        let to_b = b.pixel - a.pixel;
        let to_c = c.pixel - a.pixel;
        let to_d = d.pixel - a.pixel;
        let size_b = to_b.perp_dot(to_c);
        let size_d = to_c.perp_dot(to_d);
        let scale_b = 1.0 / size_b;
        let scale_d = 1.0 / size_d.max(1e-6);
        let normal_a = Triples::<V>::from(a.normal * NORMAL_SCALE + NORMAL_ZERO);
        let normal_b = Triples::<V>::from((b.normal - a.normal) * NORMAL_SCALE);
        let normal_c = Triples::<V>::from((c.normal - a.normal) * NORMAL_SCALE);
        let normal_d = Triples::<V>::from((d.normal - a.normal) * NORMAL_SCALE);
        let material = V::splat((quad.material + 1) << 24);

        // One loop for rows and columns, since the end of each short loop is a wrong guess.
        let mut row = rows.start;
        let mut column = 0;
        for _ in 0..rows.len() * count {
            let samples = &mut self.samples[(row - area.y) as usize * stride + first + column];
            let left = area.x + ((first + column) * Self::STEP) as i32;
            let x = Floats::<V>::of(Self::PATTERN.x) + (left as f32 - a.pixel.x);
            let y = Floats::<V>::of(Self::PATTERN.y) + (row as f32 - a.pixel.y);
            column += 1;
            let is_row_done = column == count;
            row += i32::from(is_row_done);
            column *= usize::from(!is_row_done);

            let side = x * to_c.y - y * to_c.x;
            let towards_c = side.if_less(0.0, x * to_d.y - y * to_d.x, y * to_b.x - x * to_b.y);
            let towards_a = side.if_less(0.0, size_d, size_b) - side.abs() - towards_c;
            let scale = side.if_less(0.0, scale_d, scale_b);
            let share_c = towards_c * scale;
            let share_far = side.abs() * scale;
            let far_nearness = side.if_less(0.0, d.nearness - a.nearness, b.nearness - a.nearness);
            let nearness =
                far_nearness * share_far + share_c * (c.nearness - a.nearness) + a.nearness;
            let nearness = towards_a.min(towards_c).if_less(0.0, 0.0, nearness).0;
            let far_normal = Triples {
                x: side.if_less(0.0, normal_d.x, normal_b.x),
                y: side.if_less(0.0, normal_d.y, normal_b.y),
                z: side.if_less(0.0, normal_d.z, normal_b.z),
            };
            let normal = normal_a + far_normal * share_far + normal_c * share_c;
            let surface = normal.bytes().add_bits(material);
            let known = V::load(&samples.nearness);
            samples.surface = known.if_less(nearness, surface, V::load(&samples.surface)).store();
            samples.nearness = nearness.max(known).store();
        }
    }

    #[inline(always)]
    fn light<V: Vector>(&mut self, area: Rect) {
        let mut blocks = self.samples.as_chunks_mut::<SAMPLES>().0.iter_mut();
        for row in area.y..area.bottom() {
            for column in 0..area.width / BLOCK_WIDTH {
                let Some(samples) = blocks.next() else { return };
                let mut nearness = [V::splat(0); SAMPLES];
                let mut surfaces = [V::splat(0); SAMPLES];
                for index in 0..SAMPLES {
                    nearness[index] = V::load(&samples[index].nearness);
                    surfaces[index] = V::load(&samples[index].surface);
                }
                if !greatest(&nearness).is_any_more(0.0) {
                    continue;
                }
                *samples = [Samples::default(); SAMPLES];
                by_pixel(&mut nearness);
                by_pixel(&mut surfaces);
                let left = area.x + column * BLOCK_WIDTH;
                let surfaces = means(greatest(&nearness), &surfaces);
                self.shader.paint(&surfaces, left, row, self.band.block(left, row));
            }
        }
    }
}

#[inline(always)]
fn greatest<V: Vector>(vectors: &[V]) -> Floats<V> {
    let mut greatest = vectors[0];
    for &vector in &vectors[1..] {
        greatest = greatest.max(vector);
    }
    Floats(greatest)
}

/// Vectors of four samples of four pixels become vectors of one sample of all sixteen.
#[inline(always)]
fn by_pixel<V: Vector>(vectors: &mut [V]) {
    if let [a, b, c, d] = vectors {
        let [left_even, left_odd] = a.unzip(*b);
        let [right_even, right_odd] = c.unzip(*d);
        [*a, *b] = left_even.unzip(right_even);
        [*c, *d] = left_odd.unzip(right_odd);
    }
}

#[inline(always)]
fn means<V: Vector, const SAMPLES: usize>(
    nearness: Floats<V>,
    surfaces: &[V; SAMPLES],
) -> Surfaces<V, SAMPLES> {
    let mut materials = [Floats::from(0.0); SAMPLES];
    let mut count = Floats::from(0.0);
    // Two bytes are summed side by side in one word.
    let mut x_and_z = V::splat(0);
    let mut y = V::splat(0);
    for index in 0..SAMPLES {
        materials[index] = Floats::unpack(surfaces[index], 24, 8);
        count = count + materials[index].min(1.0);
        x_and_z = x_and_z.add_bits(surfaces[index].and_bits(V::splat(0x00ff_00ff)));
        y = y.add_bits(surfaces[index].and_bits(V::splat(0xff00)));
    }
    let bytes = Triples {
        x: Floats::unpack(x_and_z, 16, 16),
        y: Floats::unpack(y, 8, 16),
        z: Floats::unpack(x_and_z, 0, 16),
    };
    let normals =
        (bytes - count * NORMAL_ZERO) * (Floats::from(1.0 / NORMAL_SCALE) / count.max(1.0));
    Surfaces { nearness, normals, materials }
}
