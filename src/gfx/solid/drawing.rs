//! One frame's polygons, in the order of painting.

use super::camera::NEAR;
use super::mesh::Material;
use super::order::{Order, Shape};
use super::spans::Spans;
use super::{Camera, Mesh, Palette};
use crate::gfx::{Color, Pixels, Point, Rect, Size};
use glam::{Vec2, Vec3};
use std::sync::Mutex;

/// Smooth edges come from this many samples each way in a pixel.
const SAMPLES: i32 = 3;
const ACROSS: usize = SAMPLES as usize;
const BAND_HEIGHT: i32 = 16;
/// A second thread helps with a picture of more pixels than this.
const LEAST_AREA_TO_SHARE: usize = 80_000;
/// Most stretches of so many pixels are of one colour, which is quick to see and to paint.
const STRETCH: usize = 8;

/// A partition, moved to its place. The boxes around two of them should not overlap.
#[derive(Clone, Copy, Debug)]
pub struct Placed<'a> {
    pub mesh: &'a Mesh,
    pub position: Vec3,
}

#[derive(Clone, Copy, Debug)]
pub struct Polygon {
    /// Clipping a quad can add corners.
    corners: [Vec2; 6],
    count: usize,
    /// Nothing for a shadow.
    pub color: Option<Color>,
    /// Its partition's place among those drawn.
    owner: usize,
}

impl Polygon {
    pub fn corners(&self) -> &[Vec2] {
        &self.corners[..self.count]
    }

    fn contains(&self, point: Vec2) -> bool {
        let edges = self.corners().iter().zip(self.corners().iter().cycle().skip(1));
        let is_crossed = |(a, b): &(&Vec2, &Vec2)| {
            (a.y <= point.y) != (b.y <= point.y)
                && point.x < a.x + (point.y - a.y) / (b.y - a.y) * (b.x - a.x)
        };
        edges.filter(is_crossed).count() % 2 == 1
    }
}

pub struct Drawing<'a> {
    pub polygons: Vec<Polygon>,
    palette: &'a Palette,
}

impl<'a> Drawing<'a> {
    /// `light` is the unit vector towards the light.
    pub fn new(
        partitions: &[Placed<'_>],
        camera: &Camera,
        light: Vec3,
        palette: &'a Palette,
    ) -> Self {
        let around = |placed: &Placed<'_>| {
            let [least, most] = placed.mesh.bounds.map(|corner| corner + placed.position);
            Shape { corners: [least, least, most, most], normal: None }
        };
        let faces: usize = partitions.iter().map(|placed| placed.mesh.faces.len()).sum();
        let mut drawing = Self { polygons: Vec::with_capacity(faces), palette };
        Order::new(&partitions.iter().map(around).collect::<Vec<_>>())
            .far_to_near(camera.eye, &mut |owner| {
                drawing.add(partitions[owner], owner, camera, light)
            });
        drawing
    }

    fn add(
        &mut self,
        Placed { mesh, position }: Placed<'_>,
        owner: usize,
        camera: &Camera,
        light: Vec3,
    ) {
        // Each vertex is moved once, so that neighbouring faces get the very same edge.
        let viewed = mesh.vertices.iter().map(|&vertex| camera.view(vertex + position));
        let vertices: Vec<(Vec3, Vec2)> =
            viewed.map(|viewed| (viewed, camera.project(viewed))).collect();
        let eye = camera.eye - position;
        mesh.order().far_to_near(eye, &mut |index| {
            let face = &mesh.faces[index];
            if face.normal.dot(eye - mesh.vertices[face.corners[0]]) <= 0.0 {
                return;
            }
            let color = match face.material {
                Material::Color(color) => Some(self.palette.lit(color, face.normal.dot(light))),
                Material::Shadow => None,
            };
            let mut polygon = Polygon { corners: [Vec2::ZERO; 6], count: 0, color, owner };
            let mut push = |corner: Vec2| {
                polygon.corners[polygon.count] = corner;
                polygon.count += 1;
            };
            for corner in 0..4 {
                let (this, pixel) = vertices[face.corners[corner]];
                let (next, _) = vertices[face.corners[(corner + 1) % 4]];
                if this.z >= NEAR {
                    push(pixel);
                }
                if (this.z >= NEAR) != (next.z >= NEAR) {
                    let (seen, hidden) = if this.z >= NEAR { (this, next) } else { (next, this) };
                    push(camera.project(seen.lerp(hidden, (seen.z - NEAR) / (seen.z - hidden.z))));
                }
            }
            if polygon.count > 0 {
                self.polygons.push(polygon);
            }
        });
    }

    /// The partition that shows at `pixel`, among those that `counts`.
    pub fn owner_at(&self, pixel: Vec2, counts: impl Fn(usize) -> bool) -> Option<usize> {
        self.polygons
            .iter()
            .rfind(|polygon| counts(polygon.owner) && polygon.contains(pixel))
            .map(|polygon| polygon.owner)
    }

    /// Paints over `pixels`, which hold the part of the picture that starts at `origin`.
    pub fn paint(&self, pixels: &mut Pixels, origin: Point) {
        self.paint_enlarged(&self.polygons, pixels, origin, 1);
    }

