//! Paints parts of one scene, band by band, on several threads.

use super::band::{self, Band};
use super::decal::{Decal, PaintDecal};
use super::instructions::InstructionSet;
use super::object::Object;
use super::patch::{PaintPatch, Patch};
use super::plane::Plane;
use super::projection::{Pose, Projection};
use super::raster::{PaintObject, Samples};
use super::scene::{Backdrop, Quality, Scene, Thing};
use super::shader::Shader;
use super::slab::Slab;
use super::slab_side::PaintSide;
use super::slab_top::PaintTop;
use super::table::PaintTable;
use crate::gfx::{Color, Pixels, Rect};
use std::sync::{Mutex, OnceLock};

/// With fewer pixels than this to paint, another thread costs more than it saves.
const PIXELS_FOR_A_THREAD: usize = 60_000;

/// A thing as the camera sees it.
pub struct Layer<'a> {
    /// The pixels that it may touch.
    pub bounds: Rect,
    content: Content<'a>,
}

enum Content<'a> {
    Top(&'a Slab, Plane),
    /// With half its length.
    Side(&'a Slab, Plane, f32),
    Patch(&'a Patch, Plane),
    Decal(&'a Decal, Plane),
    /// The first band that needs its faces projects them.
    Object {
        object: &'a Object,
        pose: Pose,
        shader: Shader<'a>,
        projection: OnceLock<Projection>,
    },
}

impl<'a> Layer<'a> {
    pub fn push_all(thing: &'a Thing, scene: &Scene, layers: &mut Vec<Self>) {
        let camera = &scene.camera;
        match thing {
            Thing::Slab(slab) => {
                for (plane, half_length) in slab.sides(camera) {
                    let bounds = plane.outline.bounds();
                    layers.push(Self { bounds, content: Content::Side(slab, plane, half_length) });
                }
                let plane = slab.top(camera);
                layers.push(Self {
                    bounds: plane.outline.bounds(),
                    content: Content::Top(slab, plane),
                });
            }
            Thing::Patch(patch) => {
                let plane = patch.plane(camera);
                layers.push(Self {
                    bounds: plane.outline.bounds(),
                    content: Content::Patch(patch, plane),
                });
            }
            Thing::Decal(decal) => {
                let plane = decal.plane(camera);
                layers.push(Self {
                    bounds: plane.outline.bounds(),
                    content: Content::Decal(decal, plane),
                });
            }
            Thing::Object(object) => layers.push(Self::of_object(object, None, scene)),
            Thing::Reflection(object, height) => {
                layers.push(Self::of_object(object, Some(*height), scene))
            }
        }
    }

    fn of_object(object: &'a Object, mirror_height: Option<f32>, scene: &Scene) -> Self {
        let pose = Pose::of(object, mirror_height);
        let shader = Shader::new(object, mirror_height, &scene.camera, scene.light);
        Self {
            bounds: pose.bounds(object.mesh.bounds, &scene.camera, scene.size.into()),
            content: Content::Object { object, pose, shader, projection: OnceLock::new() },
        }
    }
}

pub struct Painter<'a> {
    scene: &'a Scene,
    instructions: InstructionSet,
    layers: Vec<Layer<'a>>,
    /// The place among them of the largest top. What it hides is not painted.
    largest_top: Option<usize>,
}

impl<'a> Painter<'a> {
    pub fn new(scene: &'a Scene, instructions: InstructionSet) -> Self {
        let mut layers = Vec::with_capacity(scene.things.len() + 16);
        for thing in &scene.things {
            Layer::push_all(thing, scene, &mut layers);
        }
        let tops =
            (0..layers.len()).filter(|&index| matches!(layers[index].content, Content::Top(..)));
        let largest_top = tops
            .max_by_key(|&index| layers[index].bounds.intersect(scene.size.into()).size().area());
        Self { scene, instructions, layers, largest_top }
    }

    /// Paints at least the `stale` parts of `pixels`.
    pub fn paint(&self, pixels: &mut Pixels, stale: &[Rect], most_threads: usize) {
        let size = self.scene.size;
        let band_pixels = (size.width * band::HEIGHT).max(1) as usize;
        let mut jobs = Vec::new();
        let mut area = 0;
        for (index, rows) in pixels.colors_mut().chunks_mut(band_pixels).enumerate() {
            let whole = Rect::new(0, index as i32 * band::HEIGHT, size.width, band::HEIGHT)
                .intersect(size.into());
            let parts = stale.iter().map(|part| part.intersect(whole));
            let part = parts.fold(Rect::default(), Rect::union);
            if !part.is_empty() {
                area += part.size().area();
                jobs.push((Rect::new(part.x, whole.y, part.width, whole.height), rows));
            }
        }
        let threads = most_threads.min(area / PIXELS_FOR_A_THREAD).min(jobs.len());
        let jobs = Mutex::new(jobs.into_iter());
        let next_job = || jobs.lock().ok()?.next();
        let work = || {
            let mut band = Band::default();
            let mut samples = Vec::new();
            while let Some((part, rows)) = next_job() {
                band.move_to(part);
                self.paint_band(&mut band, &mut samples);
                copy_out(&band, rows, size.width);
            }
        };
        std::thread::scope(|scope| {
            for _ in 1..threads {
                // If the system has no thread to give, the others do its share.
                std::thread::Builder::new().spawn_scoped(scope, work).ok();
            }
            work();
        });
    }

    fn paint_band(&self, band: &mut Band, samples: &mut Vec<Samples>) {
        if let Some(index) = self.largest_top
            && let Content::Top(_, plane) = &self.layers[index].content
        {
            band.hide(&plane.outline);
        }
        match &self.scene.backdrop {
            Backdrop::Table(color) => {
                self.instructions.run(PaintTable { color: *color, size: self.scene.size, band })
            }
            Backdrop::Picture(picture) => {
                for y in band.rect.y..band.rect.bottom() {
                    band.read_row(y, picture.row(y));
                }
            }
        }
        for (index, layer) in self.layers.iter().enumerate() {
            if self.largest_top == Some(index) {
                band.hide_nothing();
            }
            if !layer.bounds.intersect(band.rect).is_empty() {
                self.paint_layer(layer, band, samples);
            }
        }
    }

    fn paint_layer(&self, layer: &Layer<'_>, band: &mut Band, samples: &mut Vec<Samples>) {
        let Scene { light, ref camera, size, quality, .. } = *self.scene;
        let light = light.blurred(camera.eye.length() / camera.focal);
        let instructions = self.instructions;
        match &layer.content {
            Content::Top(slab, plane) => {
                instructions.run(PaintTop { slab: **slab, plane, light, band })
            }
            &Content::Side(&slab, ref plane, half_length) => {
                instructions.run(PaintSide { slab, plane, half_length, light, band })
            }
            Content::Patch(patch, plane) => {
                instructions.run(PaintPatch { patch: **patch, plane, band })
            }
            Content::Decal(decal, plane) => instructions.run(PaintDecal { decal, plane, band }),
            Content::Object { object, pose, shader, projection } => {
                let projection =
                    projection.get_or_init(|| Projection::new(object, *pose, camera, size.into()));
                if quality == Quality::Full {
                    instructions.run(PaintObject::<4> { shader, projection, samples, band });
                } else {
                    instructions.run(PaintObject::<1> { shader, projection, samples, band });
                }
            }
        }
    }
}

fn copy_out(band: &Band, rows: &mut [Color], width: i32) {
    for (row, y) in rows.chunks_mut(width as usize).zip(band.rect.y..) {
        band.write_row(y, row);
    }
}