    /// Like `paint`, with smooth edges.
    pub fn paint_smoothly(&self, pixels: &mut Pixels, origin: Point) {
        let whole = Rect::at(origin, pixels.size());
        let mut bands = vec![Vec::new(); (whole.height as usize).div_ceil(BAND_HEIGHT as usize)];
        for polygon in &self.polygons {
            let rows = polygon.corners().iter().map(|corner| corner.y - origin.y as f32);
            let (top, bottom) =
                rows.fold((f32::MAX, f32::MIN), |(top, bottom), y| (top.min(y), bottom.max(y)));
            let [first, last] = [top, bottom].map(|y| y as usize / BAND_HEIGHT as usize);
            for band in bands.iter_mut().take(last.saturating_add(1)).skip(first) {
                band.push(polygon);
            }
        }
        let rows = pixels.colors_mut().chunks_mut((whole.width * BAND_HEIGHT).max(1) as usize);
        let work = Mutex::new(rows.zip(bands).zip((0..).step_by(BAND_HEIGHT as usize)));
        let paint_bands = || {
            let mut samples =
                Pixels::new(Size::new(whole.width * SAMPLES, BAND_HEIGHT * SAMPLES), Color::BLACK);
            while let Some(((band, polygons), top)) =
                work.lock().ok().and_then(|mut work| work.next())
            {
                if !polygons.is_empty() {
                    enlarge(band, &mut samples);
                    self.paint_enlarged(
                        polygons,
                        &mut samples,
                        origin + Point::new(0, top),
                        SAMPLES,
                    );
                    reduce(&samples, band);
                }
            }
        };
        std::thread::scope(|scope| {
            if whole.size().area() > LEAST_AREA_TO_SHARE {
                scope.spawn(paint_bands);
            }
            paint_bands();
        });
    }

    fn paint_enlarged<'p>(
        &self,
        polygons: impl IntoIterator<Item = &'p Polygon>,
        pixels: &mut Pixels,
        origin: Point,
        times: i32,
    ) {
        let mut spans = Spans::new(pixels.size(), origin, times);
        let mut last_shadow = (Color::BLACK, self.palette.in_shadow(Color::BLACK));
        for polygon in polygons {
            match polygon.color {
                Some(color) => spans.fill(polygon.corners(), pixels, |span| fill_span(span, color)),
                None => spans.fill(polygon.corners(), pixels, |span| {
                    let length = if is_flat(span) { span.len().max(1) } else { 1 };
                    for run in span.chunks_mut(length) {
                        if last_shadow.0 != run[0] {
                            last_shadow = (run[0], self.palette.in_shadow(run[0]));
                        }
                        fill_span(run, last_shadow.1);
                    }
                }),
            }
        }
    }
}

#[inline(always)]
fn is_flat(colors: &[Color]) -> bool {
    colors.iter().fold(0, |odd, color| odd | (color.0 ^ colors[0].0)) == 0
}

fn enlarge(band: &[Color], samples: &mut Pixels) {
    let width = samples.size().width as usize;
    for (row, rows) in
        band.chunks(width / ACROSS).zip(samples.colors_mut().chunks_mut(ACROSS * width))
    {
        if is_flat(row) {
            rows.fill(row[0]);
        } else {
            for (cell, &color) in rows.as_chunks_mut().0.iter_mut().zip(row.iter().cycle()) {
                *cell = [color; ACROSS];
            }
        }
    }
}

fn reduce(samples: &Pixels, band: &mut [Color]) {
    for (row, y) in band.chunks_mut(samples.size().width as usize / ACROSS).zip(0..) {
        let [upper, middle, lower] = [0, 1, 2].map(|sample| samples.row(y * SAMPLES + sample));
        for (stretch, start) in row.chunks_mut(STRETCH).zip((0..).step_by(ACROSS * STRETCH)) {
            let cells =
                [upper, middle, lower].map(|row| &row[start..start + ACROSS * stretch.len()]);
            let color = cells[0][0];
            if stretch.len() == STRETCH
                && cells.iter().all(|cell| cell[0] == color && is_flat(&cell[..ACROSS * STRETCH]))
            {
                stretch.fill(color);
            } else {
                for (index, pixel) in stretch.iter_mut().enumerate() {
                    *pixel = average(cells.map(|cell| cell.as_chunks().0[index]));
                }
            }
        }
    }
}

/// Most spans are a few pixels long, and overlapping stores save them a loop.
#[inline(always)]
fn fill_span(span: &mut [Color], color: Color) {
    let length = span.len();
    match length {
        0 => {}
        1..=3 => [0, length / 2, length - 1].into_iter().for_each(|at| span[at] = color),
        4..=8 => [0, length - 4].into_iter().for_each(|at| span[at..at + 4].fill(color)),
        _ => span.fill(color),
    }
}

fn average(samples: [[Color; ACROSS]; ACROSS]) -> Color {
    const COUNT: u32 = (SAMPLES * SAMPLES) as u32;
    // Red and blue are far enough apart to be summed in one word.
    let sum = |mask: u32| samples.as_flattened().iter().map(|color| color.0 & mask).sum::<u32>();
    let outer = sum(0xff_00ff);
    let green = sum(0xff00) >> 8;
    Color(((outer >> 16) / COUNT) << 16 | (green / COUNT) << 8 | ((outer & 0xffff) / COUNT))
}
